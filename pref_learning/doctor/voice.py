"""Whether the story would be heard. The speaker is opened, but nothing is played."""

from collections.abc import Iterator
from contextlib import closing

from pref_learning.audio.speaker import open_speaker
from pref_learning.doctor.finding import Finding, failure, ok, skipped, warning
from pref_learning.labels.script import Script
from pref_learning.narration.piper import Piper
from pref_learning.narration.speech import Speech
from pref_learning.narration.voices import Captions, open_voice
from pref_learning.settings import Settings


def check_voice(settings: Settings, script: Script | None) -> Iterator[Finding]:
    """Open the voice as a show would, narrate the shortest passage, and open the speaker."""
    if settings.voice == "none":
        yield ok("captions only, as asked")
        return
    if settings.voice == "robot":
        yield skipped("the robot's own voice cannot be tried without waking it")
        return
    voice = open_voice(settings, patience=None)
    if isinstance(voice, Captions):
        # Captions will do for a simulation, but not for a room of people or a voice asked for.
        is_needed = settings.is_live or settings.voice != "auto"
        remedy = "Provide what is missing, or choose captions with --voice none."
        yield (failure if is_needed else warning)(voice.notice, remedy)
        return
    is_piper = isinstance(voice, Speech) and isinstance(voice.synthesiser, Piper)
    if settings.voice == "piper" and isinstance(voice, Speech) and not is_piper:
        yield failure(voice.notice, "Provide what is missing, or choose --voice espeak.")
        return
    if voice.notice:
        yield warning(voice.notice, "See docs/shows.md for the other voices.")
    if script and script.passages:
        voice.narrate(min(script.passages, key=lambda passage: passage.end - passage.start))
    if problem := _speaker_problem(settings):
        yield failure(problem, "Close whatever holds the device, or choose another --speaker.")
        return
    source = "the recording"
    if isinstance(voice, Speech):
        source = "Piper" if is_piper else "espeak-ng"
    yield ok(f"{source} is ready, and {settings.speaker or 'the default speaker'} opens")


def _speaker_problem(settings: Settings) -> str:
    speaker = open_speaker(settings)
    if speaker is None:
        return "the speaker has gone"
    with closing(speaker):
        return speaker.problem
