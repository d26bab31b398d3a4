"""What the pages are told. Nothing else of the show's state leaves the server."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from pref_learning.console.bars import by_label, favourite
from pref_learning.console.messages import Likings
from pref_learning.console.state import ShowState
from pref_learning.narration.narration import Caption

Json = dict[str, Any]

_MOST_FAVOURITES = 4
_SCENES = {
    "starting": "welcome",
    "waiting": "welcome",
    "performing": "story",
    "listening": "clap",
    "finished": "thanks",
}


def screen_scene(state: ShowState, words: Mapping[str, str], *, has_meter: bool) -> Json:
    """`words` gives the story's word for a label."""
    status, caption = state.status, state.latest(Caption)
    name = "interval" if state.show_is_silent else _SCENES.get(status.state, "interval")
    is_listening = state.round.listening if state.round.id else name == "clap"
    scene: Json = {
        "scene": "round" if state.round.id and name in ("story", "clap") else name,
        "title": status.title,
        "clap": is_listening,
        "meter": round(state.meter.applause, 2)
        if state.meter and has_meter and is_listening
        else None,
    }
    if caption and caption.text and name in ("story", "clap"):
        scene["caption"] = {"words": timed_words(caption), "age": state.age(Caption)}
    if scene["scene"] == "round":
        scene["round"] = round_scene(state)
    elif name not in ("story", "clap"):
        scene["favourites"] = [
            {"word": words.get(label, label.replace("_", " ")), "motion": motion}
            for label, motion in favourites(state)
        ]
    return scene


def round_scene(state: ShowState) -> Json | None:
    """It has no figure of either side's until the round has closed."""
    playing = state.round
    if not playing.id:
        return None
    scene: Json = {
        name: getattr(playing, name)
        for name in ("id", "phase", "listening", "number", "rounds", "question")
    }
    scene |= {"is_open": state.round_is_open, "motions": [playing.first, playing.second]}
    if playing.phase == "voting":
        scene["closes_in"] = max(playing.closes_at - state.show_time, 0.0)
    if result := playing.result:
        winner = {playing.first: "first", playing.second: "second"}.get(result.winner, "")
        scene["result"] = {"winner": winner, "votes": result.votes, "applause": result.applause}
    return scene


def favourites(state: ShowState) -> list[tuple[str, str]]:
    """The surest favourites, as labels and motions. A motion with no rival has won nothing."""
    labels = by_label(state.latest(Likings) or Likings()).values()
    best = (favourite(rivals) for rivals in labels if sum(not each.banned for each in rivals) > 1)
    surest = sorted(filter(None, best), key=lambda pair: -pair.best_probability)
    return [(pair.label, pair.motion) for pair in surest[:_MOST_FAVOURITES]]


def timed_words(caption: Caption) -> list[tuple[str, float, bool]]:
    """Stretches that add up to the text, each with its time and whether it has a gesture.

    Where the voice gave no times, the words share the duration by their length.
    """
    text = caption.text
    times = dict(zip(caption.word_offsets, caption.word_times, strict=True))
    if caption.tempo:
        return [(text, 0.0, True)]
    if not times:
        starts = (word.start() for word in re.finditer(r"\S+", text))
        times = {start: caption.duration * start / len(text) for start in starts}
    offsets = sorted(times) or [0]
    edges = [0, *offsets[1:], len(text)]
    return [
        (
            text[start:end],
            round(times.get(offset, 0.0), 3),
            any(cue.offset < end and start < cue.offset + cue.length for cue in caption.cues),
        )
        for offset, (start, end) in zip(offsets, pairwise(edges), strict=True)
    ]
