"""The show's state in the words that the page uses."""

from pref_learning.console.messages import Likings, Meter, Performed, Rated
from pref_learning.console.state import ShowState
from pref_learning.show.bulletin import Status

_SILENT = -100.0
"""dBFS, below the noise of any microphone."""


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def progress(status: Status) -> str:
    if status.goal == "coach":
        parts = [status.passage and f"Label {status.passage} of {status.passages}"]
    else:
        of_tellings = f" of {status.tellings}" if status.tellings else ""
        parts = [
            status.telling and f"Telling {status.telling}{of_tellings}",
            status.passage and f"passage {status.passage} of {status.passages}",
            status.condition and f"condition {status.condition}",
        ]
    judge = "coach" if status.goal == "coach" else "audience"
    parts += [status.learner, f"simulated {judge}" if status.simulated else ""]
    return " · ".join(str(part) for part in parts if part)


def alarm(state: ShowState) -> str:
    """The gravest thing that is wrong, or nothing."""
    if state.show_is_silent:
        return "The show has gone silent: its director does not report. What you see may be old."
    if state.robot_is_silent:
        return "The robot has gone silent: no joint states are arriving."
    is_troubled = state.status.state in ("recovering", "failed")
    return sentence_case(state.status.message) if is_troubled else ""


def last_rating(rated: Rated | None) -> tuple[str, str]:
    """The figure, and the words beside it."""
    if rated is None:
        return "\N{EN DASH}", "no rating yet"
    if rated.value is None:
        return "\N{EN DASH}", f"no rating: {rated.reason}"
    return f"{rated.value:.{0 if abs(rated.value) >= 100 else 1}f}", "last rating"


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


def last_played(performed: Performed | None) -> str:
    if performed is None:
        return "Nothing played yet"
    motions = ", ".join(motion for _, motion in performed.gestures) or "no gesture"
    return f"{'Last played' if performed.outcome == 'completed' else 'Cut short'}: {motions}"
