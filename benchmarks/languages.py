"""How many cues translated stories get, against the same stories in English.

python benchmarks/languages.py FOLDER [--tuning]

FOLDER has a subfolder for each language code, English included. A story's files begin with the
same four digits in each, as those of the African Storybook do. The word lists were tuned on the
even numbers, which `--tuning` measures; by default the odd ones are.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from pref_learning.common.input_file import read_text
from pref_learning.common.language import Language
from pref_learning.labels.text.story import read_story
from pref_learning.motion.library import load_library

LANGUAGES = ("de", "es", "fr", "it", "nl", "pt")
LEAST_CUED = 10
"""In English. In a shorter story, one cue decides whether 80% is reached."""


def stories(folder, parity):
    numbered = sorted(folder.glob("[0-9][0-9][0-9][0-9]*.md"))
    return {path.name[:4]: path for path in numbered if int(path.name[:4]) % 2 == parity}


def cues_by_label(path, language, library):
    """Of the story's pages, without the title before them and the credits after."""
    pages = read_text(path, Language(language).code_page).split("\n##")[1:-1]
    words = library.words_for(language)
    with tempfile.TemporaryDirectory() as folder:
        told = Path(folder, "story.md")
        told.write_text("# Story\n\n" + "\n\n".join(pages), encoding="utf-8")
        script = read_story(told, words, language=language)
    cues = (cue for passage in script.passages for cue in passage.cues)
    return Counter(cue.label for cue in cues if cue.label != "applause")


def main(folder, parity):
    library, english = load_library(), stories(folder / "en", parity)
    in_english = {}
    print("language  stories  English  translated  ratio  same label  longer stories at 80%")
    for language in LANGUAGES:
        pairs = []
        for number, path in stories(folder / language, parity).items():
            if number in english:
                if number not in in_english:
                    in_english[number] = cues_by_label(english[number], "en", library)
                pairs.append((in_english[number], cues_by_label(path, language, library)))
        totals = [(due.total(), got.total()) for due, got in pairs]
        theirs, ours = map(sum, zip(*totals, strict=True))
        same = sum((due & got).total() for due, got in pairs)
        reached = [got >= 0.8 * due for due, got in totals if due >= LEAST_CUED]
        print(
            f"{language:8}{len(pairs):9}{theirs:9}{ours:12}{ours / theirs:7.0%}"
            f"{same / theirs:12.0%}  {sum(reached)} of {len(reached)}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tuning", action="store_true")
    arguments = parser.parse_args()
    main(arguments.folder, 0 if arguments.tuning else 1)
