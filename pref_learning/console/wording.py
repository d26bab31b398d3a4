"""The show's state in the words that the page uses."""

from pref_learning.console.messages import Health, Likings, Meter, Performed, Rated
from pref_learning.console.state import ShowState
from pref_learning.narration.narration import Caption
from pref_learning.show.status import Status
from pref_learning.show.tally import Tally

_SILENT = -100.0
"""dBFS, below the noise of any microphone."""


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def progress(status: Status) -> str:
    if status.goal == "coach":
        parts = [status.passage and f"Label {status.passage} of {status.passages}"]
    elif status.state == "waiting":
        parts = ["Between tellings", status.condition and f"condition {status.condition}"]
    else:
        of_tellings = f" of {status.tellings}" if status.tellings else ""
        parts = [
            status.telling and f"Telling {status.telling}{of_tellings}",
            status.passage and f"passage {status.passage} of {status.passages}",
            status.condition and f"condition {status.condition}",
        ]
    judge, learner = ("coach", "") if status.goal == "coach" else ("audience", status.learner)
    parts += [learner, f"simulated {judge}" if status.simulated else ""]
    return " · ".join(str(part) for part in parts if part)


def hold(state: ShowState) -> str:
    """Why the robot is still or soon will be, for as long as that lasts."""
    operator = state.operator
    if state.is_over:
        return ""
    if operator.pause == "stop":
        return "Stopped. The robot holds until you press Start."
    if operator.pause == "fault":
        return sentence_case(state.status.message)
    what = "try" if state.is_lesson else "round" if state.round.id else "passage"
    return f"Pausing after this {what}. Start cancels that." if operator.pause_is_pending else ""


def warnings(state: ShowState) -> list[str]:
    problems = (state.latest(Health) or Health()).problems
    others = (problems.get(node, "") for node in ("narrator", "screen"))
    return [
        sentence_case(each) for each in dict.fromkeys((*state.operator.warnings, *others)) if each
    ]


def audience(state: ShowState) -> str:
    """The present crowd, and the one that has been announced."""
    operator, parts = state.operator, []
    if state.status.audience and state.status.state != "waiting":
        parts.append(f"Now: {_crowd(operator.headcount, operator.tag)}")
    if operator.has_arrival:
        parts.append(f"Next: {_crowd(operator.arriving_headcount, operator.arriving_tag)}")
    return " · ".join(parts) or "No audience yet"


def _crowd(headcount: int, tag: str) -> str:
    people = {0: "headcount not known", 1: "1 person"}.get(headcount, f"{headcount} people")
    return f"{people}, tag {tag}" if tag else people


def dance(state: ShowState, caption: Caption) -> str:
    """The move, the tempo and the place in the piece."""
    age, operator = min(state.age(Caption), caption.duration), state.operator
    place = " of ".join(
        "{}:{:02d}".format(*divmod(int(seconds), 60))
        for seconds in (caption.position + age, operator.length)
    )
    move = [operator.playing.motion] if operator.playing else []
    return " · ".join([*move, f"{caption.tempo:.0f} beats a minute", place])


def alarm(state: ShowState) -> str:
    """The gravest thing that is wrong, or nothing."""
    if state.show_is_silent:
        return "The show has gone silent: its director does not report. What you see may be old."
    if state.robot_is_silent:
        return "The robot has gone silent: no joint states are arriving."
    is_troubled = state.status.state in ("recovering", "failed")
    return sentence_case(state.status.message) if is_troubled else ""


def last_rating(tally: Tally) -> tuple[str, str]:
    """The figure, and the words beside it."""
    if not tally.last_id:
        return "\N{EN DASH}", "no rating yet"
    if tally.last_is_discarded:
        return "\N{EN DASH}", "discarded"
    return f"{tally.last_value:.{0 if abs(tally.last_value) >= 100 else 1}f}", "last rating"


def last_rated(tally: Tally) -> str:
    """The gestures that the last rating, and so a discard, is for."""
    if not tally.last_id:
        return "Nothing rated yet"
    verb = "Discarded" if tally.last_is_discarded else "Last rated"
    return f"{verb}: {', '.join(tally.last_motions)}"


def outlook(likings: Likings) -> str:
    if likings.converged:
        return "The learner has settled."
    if likings.ratings_needed > 0:
        return f"About {likings.ratings_needed} more ratings would settle it."
    return ""


def sound_level(meter: Meter | None) -> str:
    if meter is None:
        return "No sound is being measured"
    if meter.level < _SILENT:
        return "Silence"
    return f"Sound level {meter.level:.0f} dBFS".replace("-", "\N{MINUS SIGN}")


def played_since(state: ShowState) -> str:
    """The latest performance, if it has no rating, and why."""
    performed, rated = state.latest(Performed), state.latest(Rated)
    if performed is None or performed.id == state.tally.last_id or not performed.gestures:
        return ""
    motions = ", ".join(motion for _, motion in performed.gestures)
    if performed.outcome != "completed":
        return f"Cut short: {motions}"
    if rated and rated.performance_id == performed.id and rated.value is None:
        return f"Not rated ({rated.reason}): {motions}"
    is_awaited = performed.id == state.status.performance_id
    return f"{'Being rated' if is_awaited else 'Not rated'}: {motions}"
