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
        "Ann started transcription\n\nLee, Ann (Lab)  0:15\n{}\n\nJan de Vries  1:02:25\n{} {}",
        "[Ann Lee] 10:02:11\n{}\n\n[Tom Fox] 10:02:15\n{}\n\n[Ann Lee] 10:02:19\n{}",
        "Speaker 1  0:01\n{}\n\nSpeaker 2  0:05\n{} {}\n\nTranscribed by https://example.org",
        "Transcript\n0:00\n0 seconds\n{}\n0:04\n4 seconds\n{}\n1:04\n1 minute, 4 seconds\n{}",
        "0:000 seconds{}\n0:044 seconds{}\n1:041 minute, 4 seconds{}",
        "**Ann \\- Lab:** {} \\[laughs\\]\n\n**Tom:** {}\n\n**Ann \\- Lab:** {}",
        "Ann: {}\nbob: [sighs]\nAnn: {}\nbob: {}\n\n### Transcription ended after 00:28:51",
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
        "Wolf. {}\n\nMrs. Goat. {}\n\n[Enter the miller.\n\nWolf. [Aside.] {}\n\nMrs. Goat. {} {}",
        "WOLF  {}\n\nGOAT\n{}\n\nWOLF, [to Goat]  {}\n\nGOAT  {} {}",
        "FIRST WOLF. {}\n\nGOAT. {}\n\nFIRST WOLF. {}\n\nGOAT. {} {}",
        "Big Wolf - {}\n\nGoat - {}\n\nBig Wolf - {}\n\nGoat - {} {}",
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
        ["Hello.", "Goodbye.", "The fox came back.", "Hello.", "Goodbye.", *PLAY],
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


def test_a_meetings_date_and_length_are_not_told(tmp_path):
    head = "Lab Meeting\n\nJune 3, 2026, 4:00PM\n\n1h 1m 6s\n\n"
    script = tell(tmp_path, head + "Ann Lee  0:03\n{}\n\nTom Fox  0:10\n{} {}".format(*SAID))
    assert (script.title, texts(script)) == ("Lab Meeting", SAID)


def test_a_play_from_project_gutenberg_or_an_ebook_as_a_page(tmp_path):
    row = '<tr><td epub:type="z3998:persona">{}</td><td><p>{} {}</p></td></tr>'
    aside = '<i epub:type="z3998:stage-direction">He cries.</i>'
    rows = "".join(row.format(["Wolf", "Goat"][n % 2], line, aside) for n, line in enumerate(PLAY))
    start = "<pre>Anyone may copy this.\n\n***START OF THE PROJECT GUTENBERG EBOOK MILL***</pre>"
    end = "<p>***END OF THE PROJECT GUTENBERG EBOOK MILL***</p><p>Please give.</p>"
    assert texts(tell(tmp_path, f"<html>{start}<table>{rows}</table>{end}</html>")) == PLAY
