"""Figures 1 and 2 of the MAK paper: the true rating of each learner's favourite, over time."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from pref_learning.experiments.figure_files import save_figure
from pref_learning.experiments.mak import AUDIENCES, FIGURE_LABELS, LEARNERS, MakResult

_COLOURS = dict(zip(LEARNERS, ("#0072b2", "#d55e00", "#009e73"), strict=True))


def draw_figures(outcomes: Sequence[MakResult], folder: Path) -> list[Path]:
    paths = []
    for number, audience in enumerate(AUDIENCES, start=1):
        drawn = [
            item
            for item in outcomes
            if item.case.audience == audience and item.case.labels == FIGURE_LABELS
        ]
        paths += save_figure(_draw(drawn, audience), folder / f"figure{number}")
    return paths


def _draw(outcomes: Sequence[MakResult], audience: str) -> Figure:
    figure = Figure(figsize=(7, 4.4), layout="constrained")
    axes = figure.add_subplot()
    for learner, colour in _COLOURS.items():
        own = [item for item in outcomes if item.case.learner == learner]
        favourite = np.mean([item.favourite_curve for item in own], axis=0)
        best = np.mean([item.best_curve for item in own], axis=0)
        iterations = np.arange(1, len(best) + 1)
        axes.plot(iterations, favourite, color=colour, label=learner)
        if AUDIENCES[audience] < 1:  # Each learner wears the audience out in its own way.
            axes.plot(
                iterations, best, "--", color=colour, linewidth=1, label=f"best for {learner}"
            )
    if AUDIENCES[audience] == 1:
        axes.plot(iterations, best, "--", color="black", linewidth=1, label="best")
    axes.set(
        title=f"Simulated audience: {audience} ({FIGURE_LABELS} labels, mean of {len(own)} trials)",
        xlabel="Iteration",
        ylabel="True rating of the favourite sequence",
        xlim=(0, len(best)),
    )
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    return figure
