import pytest

from pref_learning.common.language import ENGLISH
from pref_learning.labels.script import Omissions
from pref_learning.labels.text.layout import lay_out
from pref_learning.labels.text.lemmas import Lemmatiser

STORY = "The owl woke up late, and there was nobody in the wood.\n\nShe flew home."
LICENCE = "This work is licensed under a Creative Commons Attribution 4.0\nInternational License."


def told(text):
    return "\n\n".join(each.text for each in lay_out(text, Omissions(), Lemmatiser(ENGLISH))[1])


@pytest.mark.parametrize(
    "ending",
    [
        "\n\n##\n* License: [CC-BY]\n* Text: Ann Lee\n* Translated By: Bo\n* Language: en",
        "\n\n##\n* License: [CC-BY]\n* Text: class 3\n* Sponsor: A Bank\n\nA tale about\nan owl.",
        "\n* License: [CC-BY]\n* Text: Ann Lee",
        "\n\nWritten and illustrated by Ann Lee",
        "\n\n---\n\n**Author:** Ann Lee\n\n**Illustrator:** Bo van Dam\n\nwww.example.org",
        f"\n\n{LICENCE}",
        "\n\n© 2019 Owl Books. All rights reserved.\nISBN 978-0-00-000000-0",
        f"\n\n## Credits\n\nWe thank the school.\n\n{LICENCE}\n\nA level 1 book.",
        "\n\n## About the author\n\nAnn Lee lives by the sea.",
        "\n\nThis book was made possible by a gift.\n\nStory Attribution:\nThis story is by Ann."
        "\n\nSome rights reserved. This book is CC-BY-4.0 licensed.",
        "\n\nText: Anna Weber\nÜbersetzung: Bo Dam\nLizenz: CC BY 4.0",
        "\n\nÉcrit par Anne Roux\nIllustré par Bo Dam\nTous droits réservés.",
        "\n\nAuteur : Anne Roux\nLangue : français",
        "\n\nTexto: Ana Gil\nIlustraciones: Bo Dam\n\nEsta obra está bajo una licencia abierta.",
        "\n\nMwandishi: Asha\nLeseni: CC-BY\nLugha: sw",
        "\n\n作者\uff1a张三\n许可\uff1aCC-BY",
        "\n\nReleased into the public domain.",
        "\n\nScritto da Anna Neri",
        "\n\nGeschreven door Anna de Wit\nVertaald door Bo Dam",
    ],
    ids=lambda ending: ending.strip()[:25],
)
def test_closing_credits_are_left_out(ending):
    assert told(f"# Owl\n\n{STORY}{ending}\n") == STORY


@pytest.mark.parametrize(
    "ending",
    [
        'Text: "Come home!"',
        "Music: that was what she loved.",
        "Language: it is what makes us friends.",
        "Moral: Get up early.",
        "Written by Tom, the note lay on the mat.",
        "Told by her mother, she went to bed.",
        "Pictures by the door showed her family.",
        "Creative Commons is a way to share. Copyright is another.",
        "She had lost her licence.",
        "Text: Ann Lee {applause}",
        "Visit www.example.org to see more.",
        "The cover said: Written by Ann Lee",
        "The End",
    ],
)
def test_a_story_may_end_like_credits(ending):
    assert told(f"{STORY}\n\n{ending}") == f"{STORY}\n\n{ending}"


def test_a_story_may_quote_a_credit():
    story = f"{STORY}\n\nAuthor: Olive Owl\n\nThat was on the cover."
    assert told(story) == story


@pytest.mark.parametrize("dedication", ["", "For my mother.\n\n"])
def test_credits_on_the_title_page_do_not_take_the_story_along(dedication):
    text = f"# Owl\n\n{dedication}Author: Ann Lee\n{LICENCE}\n\n##\n{STORY}"
    assert told(text) == dedication + STORY


def test_each_story_of_a_collection_may_have_credits():
    ending = "\n\n* Text: Ann Lee\n* License: CC-BY\n\n"
    text = f"# Tales\n\n{STORY}{ending}## Two\n\nHe hid.{ending}"
    assert told(text) == f"{STORY}\n\nTwo\n\nHe hid."
