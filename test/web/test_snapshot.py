import pickle
import random
from dataclasses import replace

from pref_learning.narration.narration import Caption, SpokenCue
from pref_learning.planning.requests import PlayedGesture
from pref_learning.show.status import OperatorState, Status
from pref_learning.web.snapshot import ShowClock, ShowSnapshot, timed_words

CAPTION = Caption(0.0, 1.6, "“Go!” she waved.", (SpokenCue("wave", 10, 5, 1.0),))


def test_words_add_up_to_the_caption_with_or_without_their_times():
    spoken = replace(CAPTION, word_offsets=(1, 6, 10), word_times=(0.1, 0.9, 1.2))
    assert timed_words(spoken) == [("“Go!” ", 0.1, ""), ("she ", 0.9, ""), ("waved.", 1.2, "wave")]
    assert timed_words(CAPTION) == [("“Go!” ", 0.0, ""), ("she ", 0.6, ""), ("waved.", 1.0, "wave")]


def test_the_sentence_stays_whole_and_keeps_every_cue_however_they_lie():
    rng = random.Random(1)
    for _ in range(200):
        cues = tuple(SpokenCue("any", rng.randrange(25), rng.randrange(8), 0.0) for _ in range(4))
        texts, _, labels = zip(*timed_words(replace(CAPTION, cues=cues)), strict=True)
        assert ("".join(texts), " ".join(labels).count("any")) == (CAPTION.text, 4)


def test_a_dance_is_captioned_with_the_mood_that_is_played():
    show = ShowSnapshot()
    show.take(Caption(0.0, 9.0, "fierce", tempo=120.0))
    assert show.spoken_words == []
    show.take(OperatorState(playing=PlayedGesture("joyful", "joyful_clap", 0, 0, 1, 1)))
    assert show.spoken_words == [("joyful", 0.0, "joyful")]


def test_a_deadline_follows_the_shows_clock_and_not_the_last_message():
    now = 0.0
    show = ShowSnapshot(lambda: now)
    show.take(ShowClock(1000.0))
    now += 15
    show.take(Status("listening", goal="rehearse"))
    assert (show.seconds_until(1030.0), show.seconds_until(0.0)) == (15.0, 0.0)


def test_a_long_day_takes_no_more_room_than_an_hour():
    show, sizes = ShowSnapshot(), []
    for count in (200, 5000):
        for number in range(count):
            show.take(Status(performance_id=str(number)))
            show.version(Status)
        sizes.append(len(pickle.dumps(show)))
    assert sizes[1] < 1.1 * sizes[0]
