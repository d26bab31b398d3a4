"""What the screen and the phones are told. Nothing else of the show's state leaves the server."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pref_learning.motion.motion import Motion
from pref_learning.show.run_offs.round import RoundResult
from pref_learning.web.address import PageAddress
from pref_learning.web.snapshot import ShowSnapshot

Json = dict[str, Any]

_SCENE_OF_STATE = {
    "starting": "welcome",
    "waiting": "welcome",
    "performing": "story",
    "listening": "clap",
    "finished": "thanks",
}
"""In any other state the screen shows the scene "interval"."""


@dataclass(frozen=True)
class AudienceSetup:
    """The settings of the audience's pages.

    `robot` names the profile by which clips are made, and `network` is the Wi-Fi network's name.
    """

    address: PageAddress
    language: str = "en"
    robot: str = "humanoid"
    network: str = ""
    votes_per_address: int = 1


@dataclass(frozen=True)
class LibraryMotions:
    by_name: Mapping[str, Motion]


def screen_scene(show: ShowSnapshot) -> Json:
    status, playing = show.status, show.round
    name = "interval" if show.show_is_silent else _SCENE_OF_STATE.get(status.state, "interval")
    is_on_stage = name in ("story", "clap")
    if is_on_stage and playing.id:
        name = "round"
    is_listening = playing.listening if name == "round" else name == "clap"
    # The robot may still be naming the winner of a result that the operator has since changed.
    result = playing.result
    is_overruled = result is not None and (result.corrected or result.verdict == "discarded")
    meter = show.meter if is_listening and not show.operator.scores_are_manual else None
    return {
        "scene": name,
        "title": status.title,
        "clap": is_listening,
        "meter": round(meter.applause, 2) if meter else None,
        "words": show.spoken_words if is_on_stage and not is_overruled else [],
        "round": round_scene(show) if name == "round" else None,
        "favourites": [] if is_on_stage else featured_favourites(show),
    }


def phone_scene(show: ShowSnapshot) -> Json:
    return {"title": show.status.title, "round": round_scene(show)}


def round_scene(show: ShowSnapshot) -> Json | None:
    """It has no figure of either side's until the show has given the result."""
    playing = show.round
    if not playing.id:
        return None
    return {
        "id": playing.id,
        "phase": playing.phase,
        "is_open": playing.is_open,
        "closes_at": playing.closes_at,
        "number": playing.number,
        "rounds": playing.rounds,
        "is_study": playing.is_study,
        "question": playing.question,
        "motions": [playing.first, playing.second],
        "result": result_scene(playing.result) if playing.result else None,
    }


def result_scene(result: RoundResult) -> Json:
    names = (
        "id",
        "number",
        "word",
        "verdict",
        "votes",
        "applause",
        "by_hands",
        "corrected",
        "counts",
        "is_study",
    )
    return {name: getattr(result, name) for name in names}


def featured_favourites(show: ShowSnapshot) -> list[Json]:
    featured = (each for each in show.favourites.favourites if each.featured)
    return [{"word": each.word, "motion": each.motion} for each in featured]
