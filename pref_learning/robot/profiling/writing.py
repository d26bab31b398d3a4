"""A drafted profile as a YAML file, with comments for the person who corrects it."""

import math
import textwrap
from typing import Any

import yaml

from pref_learning.robot.profiling.draft import Draft

_HEADING = """\
# Written by `pref-learning profile`. Check it against the picture beside it, and correct it here:
# docs/adding-a-robot.md gives every key. Numbers are radians and seconds."""
_ABOVE = {
    "max_speed": "Cautious caps for every joint. Where the URDF's speed is lower, it applies.",
    "controllers": "Each with all of its joints. Those that are not named further down stay still.",
    "body": "Directions are in the URDF's root link, with every joint at 0.",
    "joints": "After changing an arm above, delete its joints' `rest` to have it found again.",
}


def profile_text(draft: Draft, urdf: str) -> str:
    """`urdf` is the URDF's path from the profile's folder."""
    lines = [_HEADING]
    for key, value in {"format": 1, "urdf": urdf, **draft.fields}.items():
        if key in _ABOVE:
            lines += ["", f"# {_ABOVE[key]}"]
        if key in draft.doubts:
            lines.append(f"# To do: {draft.doubts[key]}. Use the robot's own.")
        if not isinstance(value, dict):
            lines.append(f"{key}: {_flow(value)}")
            continue
        lines.append(f"{key}:")
        lines += [_entry(name, entry) for name, entry in value.items()]
        if key == "body":
            doubts = {
                name: doubt for name, doubt in draft.doubts.items() if name not in draft.fields
            }
            lines += [
                f"  # Check {name}: {' '.join(doubt.split())}." for name, doubt in doubts.items()
            ]
    return "\n".join(lines) + "\n"


def _entry(name: str, value: Any) -> str:
    line = f"  {_flow(name)}: {_flow(value)}"
    if not isinstance(value, list) or any(" " in str(item) for item in value):
        return line
    return textwrap.fill(
        line, 100, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )


def _flow(value: Any) -> str:
    return str(
        yaml.safe_dump(
            [value], default_flow_style=True, width=math.inf, sort_keys=False, allow_unicode=True
        )
    ).strip()[1:-1]
