"""A story's language, and the folder that holds everything we know in that language.

Each language has one folder, `config/languages/CODE/`. The README there describes its files.
Every file is optional, so a language needs no code, and works before it is complete.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pref_learning.common import shipped
from pref_learning.common.yaml_file import read_yaml
from pref_learning.errors import InputError

_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]+)*")
_CODE_PAGES = {
    "cp1250": "bs cs hr hu pl ro sk sl sq",
    "cp1251": "be bg mk ru sr uk",
    "cp1253": "el",
    "cp1254": "az tr",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp932": "ja",
    "cp949": "ko",
    "gb18030": "zh",
}
"""The languages that Windows saves in each code page. All others use cp1252."""


@dataclass(frozen=True)
class Language:
    """A language, by its ISO 639 code without a region."""

    code: str

    @classmethod
    def parse(cls, tag: str) -> "Language":
        """The language of a tag such as `de` or `pt-BR`."""
        match = _TAG.fullmatch(tag.strip().lower())
        if not match:
            raise InputError(f"language is {tag!r}; use a code such as en, de or pt-BR")
        return cls(match[1])

    @property
    def code_page(self) -> str:
        """What Windows saves this language's text in, when it does not use Unicode."""
        pages = (page for page, codes in _CODE_PAGES.items() if self.code in codes.split())
        return next(pages, "cp1252")

    @property
    def folder(self) -> Path:
        return shipped.LANGUAGES / self.code

    def has(self, name: str) -> bool:
        """Whether the language's folder has a file of this name."""
        return (self.folder / name).is_file()

    def read(self, name: str) -> dict[str, Any]:
        """The entries of one file in the language's folder. Without the file there are none.

        The English file lists every key, so any other key is reported as a mistake.
        """
        if not self.has(name):
            return {}
        entries = _read_mapping(self.folder / name)
        known = _read_mapping(ENGLISH.folder / name)
        for key in entries:
            if key not in known:
                raise InputError(
                    f"{self.folder / name}: there is no key {key!r}; use {', '.join(known)}"
                )
        return dict(entries)

    def texts(self, name: str) -> dict[str, Any]:
        """As `read`, but English stands in for whatever has not been translated."""
        return ENGLISH.read(name) | self.read(name)


ENGLISH = Language("en")


def shipped_languages() -> list[str]:
    """The code of every language that has a folder."""
    return sorted(path.name for path in shipped.LANGUAGES.iterdir() if path.is_dir())


@cache
def _read_mapping(path: Path) -> dict[str, Any]:
    document = read_yaml(path) or {}
    if not isinstance(document, dict):
        raise InputError(f"{path}: write it as `key: value` lines, like the English file")
    return document
