"""What the robot says as the game's host: the shipped lines, and an author's in their place."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from pref_learning.common.language import Language
from pref_learning.common.yaml_file import read_yaml
from pref_learning.errors import InputError

LONGEST_LINE = 200
"""Characters."""

_FILE = "host.yaml"
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_PLACEHOLDERS = ("word", "number", "rounds")
_NEEDED = ("question", "dance_question", "first", "second")
"""The kinds that cannot be left unsaid: a gesture lands on them, or the phones show them."""


class HostLines:
    """Each kind's lines are said in turn, so none is heard twice before all have been."""

    def __init__(
        self, language: str, lines: Mapping[str, Sequence[str]], notes: Sequence[str] = ()
    ) -> None:
        self.language, self.notes = language, tuple(notes)
        self._lines = lines
        self._said: Counter[str] = Counter()

    def next(self, kind: str, **values: object) -> str:
        """The kind's next line with its placeholders filled in. Empty if it has none."""
        if not (lines := self._lines[kind]):
            return ""
        line = lines[self._said[kind] % len(lines)]
        self._said[kind] += 1
        return _PLACEHOLDER.sub(lambda found: str(values[found[1]]), line)


def load_lines(language: str, path: str = "") -> HostLines:
    """The lines for a story's language, with each kind that the file at `path` lists replaced."""
    spoken_in = Language.parse(language)
    code, lines = spoken_in.code, spoken_in.texts(_FILE)
    if spoken_in.has(_FILE):
        lines |= _read_own(spoken_in.folder / _FILE, list(lines))
    if path:
        return HostLines(code, lines | _read_own(Path(path).expanduser(), list(lines)))
    note = f"The run-offs have no lines in {code}, so they are in English; see --host-lines."
    return HostLines(code, lines, () if spoken_in.has(_FILE) else (note,))


def _read_own(path: Path, kinds: Sequence[str]) -> dict[str, list[str]]:
    document = read_yaml(path)
    if not isinstance(document, dict):
        raise InputError(f"{path}: list lines under their kinds, as in `second: [Or this?]`")
    own = {}
    for kind, given in document.items():
        if kind not in kinds:
            raise InputError(f"{path}: no kind of line is {kind!r}; use {', '.join(kinds)}")
        lines = given if isinstance(given, list) else [] if given in (None, "") else [given]
        if not lines and kind in _NEEDED:
            raise InputError(f"{path}: {kind} needs at least one line")
        own[kind] = [_checked(line, f"{path}: {kind}") for line in lines]
    return own


def _checked(line: object, where: str) -> str:
    if not isinstance(line, str) or not re.search(r"\w", line):
        raise InputError(f"{where}: each line must be words; quote one with a brace or a colon")
    if len(line) > LONGEST_LINE:
        raise InputError(f"{where}: a line has {len(line)} characters; the most is {LONGEST_LINE}")
    for name in _PLACEHOLDER.findall(line):
        if name not in _PLACEHOLDERS:
            known = ", ".join(f"{{{each}}}" for each in _PLACEHOLDERS)
            raise InputError(f"{where}: there is no placeholder {{{name}}}; use {known}")
    return " ".join(line.split())
