import pytest
from support.telling import labels, tell, texts

SAID = ["Welcome to our lab.", "My first idea is simple.", "Thank you."]
PLAY = ["A wolf came.", "Open the door!", "Never.", "Please.", "Go home."]


@pytest.mark.parametrize(
    "form",
    [
        "00:04\n{} (Laughter)\n\n00:11\n{}\n\n[Audience applause]\n\n[00:00:19] Speaker 2: {}",
        "0:00\n{}\n0:03\n[Music]\n0:05\n{}\n1:02:07\n{}",
        "Ann Lee  0:03\n{}\n\nSpeaker 2  0:10\n{}\n\nAnn Lee  0:15\n{}",
        "Ann Lee (00:03):\n{}\n\nBob (00:10):\n{} [inaudible 00:12]\n\nAnn Lee (00:15):\n{}",
        "[00:00.000 --> 00:02.000] {}\n[00:02.000 --> 00:04.000] {}\n[00:04.000 --> 00:05.000] {}",
        "**Ann:** {}\n\n**Tom**: {} *(laughs)*\n\n**Ann:** {}",
        "* **Speaker: Ann Lee**\n* **Video: [https://a.org](https://a.org)**\n\n{} {} {}",
        "[Time 0:00:00]\n\n```\nslide: Our lab\n```\n\n{} {}\n\n[Time 0:00:50]\n\n{}",
        "Audience member: {}\nAnn Lee: {}\nAudience member: {}",
        ">> {}\n>> ANN LEE: {}\n>> {}",
        "https://example.org/talks/1\n\n{} (Laughter and applause) {}\n\n(Applause)\n\n{}",
        "00:00:01 Ann: {} #00:00:04-2#\n00:00:05 Tom: {} https://example.org/a\n00:00:09 Ann: {}",
    ],
)
def test_only_what_was_said_in_a_transcript_is_told(tmp_path, form):
    script = tell(tmp_path, form.format(*SAID))
    assert texts(script) == SAID
    assert script.title == "story"
    assert script.left_out


@pytest.mark.parametrize(
    "form",
    [
        "NARRATOR: {}\nWOLF: {}\nGOAT (whispering): {}\nWOLF: (He knocks\ntwice.) {}\nGOAT: {}",
        "Narrator: {}\nWolf: {}\nGoat: {}\n[The wolf cries.]\nWolf: {}\nGoat: {}",
        "NARRATOR.\n{}\n\nWOLF.\n{}\n\nGOAT.\n{}\n\nWOLF.\n[_Aside._] {}\n\nGOAT.\n{}",
        "NARRATOR. {}\n\nWOLF. {}\n\nGOAT (crying). {}\n\nWOLF. {}\n\nGOAT. {}",
        "  NARRATOR\n{}\n\n  WOLF\n{}\n\n  GOAT\n  (whispering)\n{}\n\n  WOLF\n{}\n\n  GOAT\n{}",
    ],
)
def test_a_plays_names_and_directions_are_not_told_and_cue_nothing(tmp_path, form):
    words = {"beast": ["wolf", "goat"], "cry": ["cry", "whisper"]}
    script = tell(tmp_path, "# The Mill\n\n" + form.format(*PLAY), words=words)
    assert texts(script) == PLAY
    assert labels(script) == ["beast"]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Peter (the youngest) ran.", "Moral: Be kind."],
        ["Listen: it rains.", "Remember: take a coat (a red one)."],
        ["10:30 came and went.", "At 11:00 he left (he was tired)."],
        ["She loved it (and the music was very loud).", "Tom: that was his name."],
    ],
)
def test_a_story_keeps_its_colons_and_brackets(tmp_path, sentences):
    assert texts(tell(tmp_path, "\n\n".join(sentences))) == sentences


def test_marks_and_links_work_in_a_play(tmp_path):
    play = "ANN: {wave} See [my page](https://example.org). [pause 2]\nTOM: Yes. [applause]"
    script = tell(tmp_path, play, words={"wave": []})
    assert texts(script) == ["See my page.", "Yes."]
    assert labels(script) == ["wave"]
    assert script.passages[0].rests[0].duration == 2


def test_names_and_sounds_can_be_kept(tmp_path):
    play = "ANN: Hello (softly) there.\nTOM: Yes."
    assert texts(tell(tmp_path, play, keep=["speakers"])) == ["ANN: Hello there.", "TOM: Yes."]
    assert texts(tell(tmp_path, play, keep=["sounds"])) == ["Hello (softly) there.", "Yes."]
