import pytest
from support.telling import labels, tell, texts

from pref_learning.labels.text.story import read_story


@pytest.mark.parametrize(
    "top",
    [
        "# The Fox and the Crow\n",
        "The Fox and the Crow\n====\n",
        "The Fox and the Crow\n----\n\n",
        "THE FOX AND THE CROW\n",
        "THE FOX AND THE CROW.\n\n",
        "The Fox and the Crow\n",
        "The fox and the crow\n\n",
        "**The Fox and the Crow**\n\nby Aesop\n\n",
        "---\ntitle: The Fox and the Crow\nauthor: Aesop\n---\n",
        "---\n# draft\ntitle: The Fox and the Crow\n---\n# The Fox and the Crow\n",
        '+++\ntitle = "The Fox and the Crow"\n+++\n',
    ],
)
def test_a_title_is_not_told(tmp_path, top):
    script = tell(tmp_path, top + "One bright morning in the month of May, John waved.\n")
    assert script.title.lower().rstrip(".") == "the fox and the crow"
    assert texts(script) == ["One bright morning in the month of May, John waved."]


@pytest.mark.parametrize(
    "story",
    [
        "John waved at the bird",
        "JOHN WAVED AT THE BIRD",
        "John Waved At The Bird",
        "JOHN WAVED.\n\nA BIRD!",
        "John waved at\nthe bird.",
        "John waved at the bird\n\nThat was all",
        "John waved at the bird\n\n{applause}",
    ],
)
def test_prose_is_not_taken_for_a_title(tmp_path, story):
    assert labels(tell(tmp_path, story)) == ["wave", "bird"]


@pytest.mark.parametrize("line", ["I saw a Lion", "RUN, JACK.", "Today I ran to the Zoo"])
def test_a_sentence_with_capitals_is_told_with_gestures(tmp_path, line):
    script = tell(tmp_path, f"# My trip\n\n{line}\n\nThen we left.")
    assert texts(script) == [line, "Then we left."]
    assert script.passages[0].cues


def test_only_the_title_and_its_byline_are_left_out(tmp_path):
    script = tell(
        tmp_path, "# Rhymes\n\nby Anon\n\n## One\n\nHumpty Dumpty\nSat on a wall, up high."
    )
    assert texts(script) == ["One", "Humpty Dumpty", "Sat on a wall, up high."]


def test_a_gutenberg_book_starts_after_its_contents_even_with_short_sentences(tmp_path):
    story = ['"Run!" cried Tom.', "Tom ran.", "He did not come back for a week."]
    front = ["*** START OF THE PROJECT GUTENBERG EBOOK A TALE ***", "This is taken from a book."]
    script = tell(tmp_path, "\n\n".join([*front, "CONTENTS", "TOM\nJANE", "TOM", *story]))
    assert texts(script) == story


def test_later_headings_are_read_out_without_gestures(tmp_path):
    script = tell(tmp_path, "# Tales\n\nHe ran.\n\n## The Bird\nHe waved.\n\nTHE FOX\n\nHe hid.")
    assert texts(script) == ["He ran.", "The Bird", "He waved.", "THE FOX", "He hid."]
    assert labels(script) == ["run", "wave", "hide"]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("_The **big** bird_ *sang*.", "The big bird sang."),
        ("_He sang\nfor them._", "He sang for them."),
        ("It was un_believ_able, _he_ said.", "It was un_believ_able, he said."),
        ("A [bird](https://example.org/a_(b)) ![a fox](fox.png) sang.", "A bird sang."),
        ("He sang <!-- of a\n\nfox --> well.[1]", "He sang well."),
        ("He sang[^a] well.\n\n[^a]: Like a bird.", "He sang well."),
        ("He sang\n\n[Illustration: THE FOX\n\n[1] ran]\n\nall day.", "He sang all day."),
        ("> He sang\n> all day.", "He sang all day."),
        ("_He sang,\n\nand sang._", "He sang, and sang."),
        ("He [sang][a] ~~well~~.\n\n[a]: song.html", "He sang well."),
        ("![](my pictures/1.jpg)\n\nHe sang in {a,b} or \\{wave}.", "He sang in {a,b} or {wave}."),
        ("1. He sang.", "He sang."),
        ("He sang.\n\n![A fox][p]\n\n![A fox](a.png){width=50%}\n\n[p]: a.png", "He sang."),
        ('He sang.\n\n<img src="fox.png" width="9">', "He sang."),
        ("He didn&rsquo;t sing,<br>or didn&#39;t.", "He didn't sing, or didn't."),
        ("He sang.[^1]\n\n[^1]: Like\n    a bird.", "He sang."),
        ("~~~~~\n\nHe sang.\n\n* * *", "He sang."),
        ("He sang \\*all\\* day&nbsp;long.", "He sang *all* day long."),
    ],
)
def test_markup_is_not_told(tmp_path, typed, told):
    assert texts(tell(tmp_path, typed)) == [told]


