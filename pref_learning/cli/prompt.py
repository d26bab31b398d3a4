"""`pref-learning prompt`: instructions that teach a language model to write our marks.

The ranges and moods come from the code that reads marks, and the labels from the library, so the
model is told only of what the robot can do.
"""

import argparse
from collections.abc import Mapping

from pref_learning.cli.options import add_json, add_settings, settings_from
from pref_learning.cli.output import print_json, warn
from pref_learning.common.printable import printable
from pref_learning.errors import InputError
from pref_learning.labels.script import MOOD_PACES
from pref_learning.labels.text.marks import APPLAUSE, DIRECTION_RANGES, MarkKind, take_marks

_REPLY_TASK = """\
A humanoid robot speaks your replies aloud, and gestures as it does. Write short sentences of
plain speech, with no lists, emoji or stage directions. The robot finds some gestures by itself.
Add a mark in curly braces where a gesture or a mood matters, at most one gesture to a sentence."""
_SCRIPT_TASK = """\
You direct a humanoid robot that will perform the script that you are given. Return the whole
script with marks in curly braces added, and nothing else. Do not change any of its words.
The robot finds some gestures by itself. Mark the moments that a good performer would act, about
one gesture to a sentence, and keep the largest and the held ones for the high points."""
_DIRECTIONS = {
    "hold": ("keeps the pose for that many seconds, while the speech goes on", 2),
    "size": ("makes the gesture smaller or larger by that factor", 1.3),
    "tempo": ("makes the gesture slower or faster by that factor", 0.7),
}
"""What each of a gesture's directions does, and a value for its example."""
_ONLY_IN_SCRIPTS = (MarkKind.WAIT, MarkKind.APPLAUSE)
"""A conversation has no operator to wait for, and is not rated."""
_EXAMPLE_LABEL = "wave"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "task",
        nargs="?",
        choices=("reply", "script"),
        default="reply",
        help="Whether the model writes replies for `serve`, or directs a script. Default: reply.",
    )
    add_settings(parser, "library")
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.labels.text.story import motion_names
    from pref_learning.motion.library import load_library

    library = load_library(settings_from(arguments).library)
    warn(*library.problems)
    looks = {
        label: " ".join(library.motions[names[0]].description.split())
        for label, names in sorted(motion_names(library).items())
        if names and _is_gesture_mark(label, names)
    }
    if not looks:
        raise InputError("the library has no labelled gesture that a mark could ask for")
    text = _prompt(looks, is_script=arguments.task == "script")
    if arguments.json:
        print_json({"prompt": text, "labels": list(looks)})
    else:
        print("\n".join(map(printable, text.splitlines())))
    return 0


def _is_gesture_mark(label: str, motions: list[str]) -> bool:
    """Whether the label in braces asks for its gesture, which `{applause}` does not."""
    try:
        _, marks = take_marks(f"{{{label}}}", {label: motions})
    except InputError:
        return False
    return [mark.kind for mark in marks] == [MarkKind.CUE]


def _prompt(looks: Mapping[str, str], *, is_script: bool) -> str:
    """The whole text. `looks` has each label, with a description of one of its motions."""
    label = _EXAMPLE_LABEL if _EXAMPLE_LABEL in looks else next(iter(looks))
    rules = _rules(label)
    kinds = [kind for kind in MarkKind if is_script or kind not in _ONLY_IN_SCRIPTS]
    lines = [_SCRIPT_TASK if is_script else _REPLY_TASK, "", "The marks, which are never spoken:"]
    for kind in kinds:
        for rule, example in rules[kind]:
            lines += [f"- {rule}", f"  Example: {example}"]
    lines += ["", "Use no other marks, and only these labels. Each is given with how it may look:"]
    lines += [f"{{{label}}} {look}".rstrip() for label, look in looks.items()]
    return "\n".join(lines)


def _rules(label: str) -> dict[MarkKind, list[tuple[str, str]]]:
    """For each kind of mark, its rules with an example each. Gestures are shown with `label`."""
    mood = next(iter(MOOD_PACES))
    gestures = [
        ("A label makes its gesture on the word that follows it.", f"{{{label}}} Hello there!")
    ]
    for name, (least, most) in DIRECTION_RANGES.items():
        effect, value = _DIRECTIONS[name]
        rule = f"After a label, {name}= {effect}. It goes from {least:g} to {most:g}."
        gestures.append((rule, f"Over {{{label} {name}={value}}} here, everyone!"))
    gestures.append(("These can be combined.", f"{{{label} hold=1 size=0.6}} Goodbye, then."))
    return {
        MarkKind.CUE: gestures,
        MarkKind.SUPPRESS: [
            ("A dash keeps the next word from being acted out.", "Time {-} flies.")
        ],
        MarkKind.PAUSE: [
            ("A pause is a silence of that many seconds.", "It was {pause 1.5} a mouse.")
        ],
        MarkKind.MOOD: [
            (
                "A mood changes the posture and the voice until the next mood mark, and a dash "
                f"ends it. The moods are {', '.join(MOOD_PACES)}.",
                f"{{mood {mood}}} Nobody came. {{mood -}} The next day was Monday.",
            )
        ],
        MarkKind.WAIT: [
            (
                "After a question to the room, the robot can wait until its operator goes on.",
                "Who knows the answer? {wait} That is right.",
            )
        ],
        MarkKind.APPLAUSE: [
            (
                "At the end of a scene, the robot can invite applause, which it learns from.",
                f"And so they were home. {{{APPLAUSE}}}",
            )
        ],
    }
