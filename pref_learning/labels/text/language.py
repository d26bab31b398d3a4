"""The little that depends on a story's language, beyond what the libraries know."""

import re
from dataclasses import dataclass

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


@dataclass(frozen=True)
class Language:
    """A language, by its ISO 639 code without a region."""

    code: str

    @classmethod
    def parse(cls, tag: str) -> "Language":
        match = _TAG.fullmatch(tag.strip().lower())
        if not match:
            raise InputError(f"language is {tag!r}; use a code such as en, de or pt-BR")
        return cls(match[1])

    @property
    def code_page(self) -> str:
        """What Windows saves this language's text in, when it does not use Unicode."""
        pages = (page for page, codes in _CODE_PAGES.items() if self.code in codes.split())
        return next(pages, "cp1252")
