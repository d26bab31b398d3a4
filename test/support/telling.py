"""Stories written in a test, read with the shipped words."""

import functools

from pref_learning.common.language import Language
from pref_learning.labels.text.lexicon import Lexicon
from pref_learning.labels.text.story import read_story
from pref_learning.motion.library import load_library

MOTIONS = {
    "wave": ["wave_left", "wave_right"],
    "bird": ["flap"],
    "applause": ["invite_applause"],
}


@functools.cache
def shipped_library():
    return load_library()


@functools.cache
def shipped_lexicon(language="en", style="story"):
    return Lexicon(shipped_library().words_for(language, style), Language(language))


def cued(sentence, language="en", style="story"):
    """The labels that one sentence cues, as words."""
    return " ".join(match.label for match in shipped_lexicon(language, style).find(sentence))


def tell(folder, content, *, name="story.txt", words=None, **options):
    """The script of a file with this text, or these bytes."""
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    words = shipped_library().words if words is None else words
    return read_story(path, words, **{"motions": MOTIONS, **options})


def texts(script):
    return [passage.text for passage in script.passages]


def cues(script):
    return [cue for passage in script.passages for cue in passage.cues]


def labels(script):
    return [cue.label for cue in cues(script)]
