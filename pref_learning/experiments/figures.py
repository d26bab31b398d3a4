"""Draws figures 1 and 2 of the MAK paper, and figures 5 to 8 of the ABLUF paper, from our runs."""

from collections.abc import Sequence
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from pref_learning.experiments.abluf import (
    MEASURES,
    PAPER_SIZES,
    RANDOM_COACH,
    TRUE_SIGMA,
    Outcomes,
    Results,
    standard_error,
    values,
)
from pref_learning.experiments.mak import AUDIENCES, FIGURE_LABELS, LEARNERS, MakResult

_LEARNER_COLOURS = dict(zip(LEARNERS, ("#0072b2", "#d55e00", "#009e73"), strict=True))


def write_mak_figures(outcomes: Sequence[MakResult], folder: Path) -> list[Path]:
    """For each audience, draw the true rating of each learner's favourite over time."""
    paths = []
    for number, audience in enumerate(AUDIENCES, start=1):
        drawn = [
            item
            for item in outcomes
            if item.case.audience == audience and item.case.labels == FIGURE_LABELS
        ]
        paths += save_figure(_learning_curves(drawn, audience), folder / f"figure{number}")
    return paths


def _learning_curves(outcomes: Sequence[MakResult], audience: str) -> Figure:
    figure = Figure(figsize=(7, 4.4), layout="constrained")
    axes = figure.add_subplot()
    for learner, colour in _LEARNER_COLOURS.items():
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


# Okabe and Ito's colours, which stay apart under colour blindness.
_AGENT_COLOURS = {
    "bayes": "#0072B2",
    "abluf": "#D55E00",
    "bluf-0.1": "#F0E442",
    "bluf-1": "#E69F00",
    "bluf-3": "#CC79A7",
    "isabl": "#009E73",
    "ucb": "#777777",
}
_SIZE_AXIS = "States x actions"


def write_abluf_figures(results: Results, folder: Path) -> list[Path]:
    """Draw the paper's dog and lighting tasks, the learned sigma, and its worst-case trainer."""
    sizes = {task.name: results[task.name] for task in PAPER_SIZES}
    figures = {
        "dog": _dog(sizes),
        "lighting": _lighting(results),
        "sigma": _sigma(sizes),
        "random_trainer": _random_trainer(results[RANDOM_COACH.name]),
    }
    paths = []
    for name, figure in figures.items():
        handles, names = figure.axes[0].get_legend_handles_labels()
        figure.legend(handles, names, loc="center right", frameon=False)
        paths += save_figure(figure, folder / name)
    return paths


def _dog(sizes: Results) -> Figure:
    figure = _figure("Training a dog: simulated trainers, mean and standard error", 6.5)
    for row, measure in enumerate(("rats", "gap"), start=1):
        _bars(figure.add_subplot(2, 1, row), sizes, measure)
    figure.axes[-1].set_xlabel(_SIZE_AXIS)
    return figure


def _random_trainer(outcomes: Outcomes) -> Figure:
    figure = _figure("Simulated trainers who ignore the model: mean and standard error", 4.0)
    for column, measure in enumerate(MEASURES, start=1):
        _bars(figure.add_subplot(1, 3, column), {RANDOM_COACH.name: outcomes}, measure)
    return figure


def _lighting(results: Results) -> Figure:
    figure = _figure("Lighting: simulated users, mean over trials, one state after another", 6.5)
    for index, (task, by_agent) in enumerate(results.items(), start=1):
        axes = figure.add_subplot(2, 3, index, title=task, xlabel="Step")
        for agent, outcomes in by_agent.items():
            errors = np.mean([outcome.errors for outcome in outcomes], axis=0)
            axes.plot(np.append(0.0, errors.cumsum()), color=_AGENT_COLOURS[agent], label=agent)
        axes.margins(x=0.0)
        axes.set_ylim(bottom=0.0)
    figure.supylabel(MEASURES["distance"], fontsize="medium")
    return figure


def _sigma(sizes: Results) -> Figure:
    figure = _figure("The sigma learned from simulated trainers: quartiles, 5% and 95%", 4.0)
    axes = figure.add_subplot(xlabel=_SIZE_AXIS, ylabel="Sigma (actions)")
    axes.axhline(TRUE_SIGMA, color="black", linestyle=":", label="true")
    for offset, agent in ((-0.12, "bayes"), (0.12, "abluf")):
        samples = [values(by_agent[agent], "sigma") for by_agent in sizes.values()]
        low, lower, median, upper, high = np.percentile(samples, (5, 25, 50, 75, 95), axis=1)
        places = np.arange(len(sizes)) + offset
        axes.vlines(places, low, high, color=_AGENT_COLOURS[agent])
        axes.vlines(places, lower, upper, color=_AGENT_COLOURS[agent], linewidth=10, label=agent)
        axes.plot(places, median, "o", color="white", markeredgecolor="black")
    axes.set_xticks(range(len(sizes)), list(sizes))
    axes.set_ylim(bottom=0.0)
    return figure


def _figure(title: str, height: float) -> Figure:
    figure = Figure(figsize=(11.0, height))
    figure.subplots_adjust(left=0.08, right=0.88, bottom=0.6 / height, hspace=0.35, wspace=0.3)
    figure.suptitle(title)
    return figure


def _bars(axes: Axes, results: Results, measure: str) -> None:
    """Draw a group of bars for each task, with one bar and its standard error for each agent."""
    width = 0.8 / len(_AGENT_COLOURS)
    for index, (agent, colour) in enumerate(_AGENT_COLOURS.items()):
        samples = [values(by_agent[agent], measure) for by_agent in results.values()]
        axes.bar(
            np.arange(len(results)) - 0.4 + (index + 0.5) * width,
            [sample.mean() for sample in samples],
            width,
            yerr=[standard_error(sample) or 0.0 for sample in samples],
            color=colour,
            label=agent,
        )
    axes.set_xticks(range(len(results)), list(results))
    axes.set_ylabel(f"{MEASURES[measure]} ({'more' if measure == 'rats' else 'less'} is better)")


def save_figure(figure: Figure, stem: Path) -> list[Path]:
    """Write a PNG and a vector PDF."""
    png, pdf = stem.with_suffix(".png"), stem.with_suffix(".pdf")
    figure.savefig(png, dpi=130)
    with matplotlib.rc_context({"pdf.fonttype": 42}):  # Publishers refuse Type 3 fonts.
        figure.savefig(pdf, metadata={"CreationDate": None})
    return [png, pdf]
