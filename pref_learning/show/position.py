"""A show's state as a `position` event in the log, from which a restarted director carries on."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from pref_learning.history.records import Event
from pref_learning.show.log_writer import event
from pref_learning.show.state import PAUSED, STOPPED, Arrival, Pause, PauseReason, Phase, ShowState


def position_event(state: ShowState, run: str, story: str) -> Event:
    """The event that logs this state of this run."""
    return event(
        "position",
        story,
        run=run,
        phase=state.phase.value,
        pause=state.pause.reason.value if state.pause else "",
        paused=state.pause.message if state.pause else "",
        telling=state.telling,
        passage=state.passage,
        round=state.round,
        audience=state.audience,
        arriving=asdict(state.arriving) if state.arriving else None,
    )


def state_from(details: Mapping[str, Any]) -> ShowState:
    """The state in a position event's details, of either store format."""
    arriving = details.get("arriving")
    state = ShowState(
        phase=_phase(details),
        pause=_pause(details),
        telling=details.get("telling", 0),
        passage=details.get("passage", 0),
        round=details.get("round", 0),
        audience=details.get("audience", ""),
        arriving=Arrival(**arriving) if arriving else None,
    )
    if details.get("abandoned") and state.phase is Phase.TELLING:
        return state.telling_ended().paused(state.pause)
    return state


def _phase(details: Mapping[str, Any]) -> Phase:
    if "phase" in details:
        return Phase(details["phase"])
    if details.get("ended"):
        return Phase.ENDED
    return Phase.RESTING if details.get("waiting") else Phase.TELLING


def _pause(details: Mapping[str, Any]) -> Pause | None:
    """Format 1 has only the message. Any but the operator's two was a fault's."""
    if not (message := details.get("paused", "")):
        return None
    released = {
        "paused by the operator": PAUSED.reason,
        "stopped by the operator": STOPPED.reason,
    }.get(message, PauseReason.FAULT)
    return Pause(PauseReason(details.get("pause", released)), message)
