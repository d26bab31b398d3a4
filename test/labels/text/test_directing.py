"""The marks that direct a telling: a gesture's hold, size and tempo, moods, and waits."""

import pytest
from support.telling import cues, labels, tell, texts

from pref_learning.errors import InputError
from pref_learning.labels.script import Direction
from pref_learning.labels.text.prosody import clauses
from pref_learning.labels.text.word_times import estimated_words

WORDS = {"wave": ["wave"], "bird": ["bird"], "cry": ["cry"], "laugh": ["laugh"]}


def moods(script):
    return [[clause.mood for clause in clauses(p, estimated_words(p))] for p in script.passages]


@pytest.mark.parametrize(
    ("mark", "motion", "direction"),
    [
        ("{wave}", "", Direction()),
        ("{wave hold=2 size=1.2 tempo=0.8}", "", Direction(2, 1.2, 0.8)),
        ("{wave: wave_left tempo=.5 hold=1}", "wave_left", Direction(1, None, 0.5)),
        ("{Wave, Hold = 2.5 s, size=1,5}", "", Direction(2.5, 1.5)),
        ("{wave\nhold 3}", "", Direction(3)),
    ],
)
def test_a_mark_directs_its_gesture(tmp_path, mark, motion, direction):
    script = tell(tmp_path, f"The bird {mark} left.", words=WORDS)
    unmarked, marked = cues(script)
    assert texts(script) == ["The bird left."]
    assert unmarked.direction is None
    assert (marked.motion, marked.direction, marked.learned) == (motion, direction, True)


@pytest.mark.parametrize(
    ("mark", "cause"),
    [
        ("{wave hold=-1}", "from 0 to 30 after hold="),
        ("{wave size=0}", "from 0.1 to 2 after size="),
        ("{wave size=nan}", "after size="),
        ("{wave tempo=fast}", "after tempo="),
        ("{wave hold=}", "after hold="),
        ("{wave size=1 size=2}", "gives size twice"),
        ("{wave speed=2}", "takes hold=, size= and tempo="),
        ("{wave speed=2 hold=1}", "takes hold=, size= and tempo="),
        ("{wave hold=1 speed=2}", "takes hold=, size= and tempo="),
        ("{wavee hold=1}", "did you mean wave"),
        ("{mood grumpy}", "names no mood; use sad, happy, afraid, angry"),
        ("{mood}", "names no mood"),
        ("{wait 3}", "for a silence, write {pause 3}"),
        ("{wait", "cannot be read"),
    ],
)
def test_a_wrong_direction_names_its_line(tmp_path, mark, cause):
    with pytest.raises(InputError, match=rf"line 3: the mark .*{cause}"):
        tell(tmp_path, f"He ran.\n\nHe {mark} left.", words=WORDS)


def test_several_marks_on_one_word_all_count(tmp_path):
    assert labels(tell(tmp_path, "Goodbye {wave} {bird}.", words=WORDS)) == ["wave", "bird"]


def test_speech_goes_on_while_a_pose_is_held(tmp_path):
    script = tell(tmp_path, "Hands {wave hold=1.5} up. Keep them there. Thank you.", words=WORDS)
    assert texts(script) == ["Hands up. Keep them there.", "Thank you."]


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        ("He cried. He left.", [["sad"], [""]]),
        ("He did not cry. He laughed, and left.", [[""], ["happy", "happy"]]),
        ("He laughed and cried.", [[""]]),
        ("{mood sad} He laughed.\n\nHe left. {mood -} He laughed.", [["sad"], ["sad"], ["happy"]]),
        ("{Mood: Angry}\n\nHe left. {mood \u2013}\n\nHe sat.", [["angry"], [""]]),
        ("He sat until {mood afraid} it came. He left.", [["", "afraid"], ["afraid"]]),
    ],
)
def test_a_mood_lasts_for_its_sentence_or_until_the_next_mark(tmp_path, story, expected):
    assert moods(tell(tmp_path, story, words=WORDS)) == expected
    (whole,) = moods(tell(tmp_path, story, words=WORDS, rate_every="story"))
    assert whole == [mood for sentence in expected for mood in sentence]


def test_a_mood_sets_the_pace(tmp_path):
    sad, plain, afraid = (
        tell(tmp_path, f"{{mood {mood}}} It was a Tuesday.", words=WORDS).passages[0].end
        for mood in ("sad", "-", "afraid")
    )
    assert sad > 1.15 * plain > 1.25 * afraid


@pytest.mark.parametrize("rate_every", ["sentence", "paragraph", "mark", "story"])
@pytest.mark.parametrize(
    ("story", "parts"),
    [
        ("Who knows? {wait} I do.", ["Who knows?", "I do."]),
        ("Who knows? {wait}\n\nI do.", ["Who knows?", "I do."]),
        ("Who knows?\n\n{WAIT}\n\nI do.", ["Who knows?", "I do."]),
        ('Who knows? "{wait} I do."', ["Who knows?", '"I do."']),
        ("The answer is {wait} seven.", ["The answer is", "seven."]),
    ],
)
def test_a_wait_ends_its_passage(tmp_path, story, parts, rate_every):
    script = tell(tmp_path, story, words=WORDS, rate_every=rate_every)
    assert texts(script) == parts
    assert [(p.waits_before, p.waits_after) for p in script.passages] == [
        (False, True),
        (False, False),
    ]


def test_a_wait_asks_for_no_applause_and_follows_any_that_is_asked_for(tmp_path):
    story = "{wait} Who? {wait} Me. {wait} {applause}"
    script = tell(tmp_path, story, words=WORDS, rate_every="mark")
    assert [(p.waits_before, p.rated, p.waits_after) for p in script.passages] == [
        (True, False, True),
        (False, True, True),
    ]
