"""Finding a Piper voice on this machine, and downloading a named one from Hugging Face.

As a program, it downloads the default voice if it can.
"""

import re
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from pathlib import Path
from typing import TypeVar

from pref_learning.common.language import Language
from pref_learning.errors import InputError, MissingDependencyError, UserError
from pref_learning.settings import Settings

NO_EXTRA = "the piper extra is not installed (pip install 'piper-tts[alignment]' huggingface-hub)"

_REPOSITORY = "rhasspy/piper-voices"
_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]{2,3})_[A-Z]{2})-(?P<speaker>\w+)-(?P<size>\w+)")
_ANSWER_WITHIN = 8.0
"""Seconds. The hub's client would retry a dead network for minutes."""

Result = TypeVar("Result")


def chosen_voice(settings: Settings) -> str:
    """The name or file of the voice that the user chose, or else the one for the language."""
    if settings.piper_voice:
        return settings.piper_voice
    language = Language.parse(settings.language)
    voices: list[str] = language.read("speech.yaml").get("piper_voices", [])
    if not voices:
        raise MissingDependencyError(
            f"no Piper voice is listed for the language {language.code}; "
            "name one with --piper-voice"
        )
    locale = settings.language.strip().lower().replace("-", "_")
    return next((voice for voice in voices if voice.lower().startswith(f"{locale}-")), voices[0])


def named_language(voice: str) -> str:
    """The language in a voice's name. A file's is not known until it is loaded."""
    return match["language"] if (match := _NAME.fullmatch(voice)) else ""


def local_model(voice: str) -> Path | None:
    """The .onnx file of a path or a name. None if it is yet to be downloaded. Uses no network."""
    if not _NAME.fullmatch(voice):
        if not (path := Path(voice).expanduser()).is_file():
            raise InputError(
                f"piper_voice is {voice!r}; use a name such as en_US-ljspeech-medium, "
                "or an .onnx file"
            )
        return path
    try:
        from huggingface_hub import try_to_load_from_cache
    except ImportError as error:
        raise MissingDependencyError(NO_EXTRA) from error
    config, model = (try_to_load_from_cache(_REPOSITORY, file) for file in _files(voice))
    return Path(model) if isinstance(config, str) and isinstance(model, str) else None


def require_hub(voice: str) -> None:
    """Raise within a few seconds, unless Hugging Face answers that it has this voice."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    address = hf_hub_url(_REPOSITORY, _files(voice)[0])
    answer = _in_background(lambda: get_hf_file_metadata(address), voice)
    if not wait([answer], _ANSWER_WITHIN).done:
        raise _not_downloaded(voice)
    answer.result()


def start_download(voice: str) -> "Future[Path]":
    """The .onnx file to come."""
    from huggingface_hub import hf_hub_download

    def download() -> Path:
        _, model = (hf_hub_download(_REPOSITORY, file) for file in _files(voice))
        return Path(model)

    return _in_background(download, voice)


def _files(voice: str) -> tuple[str, str]:
    stem = _NAME.sub(r"\g<language>/\g<locale>/\g<speaker>/\g<size>/\g<0>", voice)
    return f"{stem}.onnx.json", f"{stem}.onnx"


def _in_background(request: Callable[[], Result], voice: str) -> "Future[Result]":
    """On a daemon thread, since an executor's would keep the process alive until it ended."""
    from huggingface_hub.errors import RemoteEntryNotFoundError

    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(request())
        except RemoteEntryNotFoundError:
            future.set_exception(
                InputError(f"{_REPOSITORY} on Hugging Face has no voice {voice!r}")
            )
        except Exception:  # The hub, its HTTP client and the disk each have their own.
            future.set_exception(_not_downloaded(voice))

    threading.Thread(target=run, name="voice download", daemon=True).start()
    return future


def _not_downloaded(voice: str) -> MissingDependencyError:
    return MissingDependencyError(f"Piper's voice {voice} could not be downloaded")


if __name__ == "__main__":
    try:
        default = chosen_voice(Settings())
        if not local_model(default):
            require_hub(default)
            start_download(default).result()
    except UserError as error:
        print(f"Going on without a natural voice: {error}.")
