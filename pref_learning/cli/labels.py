"""`pref-learning labels`: see the cues before playing them."""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any

from pref_learning.cli.options import add_json, add_settings, add_story, settings_from
from pref_learning.cli.output import print_json, terminal, warn
from pref_learning.common.printable import clock_text, counted, printable
from pref_learning.errors import InputError
from pref_learning.labels.script import Cue, Passage, Script

if TYPE_CHECKING:
    from rich.text import Text

    from pref_learning.labels.text.coverage import Coverage

_MOST_SHOWN, _FEW_SHOWN = 12, 3
"""Left-out texts that are shown of one kind, and of the kinds that come by the hundred."""
_HEAD, _TAIL = 120, 70
"""Characters that are shown from the start and the end of a long text."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_story(parser)
    add_settings(parser, "subtitles", "moods", "keep", "language", "style", "words_per_minute")
    add_settings(parser, "rate_every", "library")
    parser.add_argument(
        "--write-moods",
        metavar="PATH",
        help="Write the music's moods to a new file: an Audacity label track, for --moods.",
    )
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.labels.gaps import label_warnings
    from pref_learning.labels.source import is_music, label_words, read_script
    from pref_learning.motion.library import load_library

    settings = settings_from(arguments)
    if arguments.write_moods and not is_music(settings):
        raise InputError("--write-moods needs music: an audio file without subtitles")
    library = load_library(settings.library)
    script = read_script(settings, library)
    coverage = None
    if not is_music(settings):
        from pref_learning.labels.text.coverage import measure_coverage

        coverage = measure_coverage(script, label_words(settings, library), settings.language)
    elif arguments.write_moods:
        from pref_learning.labels.music.label_track import write_label_track
        from pref_learning.labels.music.reading import mood_regions

        write_label_track(arguments.write_moods, mood_regions(script))
    warn(*library.problems, *script.notes, *label_warnings(script, library))
    if arguments.json:
        print_json(_document(script, coverage))
    else:
        _show(script, coverage)
    return 0


def _document(script: Script, coverage: "Coverage | None") -> dict[str, Any]:
    """The result of `--json`. Music has no coverage, and gives its beats in its place."""
    document = {
        "title": script.title,
        "passages": [_passage_document(passage) for passage in script.passages],
        "notes": script.notes,
        "left_out": [{"kind": each.kind, "text": each.text} for each in script.left_out],
    }
    if coverage is None:
        return {**document, "beats": script.beats}
    return {**document, "coverage": coverage.share, "unlabelled": dict(coverage.unlabelled)}


def _passage_document(passage: Passage) -> dict[str, Any]:
    return {
        "text": passage.text,
        "start": passage.start,
        "end": passage.end,
        "rated": passage.rated and any(cue.learned for cue in passage.cues),
        "cues": [_cue_document(cue) for cue in passage.cues],
    }


def _cue_document(cue: Cue) -> dict[str, Any]:
    optional = {"motion": cue.motion, "beats": cue.beats}
    given = {name: value for name, value in optional.items() if value}
    return {"label": cue.label, "word": cue.word, "time": cue.time, **given}


def _show(script: Script, coverage: "Coverage | None") -> None:
    """Print the script for a person: its passages or moods, what was left out, and a summary."""
    from rich.text import Text

    console = terminal()
    console.print(Text(printable(script.title), "bold"), end="\n\n")
    for line in _moods(script) if coverage is None else _passages(script):
        # The terminal wraps the lines, so they can be searched and copied whole.
        console.print(line, soft_wrap=True)
    if script.left_out:
        console.print("\nLeft out (--keep KIND tells it after all):")
        for row in _left_out(script):
            console.print(Text(printable(row)), soft_wrap=True)
    console.print(f"\n{_summary(script, coverage)}", soft_wrap=True)


def _left_out(script: Script) -> Iterator[str]:
    """Lines for the first few omissions of each kind. `--json` has them all, whole."""
    kinds: dict[str, Counter[str]] = {}
    for each in script.left_out:
        kinds.setdefault(each.kind, Counter())[each.text] += 1
    for kind, texts in kinds.items():
        most = _FEW_SHOWN if kind in ("repeats", "notes") else _MOST_SHOWN
        for text, count in islice(texts.items(), most):
            times = f" ({count} times)" if count > 1 else ""
            yield f"  {kind:<8}  {_shortened(text)}{times}"
        if len(texts) > most:
            yield f"  {kind:<8}  and {len(texts) - most} more, which --json lists"


def _shortened(text: str) -> str:
    """Long text without its middle."""
    gap = " ... "
    if len(text) <= _HEAD + len(gap) + _TAIL:
        return text
    return text[:_HEAD] + gap + text[-_TAIL:]


def _passages(script: Script) -> Iterator["Text"]:
    from rich.text import Text

    for passage in script.passages:
        yield Text.assemble((f"{clock_text(passage.start):>6}  ", "dim"), _highlighted(passage))


def _highlighted(passage: Passage) -> "Text":
    """The text with each cue's label after its word, so that it shows without colour too."""
    from rich.text import Text

    text = Text()
    position = 0
    for cue in passage.cues:
        end = cue.offset + len(cue.word)
        text.append(printable(passage.text[position : cue.offset]))
        text.append(printable(passage.text[cue.offset : end]), "bold cyan")
        text.append(printable(f"[{cue.label}{': ' if cue.motion else ''}{cue.motion}]"), "cyan")
        position = end
    return text.append(printable(passage.text[position:]))


def _moods(script: Script) -> Iterator["Text"]:
    """A line for each stretch of one mood."""
    from rich.text import Text

    from pref_learning.labels.music.reading import mood_stretches

    stretches = mood_stretches(script)
    width = max((len(moves[0].label) for moves in stretches), default=0)
    for moves in stretches:
        start, end = round(moves[0].time), round(moves[-1].beats[-1])
        beat = (moves[-1].beats[-1] - moves[0].time) / sum(len(move.beats) - 1 for move in moves)
        yield Text.assemble(
            (f"{clock_text(start):>6} to {clock_text(end):>5}  ", "dim"),
            (printable(moves[0].label.ljust(width)), "cyan"),
            f"  {60 / beat:3.0f} beats a minute, {counted(len(moves), 'move')}",
        )


def _summary(script: Script, coverage: "Coverage | None") -> str:
    cues = sum(len(passage.cues) for passage in script.passages)
    length = clock_text(script.passages[-1].end if script.passages else 0)
    if coverage is None:
        return f"Length {length}, beats {len(script.beats)}, cues {cues}."
    words = ", ".join(f"{word} ({count})" for word, count in coverage.unlabelled)
    return printable(
        f"Length {length}, cues {cues}. Sentences with a gesture: "
        f"{coverage.with_gesture} of {coverage.sentences} ({coverage.share:.0%})."
        + (f"\nCommonest words without one: {words}." if words else "")
    )
