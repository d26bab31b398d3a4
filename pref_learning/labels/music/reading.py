"""Reading a piece of music as a script of dance moves."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pref_learning.audio.audio_file import audio_info, read_blocks
from pref_learning.common.printable import listed, time_range
from pref_learning.errors import InputError
from pref_learning.labels.music.analysis import Analysis, analyse
from pref_learning.labels.music.beats import MADE_UP_TEMPO
from pref_learning.labels.music.label_track import Region, read_label_track
from pref_learning.labels.music.moods import MOODS, choose_moods
from pref_learning.labels.music.moves import (
    DanceMove,
    covering_regions,
    excerpts,
    lay_out_moves,
    whole_piece,
    with_corrected_moods,
)
from pref_learning.labels.script import Cue, Script
from pref_learning.labels.spectrum import SILENT_LEVEL
from pref_learning.motion.library import Library
from pref_learning.settings import Settings

LONGEST = 2 * 3600.0
"""The longest piece that is analysed, in seconds."""
SHORTEST = 3.0
"""Seconds of unbroken sound that a piece needs somewhere, to give one move a beat to follow."""

_LONG_REST = 3.0
"""Seconds without a beat that the user is told about."""
_LOWEST_FULL_RATE = 16_000
"""Hz. Below it the cymbals are lost, which tips a close call between a tempo and its half."""


def read_music(settings: Settings, library: Library) -> Script:
    """Read the settings' sound file as a script, in which each cue is a dance move.

    A move lasts two bars, and its label is the music's mood there, or else the user's correction.
    Speech is refused, unless the user has given it moods.
    """
    path = Path(settings.story)
    info = audio_info(path)
    analysis = _analyse_file(path, info.duration)
    if analysis.is_speech and not settings.moods:
        raise InputError(
            f"{path}: is speech, so its words are needed: give a transcript or subtitles with "
            "--subtitles FILE (.txt, .srt or .vtt); to dance to it all the same, give "
            "--moods FILE, an Audacity label track of its moods"
        )
    labels = _dance_labels(library)
    moods = [mood for mood in MOODS if mood in labels]
    if not (labels if settings.moods else moods):
        raise InputError(
            f"the library has no dance move labelled {', '.join(MOODS)}; add the library builtin, "
            "or name your own moves' labels in a label track (moods)"
        )
    regions = read_label_track(settings.moods, labels) if settings.moods else []
    moves = _dance_moves(path, analysis, moods or list(MOODS))
    notes = list(_pulse_notes(analysis))
    if info.rate < _LOWEST_FULL_RATE:
        notes.append(
            f"At {info.rate} Hz the music has no treble, so its tempo may be counted at half; "
            "use the original recording if you have it."
        )
    if regions:
        covering = covering_regions(moves, regions)
        notes += _track_notes(settings.moods, moves, regions, covering, can_fill=bool(moods))
        moves = [move for move in with_corrected_moods(moves, covering) if move.mood in labels]
    elif missing := [mood for mood in MOODS if mood not in moods]:
        notes.append(f"The library has no {' or '.join(missing)} move; the nearest mood stands in.")
    title = path.stem.encode(errors="replace").decode()
    divide = whole_piece if _is_rated_whole(settings) else excerpts
    return Script(title, divide(title, analysis, moves), analysis.beats, tuple(notes))


def mood_regions(script: Script) -> list[Region]:
    """Each phrase of a script from `read_music`, for a label track."""
    return [
        Region(caption.start, caption.end, passage.text[caption.offset :][: caption.length])
        for passage in script.passages
        for caption in passage.sentences
    ]


def mood_stretches(script: Script) -> list[list[Cue]]:
    """The moves of a script from `read_music`, split where the mood changes or the robot rests."""
    stretches: list[list[Cue]] = []
    for move in (cue for passage in script.passages for cue in passage.cues):
        last = stretches[-1][-1] if stretches else None
        if last is None or last.label != move.label or last.beats[-1] < move.time:
            stretches.append([])
        stretches[-1].append(move)
    return stretches


def _dance_labels(library: Library) -> list[str]:
    """The labels that can be danced: those of moves in beats, and moods given to any motion."""
    return sorted(
        {
            label
            for motion in library.motions.values()
            for label in motion.labels
            if motion.beats or label in MOODS
        }
    )


def _analyse_file(path: Path, duration: float) -> Analysis:
    if duration > LONGEST:
        raise InputError(f"{path}: is longer than {LONGEST / 3600:g} hours; split it into pieces")
    analysis = analyse(read_blocks(path))
    if analysis.is_silent:
        raise InputError(
            f"{path}: is silent (below {SILENT_LEVEL:g} dBFS), so there is nothing to dance to"
        )
    return analysis


def _dance_moves(path: Path, analysis: Analysis, moods: Sequence[str]) -> list[DanceMove]:
    """The piece's moves, each in one of these moods. An InputError if there is too little sound."""
    feelings = [phrase.feeling for phrase in analysis.phrases]
    moves = lay_out_moves(analysis.phrases, choose_moods(feelings, moods))
    if not moves or max(stretch.duration for stretch in analysis.stretches) < SHORTEST:
        raise InputError(
            f"{path}: is too short to dance to; it needs {SHORTEST:g} s of unbroken sound"
        )
    return moves


def _is_rated_whole(settings: Settings) -> bool:
    """Whether the piece is one passage. Unless the user says otherwise, it is for a performance."""
    return settings.rate_every == "story" if settings.rate_every else settings.goal == "perform"


def _pulse_notes(analysis: Analysis) -> Iterator[str]:
    """What to tell the user about stretches that have no pulse, or no sound."""
    stretches = analysis.stretches
    made_up = [
        time_range(each.beats[0], each.beats[-1]) for each in stretches if not each.has_pulse
    ]
    if made_up:
        where = "" if len(made_up) == len(stretches) else f" from {listed(made_up)}"
        yield (
            f"The music has no clear pulse{where}, so the robot dances slowly, "
            f"to a made-up {MADE_UP_TEMPO} beats a minute."
        )
    ends = [0.0, *(each.beats[-1] for each in stretches)]
    starts = [*(each.beats[0] for each in stretches), analysis.duration]
    if gaps := [time_range(a, b) for a, b in zip(ends, starts, strict=True) if b - a > _LONG_REST]:
        yield f"The music is silent or dying away from {listed(gaps)}, so the robot rests."


def _track_notes(
    path: str,
    moves: Sequence[DanceMove],
    regions: Sequence[Region],
    covering: Sequence[Region | None],
    can_fill: bool,
) -> Iterator[str]:
    """What to tell the user about lines of a label track that do nothing, and moves that it misses.

    Args:
        covering: For each move, the region that covers it.
        can_fill: Whether a move that no region covers can keep the mood that was found.
    """
    if not any(covering):
        span = time_range(moves[0].beats[0], moves[-1].beats[-1])
        raise InputError(f"{path}: no label covers a move of the dance, which runs from {span}")
    used = set(covering)
    if unused := [str(line) for line in sorted(each.line for each in regions if each not in used)]:
        yield (
            f"{path}: no effect from line {listed(unused)}; "
            "a label must cover the middle of a move, which lasts two bars."
        )
    if gaps := covering.count(None):
        outcome = "keep the mood found" if can_fill else "are not danced"
        yield f"{path}: {gaps} of {len(moves)} moves have no label, and {outcome}."
