"""The show's state as the console shows it: the words for each place, and which controls apply.

Nothing is decided here. Favourites, deadlines, the phase and each result are the show's own.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from pref_learning.common.printable import clock_text
from pref_learning.history.favourites import chance_text
from pref_learning.narration.narration import Caption
from pref_learning.show.request_gate import LIFETIME
from pref_learning.show.run_offs.round import Round, RoundResult, Votes, side_names
from pref_learning.show.status import MOST_POINTS, Favourites, LessonStatus, Tally
from pref_learning.web.snapshot import (
    SILENCE,
    MeasuredPose,
    RobotDescription,
    ShowSnapshot,
    version_of,
)

Json = dict[str, Any]

_SILENT_LEVEL = -100.0
"""dBFS, below the noise of any microphone."""
_QUIETEST_LEVEL = -70.0
"""dBFS at the left end of the sound level's bar."""
_TO_SEE = 0.8
"""Seconds into a try before it can be judged. A quicker press was meant for the last one."""
_TREND_REACH = 10
"""The most points on each side that the learning curve's moving average takes in."""
_SIDES = ("first", "second")
_PHASES = {
    "first": "showing the first",
    "second": "showing the second",
    "voting": "last call for votes",
    "counting": "counting",
    "result": "result",
}
_VERDICTS = {
    "draw": "a draw",
    "no_votes": "no votes",
    "refused": "too many phones were refused",
    "discarded": "discarded",
}


@dataclass(frozen=True)
class StopInForce:
    """The id of the executor's stop, or empty."""

    id: str = ""


@dataclass(frozen=True)
class NodeProblems:
    """What is wrong with each node that reports a problem."""

    by_node: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class PreferenceRow:
    """As in Preference.msg."""

    label: str
    motion: str
    mean: float = 0.0
    low: float = 0.0
    high: float = 0.0
    best_probability: float = 0.0
    viewings: int = 0
    banned: bool = False
    pinned: bool = False


@dataclass(frozen=True)
class PreferenceTable:
    """As in Preferences.msg."""

    pairs: tuple[PreferenceRow, ...] = ()
    converged: bool = False
    ratings_needed: int = -1


def console_view(show: ShowSnapshot) -> Json:
    """All that changes quickly, which the page asks for ten times a second."""
    status, operator, lesson = show.status, show.operator, _lesson(show)
    stop = show.latest(StopInForce) or StopInForce()
    learned = [show.version(kind) for kind in (PreferenceTable, Favourites, Tally)]
    words = show.spoken_words if status.state == "performing" else []
    return {
        "time": show.show_time,
        "lifetime": LIFETIME,
        "is_over": show.is_over,
        "is_lesson": status.goal == "coach",
        "goal": status.goal,
        "favourites_only": status.favourites_only,
        # The page fetches the larger parts again when these change.
        "robot_version": show.version(RobotDescription),
        "learning_version": version_of([learned, status.scores]),
        # What each service would act on now, so that a press which comes too late is refused.
        "subjects": {
            "start": stop.id,
            "end_telling": stop.id,
            "good": lesson.try_id,
            "bad": lesson.try_id,
            "move_on": status.coached_label,
            "skip_round": show.round.id,
            "enter_score": operator.score_for,
            "discard_last_rating": _tally(show).last_id,
        },
        "top": _top(show),
        "stage": {
            "words": words,
            "age": show.age(Caption) if words else 0.0,
            "aside": _aside(show),
            "is_stale": _robot_is_silent(show),
            "warnings": _warnings(show),
        },
        "applause": _applause(show),
        "run_off": _run_off(show),
        "crowd": _crowds(show),
        "lesson": _lesson_card(show),
    }


def learning_view(show: ShowSnapshot) -> Json:
    """The learning curve and the preferences, which change only with a rating or a decision."""
    tally, scores = _tally(show), show.status.scores
    table = show.latest(PreferenceTable) or PreferenceTable()
    grouped = f", {tally.width} to a dot" if tally.width > 1 else ""
    return {
        "ratings": curve_points(tally),
        "trend": curve_trend(tally),
        "ratings_note": f"Ratings: {tally.count}{grouped}",
        "scores": list(enumerate(scores, 1))[-MOST_POINTS:],
        "scores_note": f"Score per telling: {scores[-1]:.2f}" if scores else "",
        "outlook": _outlook(table),
        "labels": _labels(table.pairs, show.favourites),
    }


