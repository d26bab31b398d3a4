"""The two pages, each as one response with its style, script and words inside."""

import base64
import gzip
import hashlib
import html
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from string import Template

import segno

from pref_learning.common.yaml_file import read_yaml
from pref_learning.screen.messages import Setup

_FOLDER = Path(__file__).with_name("page")
_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)


@dataclass(frozen=True)
class File:
    """`policy` is its content security policy."""

    media_type: str
    body: bytes
    policy: str = _POLICY

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.body)


def words_in(language: str) -> tuple[str, Mapping[str, str]]:
    """The pages' words, and their language: English, if we have none in this one."""
    languages = read_yaml(_FOLDER / "words.yaml")
    code = language.lower().replace("_", "-").partition("-")[0]
    code = code if code in languages else "en"
    return code, languages[code]


def build_page(name: str, setup: Setup) -> File:
    """`name` is screen or vote."""
    language, words = words_in(setup.language)
    script = _read("link.js") + _read(f"{name}.js")
    qr_code = segno.make(setup.vote_url, error="m", micro=False)
    page = Template(_read(f"{name}.html")).substitute(
        {key: html.escape(text) for key, text in words.items()},
        language=language,
        words=html.escape(json.dumps(words)),
        style=_read("theme.css") + _read(f"{name}.css"),
        script=script,
        qr_code=qr_code.svg_inline(omitsize=True, border=3, light="#fff"),
        address=html.escape(setup.vote_url.removeprefix("http://").rstrip("/")),
    )
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    # Safari before 15.4 does not count a WebSocket as 'self'.
    policy = (
        f"{_POLICY}; script-src 'sha256-{digest}'; img-src 'self' data:; connect-src 'self' ws:"
    )
    return File("text/html; charset=utf-8", page.encode(), policy)


def _read(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")
