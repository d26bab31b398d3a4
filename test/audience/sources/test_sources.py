import shutil

import numpy as np
import pytest
import soundfile
from support.sounds import applause, at_level, recordings, response, room

from pref_learning.audience.simulated.applause import RATE
from pref_learning.audience.sources.applause import stream_for
from pref_learning.audience.sources.source import ListenRequest, Score, create_source
from pref_learning.audio.microphone import Chunk
from pref_learning.errors import InputError
from pref_learning.settings import Settings


class Sensor:
    """Holds a source as the node does, and keeps what it says."""

    def __init__(self, audience="microphone", **settings):
        self.ratings, self.warnings = [], []
        self.finish, self.warn = self.ratings.append, self.warnings.append
        settings = Settings(audience=audience, microphone="topic", **settings)
        self.source = create_source(settings, self)

    def subscribe_audio(self, receive):
        self.receive = receive

    subscribe_scores = subscribe_audio

    def hear(self, sound, dropped=0.0):
        frames = sound.reshape(len(sound), -1)
        for start in range(0, len(frames), RATE // 10):
            self.receive(Chunk(frames[start : start + RATE // 10], RATE, 1, dropped))
            dropped = 0.0

    def rate(self, before, after, **times):
        self.hear(before)
        self.source.listen(ListenRequest("one", **times))
        self.hear(after)
        return self.ratings[-1]


def test_a_window_that_opens_late_gives_no_rating():
    rating = Sensor().rate(room(6), room(5), since_ended=15.0)
    assert (rating.value, rating.reason) == (None, "listening began 15 s after the performance")


def test_a_short_delay_loses_no_applause():
    before = np.concatenate([room(5), applause(0.5), room(0.5)])
    assert Sensor().rate(before, room(5), since_ended=3.0).value == pytest.approx(50, rel=0.1)


def test_a_stream_that_began_after_the_applause_gives_no_rating():
    rating = Sensor().rate(room(0.5), room(5), since_ended=3.0)
    assert (rating.value, rating.reason) == (None, "2.5 s of sound was lost")


def test_a_stream_that_begins_while_the_request_waits_gives_no_rating():
    sensor = Sensor()
    sensor.source.listen(ListenRequest("one", since_ended=0.1))
    for _ in range(30):
        sensor.source.tick()
    sensor.hear(room(5))
    (rating,) = sensor.ratings
    assert (rating.value, rating.reason) == (None, "1.5 s of sound was lost")


def test_a_request_that_comes_twice_does_not_rate_the_quiet_after_the_applause():
    sensor = Sensor()
    sensor.hear(np.concatenate([room(5), applause(0.5), room(0.5)]))
    sensor.source.listen(ListenRequest("one", since_ended=3.0))
    sensor.source.cancel()
    assert sensor.rate(room(0.1), room(5), since_ended=3.1).value is None


def test_sound_lost_during_the_invitation_gives_no_rating():
    sensor = Sensor()
    sensor.hear(room(5))
    sensor.hear(room(1), dropped=2.0)
    assert "lost" in sensor.rate(room(1), room(5), since_invited=3.0).reason


def test_the_simulated_crowd_waits_however_late_the_window():
    rating = Sensor("simulated").rate(room(2), response(0.5), since_ended=15.0)
    assert rating.value == pytest.approx(50, rel=0.1)


def test_the_window_opens_for_a_simulated_crowd_that_has_long_been_waiting():
    sensor = Sensor("simulated")
    sensor.receive(Chunk(room(2)[:, None], RATE, stream_for("one")))
    for _ in range(100):
        sensor.source.tick()
    sensor.source.listen(ListenRequest("one"))
    assert sensor.source.meter().performance_id == "one"


def test_kept_audio_begins_with_the_invitation(tmp_path):
    sensor = Sensor(keep_audio=str(tmp_path))
    sensor.rate(room(5), room(5), since_invited=2.0)
    sensor.source.close()
    assert soundfile.info(tmp_path / "one.wav").duration == pytest.approx(2 + 3, abs=0.3)


def test_audio_that_cannot_be_kept_costs_only_a_warning(tmp_path):
    sensor = Sensor(keep_audio=str(tmp_path / "gone"))
    shutil.rmtree(tmp_path / "gone")
    assert sensor.rate(room(2), response(0.9)).value == pytest.approx(90, rel=0.1)
    sensor.source.close()
    (warning,) = sensor.warnings
    assert "one.wav: the sound was not kept" in warning


def test_an_arrays_playback_channel_can_be_left_out(real_data):
    (speech, *_) = recordings(real_data, "speech").values()
    raw = np.concatenate([room(2), response(0.5)])[: 8 * RATE] / 10
    array = np.column_stack([10 * raw, raw, raw, raw, raw, at_level(speech, -12)])
    rating = Sensor(microphone_channels="2-5").rate(array[: 2 * RATE], array[2 * RATE :])
    assert rating.value == pytest.approx(5, rel=0.1)


@pytest.mark.parametrize(
    ("channels", "cause"),
    [("0", "count from 1"), ("5-2", "count from 1"), ("left", "count from 1"), ("3", "only 1")],
)
def test_wrong_channels_are_refused(channels, cause):
    with pytest.raises(InputError, match=cause):
        Sensor(microphone_channels=channels).hear(room(1))


def test_a_score_counts_only_for_its_own_performance():
    sensor = Sensor("manual")
    sensor.receive(Score(3.0, performance_id="one"))
    sensor.source.listen(ListenRequest("one"))
    sensor.source.listen(ListenRequest("two"))
    for score in (Score(4.0, performance_id="one"), Score(np.nan), Score(5.0)):
        sensor.receive(score)
    assert [rating.value for rating in sensor.ratings] == [3.0, 5.0]
    assert len(sensor.warnings) == 2
