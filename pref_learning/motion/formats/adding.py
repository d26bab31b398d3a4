"""This module adds one motion to a file in our YAML format, and leaves its other lines as they are.

Loading and dumping the file would lose its comments, poses and hand places. So the new lines are
spliced into its text, and the result is read back and compared before it takes the file's place.
"""

import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import yaml

from pref_learning.common.yaml_file import read_yaml
from pref_learning.errors import InputError
from pref_learning.motion.formats.contents import Contents
from pref_learning.motion.formats.native import SECTIONS, UNITS
from pref_learning.motion.formats.reading import read_motion_file
from pref_learning.motion.formats.writing import motions_as_yaml, write_motions
from pref_learning.motion.motion import Motion


def names_in(contents: Contents) -> set[str]:
    """The names of a file's motions and variants."""
    return {each.name for each in contents.motions} | {each.name for each in contents.variants}


def add_motion(path: Path, motion: Motion, words: Sequence[str] = ()) -> None:
    """Add a motion to a file, which is made if there is none. It replaces any of the same name.

    `words` join those that the file already lists for the motion's first label.
    """
    label = motion.labels[0]
    if not path.exists():
        write_motions(path, [motion], {label: words} if words else None)
        return
    before = read_motion_file(path)
    if before.problems:
        raise InputError(f"{before.problems[0]}. Mend that first, or save to another file")
    refusal = InputError(f"{path} cannot be added to without rewriting it; save to another file")
    document = read_yaml(path)
    if not document.keys() <= {*SECTIONS}:
        raise refusal
    all_words = dict(before.words)
    if words:
        all_words[label] = tuple(dict.fromkeys([*before.words.get(label, ()), *words]))

    unit = str(document.get("unit")).lower()
    new = motions_as_yaml([motion], all_words, unit if unit in UNITS else "")
    target = path.resolve()  # A symbolic link stays one.
    try:
        old = path.read_bytes().decode()
        text = old.replace("\r\n", "\n").removesuffix("\n") + "\n"
        if "unit" not in document:
            text += f"unit: {yaml.safe_load(new)['unit']}\n"
        if all_words != before.words:
            text = _with_entry(text, new, "labels", label)
        text = _with_entry(text, new, "motions", motion.name)
        with tempfile.TemporaryDirectory(prefix=".", dir=target.parent) as folder:
            draft = Path(folder, path.name)
            draft.write_text(text, encoding="utf-8", newline="\r\n" if "\r\n" in old else "\n")
            after = replace(read_motion_file(draft), path=path)
            expected = replace(_without(before, motion.name), words=all_words)
            if motion.name not in names_in(after) or _without(after, motion.name) != expected:
                raise refusal
            shutil.copymode(target, draft)
            target.open("ab").close()  # Renaming would replace even a file that is read-only.
            draft.replace(target)
    except (UnicodeError, yaml.YAMLError):
        raise refusal from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _without(contents: Contents, name: str) -> Contents:
    return replace(
        contents,
        motions=[each for each in contents.motions if each.name != name],
        variants=[each for each in contents.variants if each.name != name],
    )


def _with_entry(text: str, source: str, section: str, name: str) -> str:
    """`text` with the entry `name` of a section copied from `source`, in place of any it has."""
    lines = text.splitlines(keepends=True)
    source_section = _entries(yaml.compose(source))[section][1]
    entry = source.splitlines(keepends=True)[_lines_of(*_entries(source_section)[name])]
    sections = _entries(yaml.compose(text))
    if section not in sections:
        return "".join([*lines, f"{section}:\n", *entry])
    heading, body = sections[section]
    entries = _entries(body)
    if not entries:
        lines[_lines_of(heading, body)] = [f"{section}:\n", *entry]
        return "".join(lines)
    indent = " " * body.value[0][0].start_mark.column
    top = heading.start_mark.line + 1
    place = _lines_of(*entries[name]) if name in entries else slice(top, top)
    lines[place] = [indent + line.removeprefix("  ") for line in entry]
    return "".join(lines)


def _entries(node: yaml.Node | None) -> dict[str, tuple[yaml.Node, yaml.Node]]:
    """The nodes of a mapping's keys and values, by key. Any other node has none."""
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return {key.value: (key, value) for key, value in pairs}


def _lines_of(key: yaml.Node, value: yaml.Node) -> slice:
    """The lines of one entry of a mapping, without the comments that follow it."""
    while isinstance(value, yaml.CollectionNode) and not value.flow_style:
        value = value.value[-1][1] if isinstance(value, yaml.MappingNode) else value.value[-1]
    end = value.end_mark
    return slice(key.start_mark.line, end.line + 1 if end.column else end.line)
