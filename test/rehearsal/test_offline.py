import numpy as np
import pytest
from support.robots import humanoid
from support.telling import shipped_library, tell

from pref_learning.labels.text.words import WORD
from pref_learning.narration.speech import Speech, Utterance
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.offline import compose_script


class Ticker:
    """Says each word in half a second, whatever its length."""

    rate = 1000

    def say(self, sentence):
        offsets = [word.start() for word in WORD.finditer(sentence)]
        return Utterance(
            np.ones(500 * len(offsets), np.float32), offsets, np.arange(len(offsets)) / 2
        )


def test_a_script_is_composed_to_its_voice_and_each_passage_runs_on(tmp_path):
    script = tell(tmp_path, "Hello, and here we all are again. So in a bit we go on to it.")
    robot, choices = humanoid(), Choices(shipped_library(), rankings={"wave": ["wave_high"]})
    first, second = compose_script(script, choices, robot, voice=Speech(Ticker(), 150), seed=1)
    (stroke,), (caption,) = first.planned.plan.strokes, first.captions
    sound_starts = np.flatnonzero(first.narration.samples)[0] / first.narration.rate
    assert stroke.motion == "wave_high"
    assert (sound_starts, caption.start) == pytest.approx((stroke.time, stroke.time), abs=0.01)
    assert caption.word_times == pytest.approx(np.arange(7) / 2, abs=0.01)
    before, after = (each.planned.plan.trajectory for each in (first, second))
    assert before.duration >= first.narration.duration - 0.001
    np.testing.assert_array_equal(before.positions[-1], after.positions[0])
    assert np.abs(after.positions[0] - robot.rest).max() > 0.3
    np.testing.assert_allclose(after.positions[-1], robot.rest)
