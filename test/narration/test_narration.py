import numpy as np
import pytest
from support.telling import tell

from pref_learning.labels.script import Cue, Passage, Sentence
from pref_learning.narration.narration import Narration, captions
from pref_learning.narration.prepared import prepare
from pref_learning.narration.voices import Captions


def test_a_pause_delays_its_own_word_and_all_that_follows():
    narration = Narration(4.0, (0.0, 1.0, 3.0), (0.0, 2.0), pausable=True)
    paused = narration.with_pauses([(1.0 + 1e-7, 0.5), (0.0, 0.25)])
    assert paused == Narration(4.75, (0.25, 1.75, 3.75), (0.25, 2.75), pausable=True)
    assert paused.samples is None
    assert narration.with_pauses([]) == narration


@pytest.mark.parametrize("channels", [(), (2,)])
def test_silence_goes_into_the_sound_without_a_click(channels):
    samples = np.ones((16_000, *channels), np.float32)
    paused = Narration(2.0, (1.0,), (), True, samples, 8000).with_pauses([(1.0, 0.5)])
    assert paused.samples.shape == (20_000, *channels)
    assert not paused.samples[8000:12_000].any()
    assert paused.samples[:7900].min() == paused.samples[12_100:].min() == 1
    assert np.abs(np.diff(paused.samples, axis=0)).max() < 0.03
    assert samples.min() == 1


def test_each_move_of_a_dance_is_in_the_caption_of_its_own_phrase():
    text, cues, sentences = "Rag: joyful, calm", [], []
    for phrase, mood in enumerate(["joyful", "calm", "joyful", "calm"]):
        start = 20.0 + 8 * phrase
        sentences.append(Sentence(text.index(mood), len(mood), start, start + 8))
        for time in (start, start + 4):
            beats = tuple(time + np.arange(9) / 2)
            cues.append(Cue(mood, mood, time, text.index(mood), beats=beats))
    passage = Passage("", text, 20.0, 52.0, tuple(cues), tuple(sentences))
    found = captions(passage, prepare(Captions(), passage).narration.with_pauses([(0.0, 1.0)]))
    assert [(c.text, c.start, c.position, c.tempo) for c in found] == [
        ("joyful", 1, 20, 120),
        ("calm", 9, 28, 120),
        ("joyful", 17, 36, 120),
        ("calm", 25, 44, 120),
    ]
    for caption in found:
        assert [(cue.label, cue.offset, cue.length, cue.time) for cue in caption.cues] == [
            (caption.text, 0, len(caption.text), time) for time in (0, 4)
        ]
        assert not caption.word_times


def test_a_caption_times_every_word_and_a_pause_delays_those_after_it(tmp_path):
    text = "It was dark. So {pause 2} she waved at them."
    (passage,) = tell(tmp_path, text, rate_every="story").passages
    narration = prepare(Captions(), passage).narration
    _, plain = captions(passage, narration)
    _, paused = captions(passage, narration.with_pauses([(narration.cue_times[-1], 0.5)]))
    assert [plain.text[at] for at in plain.word_offsets] == list("Sswat")
    assert plain.word_times[1] - plain.word_times[0] > 2
    assert plain.word_times[2] == pytest.approx(plain.cues[-1].time)
    assert np.subtract(paused.word_times, plain.word_times) == pytest.approx([0, 0, 0.5, 0.5, 0.5])
