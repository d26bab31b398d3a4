import numpy as np
import pytest

from pref_learning.audio import tune
from pref_learning.errors import InputError
from pref_learning.labels.music.reading import read_music
from pref_learning.labels.music.shipped import shipped_tune
from pref_learning.motion.library import load_library
from pref_learning.settings import Settings


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_the_tune_is_written_once(cache):
    path = shipped_tune()
    written = path.stat()
    assert shipped_tune() == path
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == (written.st_ino, written.st_mtime_ns)
    assert list(cache.glob("*/*/*")) == [path]


def test_an_interrupted_write_leaves_nothing(cache, monkeypatch):
    def interrupted(path):
        path.write_bytes(b"RIFF")
        raise KeyboardInterrupt

    monkeypatch.setattr(tune, "write_tune", interrupted)
    with pytest.raises(KeyboardInterrupt):
        shipped_tune()
    assert not list(cache.glob("*/*/*"))


def test_a_cache_that_cannot_be_written_is_explained(cache):
    cache.touch()
    with pytest.raises(InputError, match="XDG_CACHE_HOME"):
        shipped_tune()


def test_the_tune_is_heard_as_it_was_scored():
    script = read_music(Settings(story=str(shipped_tune())), load_library())
    (passage,) = script.passages
    captions = [passage.text[each.offset :][: each.length] for each in passage.sentences]
    assert captions == ["calm", "joyful", "fierce", "joyful"]
    assert [len(cue.beats) for cue in passage.cues] == [9] * 8
    scored = tune.FIRST_BEAT + np.arange(65) * 60 / tune.TEMPO
    assert script.beats == pytest.approx(scored, abs=0.015)
    assert script.notes == ()