@pytest.mark.parametrize(
    "text",
    [
        'He typed <speak><break time="9s"/></speak> and <b>left</b>.',
        "He typed <img src=x onerror=alert(1)> again.",
        "He typed [bold red]this[/bold red] and [[h@l'oU]] too.",
        "He typed $(touch here); `id` && ls * ${HOME} {a,b} | cat.",
    ],
)
def test_what_looks_like_code_stays_text(tmp_path, text):
    assert texts(tell(tmp_path, text)) == [text]


def test_control_codes_never_reach_a_caption(tmp_path):
    assert texts(tell(tmp_path, "He \x1b[31mwaved\x07 at us.")) == ["He waved at us."]


def test_unwrapped_lines_are_paragraphs(tmp_path):
    line = "He ran. " + "Then he went on and on. " * 6
    script = tell(tmp_path, f"{line}\n{line}\n{line}", rate_every="paragraph")
    assert texts(script) == [line.strip()] * 3


@pytest.mark.parametrize(
    ("name", "title", "first"),
    [
        ("peter_rabbit.txt", "The Tale of Peter Rabbit", "Once upon a time there were four"),
        ("aesop_latin1.txt", "The Æsop for Children", "There was once a little Kid"),
    ],
)
def test_a_gutenberg_book_is_told_from_its_first_sentence(real_data, name, title, first):
    script = read_story(real_data / "stories" / name, {})
    told = " ".join(texts(script))
    assert script.title == title
    assert told.startswith(first)
    assert not any(word in told for word in ("Gutenberg", "Illustration", "_", "License"))


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("He took:\nA map\nRope\nA lamp\nThen he left the house.", None),
        ("He took these along:\nmap\nlong rope\nlamp\nThen he left.", None),
        ("The owl sat up,\nThe owl sat down,\nAnd flew away\nTo London town.", None),
        ("Rain is wet,\nSnow is cold.\nKittens are young,\nMountains are old.", None),
        ("Der Mond geht auf\nUnd alles schläft.", None),
        ("He took:\n\n- a map\n- Rope\n- a lamp", "He took:\na map\nRope\na lamp"),
        ("He took:\n• a map\n• some rope", "He took:\na map\nsome rope"),
        ("Up he went,<br>And down he came.", "Up he went,\nAnd down he came."),
    ],
)
def test_each_line_of_verse_or_of_a_list_is_a_sentence(tmp_path, typed, told):
    assert texts(tell(tmp_path, f"It began.\n\n{typed}"))[1:] == (told or typed).split("\n")


@pytest.mark.parametrize(
    "typed",
    [
        "Once there was a boy called\nTom, who lived at the far end of a long and winding\nroad.",
        "Late that night she wrote to Ms.\nGreen and to the old King of\nSpain.",
        "Am Morgen ging der kleine\nHase über die grüne\nWiese.",
        "He said:\nit is\nlate now.",
    ],
)
def test_wrapping_is_no_break_even_before_a_capital(tmp_path, typed):
    assert texts(tell(tmp_path, typed)) == [typed.replace("\n", " ")]


@pytest.mark.parametrize("story", ["# Who?\n\nBird\n\nFox", "# Who\n\nSee.\n\n- Bird\n- Fox"])
def test_single_words_are_not_all_headings(tmp_path, story):
    assert labels(tell(tmp_path, story))[-2:] == ["bird", "wolf"]


def test_what_is_left_out_is_listed_and_can_be_kept(tmp_path):
    story = "Waving Day\n\nHe ran. [Picture this]\n\nCopyright 2020 A. Writer"
    left_out = {each.kind: each.text for each in tell(tmp_path, story).left_out}
    assert left_out == {
        "title": "Waving Day",
        "notes": "[Picture this]",
        "credits": "Copyright 2020 A. Writer",
    }
    for kind, text in left_out.items():
        script = tell(tmp_path, story, keep=[kind])
        assert text in " ".join(texts(script))
        assert {each.kind for each in script.left_out} == left_out.keys() - {kind}
    assert labels(tell(tmp_path, story, keep=["all"]))[0] == "wave"
