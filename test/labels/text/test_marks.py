import pytest
from support.telling import cues, labels, tell, texts

from pref_learning.errors import InputError
from pref_learning.labels.script import Rest

INVITATION = "If you liked that, please clap!"


@pytest.mark.parametrize(
    ("typed", "told", "cued"),
    [
        ("He {wave} stayed.", "He stayed.", [("wave", "stayed", "")]),
        ("He {Wave}stayed.", "He stayed.", [("wave", "stayed", "")]),
        ("He{wave} stayed.", "He stayed.", [("wave", "He", "")]),
        ("He stayed {wave}.", "He stayed.", [("wave", "stayed", "")]),
        ("{wave} He stayed.", "He stayed.", [("wave", "He", "")]),
        ("{wave}\n\nHe stayed.", "He stayed.", [("wave", "He", "")]),
        ('"{wave} Go!"', '"Go!"', [("wave", "Go", "")]),
        ("He {bird} ran.", "He ran.", [("bird", "ran", "")]),
        (
            "He did not {wave} wave.",
            "He did not wave.",
            [("wave", "wave", "")],
        ),
        ("He {wave:\nwave_left} _waved_.", "He waved.", [("wave", "waved", "wave_left")]),
        ("He {-} waved and ran.", "He waved and ran.", [("run", "ran", "")]),
        ("He {-}took to his heels.", "He took to his heels.", []),
        ("He meant \\{this\\}.", "He meant {this}.", []),
    ],
)
def test_marks_decide_the_cues_and_are_never_told(tmp_path, typed, told, cued):
    script = tell(tmp_path, typed)
    assert texts(script) == [told]
    assert [(cue.label, cue.word, cue.motion) for cue in cues(script)] == cued


@pytest.mark.parametrize(
    ("mark", "seconds"),
    [
        ("{pause}", 1),
        ("{pause 2.5}", 2.5),
        ("{pause: 2 s}", 2),
        ("{pause 0,5}", 0.5),
        ("[pause]", 1),
    ],
)
def test_a_pause_delays_what_follows(tmp_path, mark, seconds):
    (plain,) = tell(tmp_path, "He waved and ran.").passages
    (paused,) = tell(tmp_path, f"He waved and {mark} ran.").passages
    assert paused.text == plain.text
    assert paused.rests == (Rest(plain.text.index("ran"), seconds),)
    assert paused.cues[0] == plain.cues[0]
    assert paused.cues[1].time == pytest.approx(plain.cues[1].time + seconds)
    assert paused.end == pytest.approx(plain.end + seconds)


@pytest.mark.parametrize(
    "story",
    [
        "He waved. {applause} He ran. He hid.",
        "He waved.{applause}He ran. He hid.",
        "He waved {applause}. He ran. He hid.",
        "He waved.\n{APPLAUSE}\nHe ran. He hid.",
        "He waved.\n\n[Applause]\n\n{applause}\n\nHe ran. He hid.",
        "{applause}\n\nHe waved.\n\n{applause} He ran. He hid.",
    ],
)
def test_an_applause_mark_invites_and_ends_the_rated_passage(tmp_path, story):
    script = tell(tmp_path, story, rate_every="mark")
    assert texts(script) == [f"He waved. {INVITATION}", "He ran. He hid."]
    assert [passage.rated for passage in script.passages] == [True, False]
    invitation = script.passages[0].cues[-1]
    assert (invitation.motion, invitation.word) == ("invite_applause", "clap")
    assert [cue.learned for cue in cues(script)] == [True, False, True, True]
    assert texts(tell(tmp_path, story)) == ["He waved.", "He ran.", "He hid."]


def test_a_library_without_the_gesture_still_invites_in_the_language(tmp_path):
    script = tell(tmp_path, "Fin. {applause}", rate_every="mark", motions={}, language="fr")
    assert texts(script) == ["Fin. Si cela vous a plu, applaudissez!"]
    assert labels(script) == []


@pytest.mark.parametrize(
    ("mark", "cause"),
    [
        ("{wavee}", "names no label.*did you mean wave"),
        ("{gryphon}", "names no label.*applause, bird, wave"),
        ("{wave: flap}", "names no motion of wave.*wave_left, wave_right"),
        ("{wave, bird}", "cannot be read; write {wave}"),
        ("{applause", "cannot be read; write {applause}"),
        ("{pause long}", "needs a number of seconds"),
        ("{pause -1}", "needs a number of seconds"),
        ("{pause nan}", "needs a number of seconds"),
        ("{pause 500}", "up to 30"),
    ],
)
def test_a_wrong_mark_names_its_line(tmp_path, mark, cause):
    with pytest.raises(InputError, match=rf"story\.txt, line 3: the mark .*{cause}"):
        tell(tmp_path, f"He ran.\n\nHe {mark} stayed.")


def test_marks_survive_autocorrect_and_doubled_braces(tmp_path):
    script = tell(tmp_path, "He {\u2013} ran and {{wave}} stayed.")
    assert (texts(script), labels(script)) == (["He ran and stayed."], ["wave"])