def curve_points(tally: Tally) -> list[tuple[int, float]]:
    """The number of each point's last rating, counted from 1, and the point's mean."""
    return [(min(n * tally.width, tally.count), mean) for n, mean in enumerate(tally.means, 1)]


def curve_trend(tally: Tally) -> list[tuple[int, float]]:
    """A centred moving average over about a third of the points."""
    reach = min(len(tally.means) // 6 + 1, _TREND_REACH)
    return [
        (last, fmean(tally.means[max(index - reach, 0) : index + reach + 1]))
        for index, (last, _) in enumerate(curve_points(tally))
    ]


def _top(show: ShowSnapshot) -> Json:
    status, operator = show.status, show.operator
    state: str = "silent" if show.show_is_silent else status.state
    if operator.pause == "stop" and state in ("performing", "listening"):
        state = "stopping"
    tone, banner = _banner(show)
    return {
        "title": status.title or "pref_learning",
        "progress": _progress(show),
        "state": state,
        "start_is_due": state in ("waiting", "paused") or _lesson(show).awaits_coach,
        "is_pausing": operator.pause == "operator",
        "banner": _sentence(banner),
        "tone": tone,
    }


def _progress(show: ShowSnapshot) -> str:
    status, phase = show.status, show.operator.phase
    if status.goal == "coach":
        label = f"Label {status.passage} of {status.passages}" if status.passage else ""
        return _joined(label, "simulated coach" if status.simulated else "")
    of_tellings = f" of {status.tellings}" if status.tellings else ""
    telling = f"Telling {status.telling}{of_tellings}" if status.telling else ""
    passage = f"passage {status.passage} of {status.passages}" if status.passage else ""
    game = "run-offs" if status.passage else "the study's round"
    places = {"between_tellings": "Between tellings", "run_offs": _joined(telling, game)}
    return _joined(
        places.get(phase, _joined(telling, passage)),
        f"condition {status.condition}" if status.condition else "",
        status.learner,
        "simulated audience" if status.simulated else "",
    )


def _banner(show: ShowSnapshot) -> tuple[str, str]:
    """The tone and the words of the most serious thing that the operator should know."""
    status, operator = show.status, show.operator
    if show.show_is_silent:
        return "alarm", "The show has gone silent. What you see may be old."
    if _robot_is_silent(show):
        return "alarm", "The robot has gone silent: no joint states are arriving."
    if status.state in ("recovering", "failed") or operator.pause == "fault":
        return "alarm", status.message
    if show.is_over:
        return "ended", "The show has ended. This is how it stood."
    if operator.pause == "stop":
        return "stopped", "Stopped. The robot holds until you press Start."
    if operator.pause_is_pending:
        what = "try" if status.goal == "coach" else "round" if show.round.id else "passage"
        return "paused", f"Pausing after this {what}. Start cancels that."
    if status.state == "paused":
        return "paused", "Paused. Press Start to go on."
    return "", ""


def _robot_is_silent(show: ShowSnapshot) -> bool:
    is_known = show.latest(MeasuredPose) is not None
    return is_known and not show.is_over and show.age(MeasuredPose) > SILENCE


def _warnings(show: ShowSnapshot) -> str:
    problems = [_problem(show, "narrator"), _problem(show, "screen")]
    warnings = dict.fromkeys([*show.operator.warnings, *problems])
    return "\n".join(_sentence(each) for each in warnings if each)


def _aside(show: ShowSnapshot) -> str:
    """The line under the caption: a dance's move, tempo and place, or else the show's message."""
    status, operator, caption = show.status, show.operator, show.latest(Caption)
    if not (caption and caption.text and status.state == "performing"):
        listening = "listening to the audience" if status.state == "listening" else ""
        return _sentence(status.message or listening)
    if not caption.tempo:
        return ""
    position = caption.position + min(show.age(Caption), caption.duration)
    return _joined(
        operator.playing.motion if operator.playing else "",
        f"{caption.tempo:.0f} beats a minute",
        f"{clock_text(position)} of {clock_text(operator.length)}",
    )


def _applause(show: ShowSnapshot) -> Json:
    operator, tally, meter = show.operator, _tally(show), show.meter
    tone, note = _score_prompt(show) if operator.scores_are_manual else _sound_note(show)
    if not tally.last_id:
        figure, remark, rated = "\N{EN DASH}", "no rating yet", "Nothing rated yet"
    elif tally.last_is_discarded:
        figure, remark = "\N{EN DASH}", "discarded"
        rated = f"Discarded: {', '.join(tally.last_motions)}"
    else:
        decimals = 0 if abs(tally.last_value) >= 100 else 1
        figure, remark = f"{tally.last_value:.{decimals}f}", "last rating"
        rated = f"Last rated: {', '.join(tally.last_motions)}"
    return {
        "is_manual": operator.scores_are_manual,
        "is_listening": bool(operator.score_for) or show.round.listening,
        "seconds_left": show.seconds_until(operator.score_deadline),
        "applause": meter.applause if meter else 0.0,
        "level": max(1 - meter.level / _QUIETEST_LEVEL, 0.0) if meter else 0.0,
        "note": note,
        "tone": tone,
        "figure": figure,
        "remark": remark,
        "rated": rated,
        "played": operator.last_passage,
        "scale": f"Score {operator.score_scale}" if operator.score_scale else "",
    }


def _score_prompt(show: ShowSnapshot) -> tuple[str, str]:
    if not show.operator.score_for:
        return "", "You give the score after each passage"
    left = show.seconds_until(show.operator.score_deadline)
    return "due", f"Enter a score: {math.ceil(left)} s left" if left else "Enter a score"


def _sound_note(show: ShowSnapshot) -> tuple[str, str]:
    if problem := _problem(show, "audience_sensor"):
        return "refused", _sentence(problem)
    if show.meter is None:
        return "", "No sound is being measured"
    if show.meter.level < _SILENT_LEVEL:
        return "", "Silence"
    return "", f"Sound level {show.meter.level:.0f} dBFS".replace("-", "\N{MINUS SIGN}")


def _run_off(show: ShowSnapshot) -> Json:
    """`rounds` are those of the present game, of which the last may still be under way."""
    playing, operator = show.round, show.operator
    rounds = [_finished_round(result) for result in operator.results]
    heading = "No round is being played"
    if playing.id:
        phase = "listening" if playing.listening else _PHASES[playing.phase]
        left = show.seconds_until(playing.closes_at)
        countdown = f", {math.ceil(left)} s" if left else ""
        heading = f"{_round_title(playing, f' of {playing.rounds}')}: {phase}{countdown}"
        if all(each["id"] != playing.id for each in rounds):
            rounds.append(_open_round(show))
    return {"heading": heading, "rounds": rounds, "hands_for": operator.hands_for}


def _round_title(played: Round | RoundResult, of_rounds: str = "") -> str:
    return "The study" if played.is_study else f"Round {played.number}{of_rounds}, {played.label}"


def _finished_round(result: RoundResult) -> Json:
    names = dict(zip(_SIDES, side_names(result), strict=True))
    outcome = _VERDICTS.get(result.verdict) or f"{names[result.verdict]} won"
    votes = "hands" if result.by_hands else "votes"
    rivals = []
    for index, (side, motion) in enumerate(names.items()):
        figures = _joined(
            f"applause {result.applause[index]:.0f}" if result.applause else "",
            f"{votes} {result.votes[index]}" if result.votes else "",
        )
        rivals.append({"motion": motion, "figures": figures, "is_lit": result.verdict == side})
    return {
        "id": result.id,
        "number": result.number,
        "text": f"{_round_title(result)}: {outcome}",
        "is_finished": True,
        "rivals": rivals,
    }


def _open_round(show: ShowSnapshot) -> Json:
    playing, votes = show.round, show.latest(Votes)
    if votes is None or votes.round_id != playing.id:
        votes = None
    rivals = [
        {
            "motion": name,
            "figures": f"votes {getattr(votes, side)}" if votes else "",
            "is_lit": playing.phase == side,
        }
        for side, name in zip(_SIDES, side_names(playing), strict=True)
    ]
    refused = f", {votes.refused} refused" if votes and votes.refused else ""
    return {
        "id": playing.id,
        "number": playing.number,
        "text": f"{_round_title(playing)}: under way{refused}",
        "is_finished": False,
        "rivals": rivals,
    }


def _crowds(show: ShowSnapshot) -> str:
    """The present crowd, and the one that has been announced."""
    operator, now, coming = show.operator, "", ""
    if operator.phase in ("telling", "run_offs"):
        now = f"Now: {_crowd(operator.headcount, operator.tag)}"
    if operator.has_arrival:
        coming = f"Next: {_crowd(operator.arriving_headcount, operator.arriving_tag)}"
    return _joined(now, coming) or "No audience now"


def _crowd(headcount: int, tag: str) -> str:
    people = {0: "headcount not known", 1: "1 person"}.get(headcount, f"{headcount} people")
    return f"{people}, tag {tag}" if tag else people


def _lesson_card(show: ShowSnapshot) -> Json:
    status, lesson = show.status, _lesson(show)
    left = show.seconds_until(lesson.answer_deadline)
    is_seen = status.state == "listening" or show.age(LessonStatus) > _TO_SEE
    saved = ", ".join(f"{label} {level:.0%}" for label, level in lesson.saved)
    saves = f"Saves {lesson.move_on_saves:.0%}" if lesson.move_on_saves else "Changes nothing"
    return {
        "label": "Finished" if status.state == "finished" else status.coached_label,
        "level": f"trying {lesson.aspect} {lesson.level:.0%}" if lesson.try_id else "",
        "tries": f"Try {lesson.tries} of at most {lesson.most_tries}" if lesson.try_id else "",
        "seconds_left": left,
        "prompt": _lesson_prompt(show, left),
        "can_judge": bool(lesson.try_id) and is_seen,
        "can_move_on": lesson.can_move_on,
        "saves": "" if show.is_over else saves,
        "guess": "" if show.is_over else _guess(show),
        "saved": f"Saved {lesson.aspect}: {saved}" if saved else "Nothing is saved yet",
    }


def _lesson_prompt(show: ShowSnapshot, seconds_left: float) -> str:
    if not _lesson(show).try_id:
        return ""
    if show.status.state != "listening":
        return "Watch the robot"
    if _lesson(show).awaits_coach:
        return "Waiting for you. Answer, or press Start to see it again."
    return f"Good or bad? {math.ceil(seconds_left)} s left"


def _guess(show: ShowSnapshot) -> str:
    status = show.status
    if _lesson(show).has_guess:
        return f"Best guess: {status.coached_level:.0%} ({status.confidence:.0%} sure)"
    return f"Level in force: {status.coached_level:.0%}" if status.coached_label else ""


def _outlook(table: PreferenceTable) -> str:
    if not table.pairs:
        return "Nothing is known yet."
    if table.converged:
        return "The learner has settled."
    if table.ratings_needed > 0:
        return f"About {table.ratings_needed} more ratings would settle it."
    return ""


def _labels(pairs: Sequence[PreferenceRow], favourites: Favourites) -> list[Json]:
    """Each label's motions, in order of name: a row that moved would slip from under a finger.

    `start`, `at` and `end` place the interval and the mean in percent of a scale that all share,
    on which 50 is the label's average.
    """
    reach = max((max(abs(pair.low), abs(pair.high)) for pair in pairs), default=0.0) or 1.0
    allowed = Counter(pair.label for pair in pairs if not pair.banned)
    chosen = {(each.label, each.motion): each.chance for each in favourites.favourites}

    def percent(value: float) -> float:
        return round(50 + 50 * min(max(value / reach, -1), 1), 1)

    labels: dict[str, list[Json]] = {}
    for pair in sorted(pairs, key=lambda pair: (pair.label, pair.motion)):
        has_chance = not pair.banned and allowed[pair.label] > 1
        # A favourite's chance is the very figure that the terminal and the report give.
        chance = chosen.get((pair.label, pair.motion), pair.best_probability)
        row = {
            "motion": pair.motion,
            "viewings": pair.viewings,
            "chance": chance_text(chance) if has_chance else "",
            "figures": f"{pair.motion}: {pair.mean:.1f} ({pair.low:.1f} to {pair.high:.1f})",
            "is_favourite": (pair.label, pair.motion) in chosen,
            "is_banned": pair.banned,
            "is_pinned": pair.pinned and not pair.banned,
            "start": percent(pair.low),
            "at": percent(pair.mean),
            "end": percent(pair.high),
        }
        labels.setdefault(pair.label, []).append(row)
    return [{"label": label, "motions": rows} for label, rows in labels.items()]


def _lesson(show: ShowSnapshot) -> LessonStatus:
    return show.latest(LessonStatus) or LessonStatus()


def _tally(show: ShowSnapshot) -> Tally:
    return show.latest(Tally) or Tally()


def _problem(show: ShowSnapshot, node: str) -> str:
    return (show.latest(NodeProblems) or NodeProblems()).by_node.get(node, "")


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _joined(*parts: str) -> str:
    return " · ".join(part for part in parts if part)
