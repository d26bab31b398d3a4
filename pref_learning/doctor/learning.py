"""Turns a show's settings into a plan to forecast, and the forecast into the doctor's advice."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pref_learning.audience.simulated.crowd import TURNOUT
from pref_learning.audience.simulated.exhibition import Exhibition
from pref_learning.common.printable import counted
from pref_learning.doctor.finding import Finding, ok, warning
from pref_learning.doctor.forecast import ENOUGH, Forecast, forecast, improvements, split
from pref_learning.doctor.power import Power, check_power, study_power
from pref_learning.errors import InputError
from pref_learning.history.report.effect import CONTROLS
from pref_learning.history.study import parse_conditions
from pref_learning.labels.script import Script
from pref_learning.labels.source import is_music
from pref_learning.learning.create import DEFAULT_LEARNER
from pref_learning.settings import Settings
from pref_learning.show.repertoire import Repertoire, slot

_MOST_MARKS = 10
"""The most rounds of applause that advice asks for in a story."""
_EXCERPT = 25.0
"""Seconds of music that get one rating, when it is not rated whole."""


@dataclass(frozen=True)
class Outlook:
    """The forecast for a show as it is set up, and for the changes that would help."""

    planned: Forecast
    improvements: tuple[Forecast, ...]
    conditions: int
    """A study's conditions share the shows out. The forecasts are for one of them."""
    is_dance: bool
    study: Power | None
    room_for_marks: int
    """How many rounds of applause the story or the music could have."""


def look_ahead(
    settings: Settings, script: Script, repertoire: Repertoire, shows: int, marks: int = 0
) -> Outlook | None:
    """Forecast so many shows. None if no rated cue has a choice of motions.

    If `marks` is given, the story is cut into that many rated passages in place of its own.
    """
    conditions = parse_conditions(settings.conditions)
    arms = [each.learner for each in conditions] or [settings.learner]
    learners = [name for name in arms if name not in CONTROLS]
    passages = [
        tuple(
            slot(cue.label, names)
            for cue in passage.cues
            if cue.learned and (names := repertoire.motions_for(cue))
        )
        for passage in script.passages
        if passage.rated or marks
    ]
    # In a study, the forecast is for the default learner, or else for the first that learns.
    learner = DEFAULT_LEARNER if DEFAULT_LEARNER in learners else next(iter(learners), "random")
    exhibition = Exhibition(
        passages=tuple(slots for slots in passages if slots),
        shows=max(shows // len(arms), 1),
        learner=learner,
        goal=settings.goal,
        features={pair.motion: repertoire.features(pair.motion) for pair in repertoire.pairs},
        varied=is_music(settings),
        run_offs=settings.rounds,
        votes=settings.votes,
    )
    if all(len(each) == 1 for each in exhibition.slots):
        return None
    if marks > len(exhibition.slots):
        raise InputError(f"marks is {marks}, but there are only {len(exhibition.slots)} cues")
    if marks:
        exhibition = replace(exhibition, passages=split(exhibition.slots, marks))
    seed = max(settings.seed, 0)
    planned = forecast(exhibition, seed)
    room = min(_room_for_marks(script, exhibition.varied), len(exhibition.slots))
    better = () if conditions and not learners else improvements(exhibition, planned, room, seed)
    power = study_power(planned, arms) if conditions else None
    return Outlook(planned, tuple(better), len(arms), exhibition.varied, power, room)


def check_outlook(outlook: Outlook | None) -> Iterator[Finding]:
    if outlook is None:
        yield warning(
            "no cue that is rated has a choice of motions, so nothing can be learned",
            "Give its labels more motions, lift bans and pins, or move the applause marks.",
        )
        return
    if not (outlook.study and outlook.planned.learner == "random"):
        yield _check_share(outlook)
    if outlook.study:
        yield check_power(outlook.study)


def _check_share(outlook: Outlook) -> Finding:
    planned = outlook.planned
    game = f" and {counted(planned.run_offs, 'run-off')}" if planned.run_offs else ""
    voting = f" ({TURNOUT:.0%} voting)" if planned.run_offs and planned.votes else ""
    each = " for each condition" if outlook.conditions > 1 else ""
    summary = (
        f"in simulation, {counted(planned.shows, 'show')}{each} with "
        f"{counted(planned.marks, 'rating')}{game} a show{voting} close {_share(planned)} "
        f"of the gap between random and best gestures{_extent(planned)}"
    )
    if planned.is_enough:
        return ok(summary)
    is_unsure = planned.shows_simulated < planned.shows or planned.share + planned.error > ENOUGH
    verdict = "may be" if is_unsure else "is"
    return warning(f"{summary}, which {verdict} too little: aim for {ENOUGH:.0%}", _advice(outlook))


def _advice(outlook: Outlook) -> str:
    lines = [
        f"With {_changes(outlook, better)}: {_share(better)}{_extent(better)}."
        for better in outlook.improvements
    ]
    marks = max(each.marks for each in (outlook.planned, *outlook.improvements))
    if outlook.room_for_marks > marks:
        room = outlook.room_for_marks
        lines.append(f"Or use {_marks(outlook, room)}: --marks {room} gives their forecast.")
    if not any(better.is_enough for better in outlook.improvements):
        lines.append("To learn more in that time, use fewer labels, or fewer motions for each.")
    return "\n".join(lines)


def _changes(outlook: Outlook, better: Forecast) -> str:
    """The flags and marks in which a better plan differs from the planned one, in words."""
    planned, changes = outlook.planned, []
    if better.learner != planned.learner:
        changes.append(f"--learner {better.learner}")
    if better.marks != planned.marks:
        changes.append(_marks(outlook, better.marks))
    if better.run_offs != planned.run_offs:
        changes.append(f"--run-offs {better.run_offs}")
    if better.votes and not planned.votes:
        changes.append(f"--votes (if {TURNOUT:.0%} vote)")
    if better.shows != planned.shows:
        changes.append(f"{better.shows * outlook.conditions} shows")
    return " and ".join(changes)


def _marks(outlook: Outlook, count: int) -> str:
    if outlook.is_dance:
        return f"--rate-every paragraph (about {count} excerpts)"
    return f"{count} {{applause}} marks"


def _share(found: Forecast) -> str:
    return f"about {found.share:.0%} (+/- {100 * found.error:.0f})"


def _extent(found: Forecast) -> str:
    """Words to add where only the first shows were simulated."""
    is_whole = found.shows_simulated == found.shows
    return "" if is_whole else f" within the first {counted(found.shows_simulated, 'show')}"


def _room_for_marks(script: Script, is_dance: bool) -> int:
    """How many rounds of applause would fit: one for each excerpt, or sentence with a cue."""
    if is_dance:
        return round(script.passages[-1].end / _EXCERPT)
    sentences_with_cues = sum(
        any(
            cue.learned and 0 <= cue.offset - sentence.offset < sentence.length for cue in each.cues
        )
        for each in script.passages
        for sentence in each.sentences
    )
    return min(sentences_with_cues, _MOST_MARKS)
