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
