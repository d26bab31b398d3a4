"""How well stories are labelled, against the model-labelled `story_cues.yaml`.

PREF_LEARNING_TEST_DATA=FOLDER python benchmarks/stories.py [--errors]
"""

import difflib
import os
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

import yaml

from pref_learning.common.input_file import read_text
from pref_learning.common.language import Language
from pref_learning.labels.text.coverage import measure_coverage
from pref_learning.labels.text.story import read_story
from pref_learning.motion.label_words import gathered

LETTERS = re.compile(r"[^\W\d_]+")
ENGLISH = Language("en")


def labelled_stories():
    """For each group and story, the label of each labelled word, by its number."""
    return yaml.safe_load(Path(__file__).with_name("story_cues.yaml").read_text())


def labelled_words():
    """The shipped words, as a library gets them that has only the labels of `story_cues.yaml`."""
    stories = (story for group in labelled_stories().values() for story in group.values())
    labels = sorted({label for story in stories for label in story.values()})
    return gathered(labels, "en", "story", {})


def found_cues(path, script):
    """Each cue's label, and the numbers that its words have in the file."""
    written = [word.lower() for word in LETTERS.findall(read_text(path, ENGLISH.code_page))]
    told = [word.lower() for each in script.passages for word in LETTERS.findall(each.text)]
    blocks = difflib.SequenceMatcher(None, told, written, autojunk=False).get_matching_blocks()
    number = {a + step: b + step for a, b, size in blocks for step in range(size)}
    cues, passed = [], 0
    for passage in script.passages:
        for cue in passage.cues:
            first = passed + len(LETTERS.findall(passage.text[: cue.offset]))
            span = range(first, first + len(LETTERS.findall(cue.word)))
            cues.append((cue.label, [number[index] for index in span]))
        passed += len(LETTERS.findall(passage.text))
    return cues, written


def score(path, expected, words, show_errors=False):
    """A cue is right if one of its words has its label. Each labelled word counts once."""
    script = read_story(path, words)
    cues, written = found_cues(path, script)
    missed, wrong = dict(expected), []
    for label, numbers in cues:
        hit = next((number for number in numbers if missed.get(number) == label), None)
        if hit is None:
            wrong.append((numbers[0], label))
        else:
            del missed[hit]
    for kind, errors in (("wrong", wrong), ("missed", missed.items())) if show_errors else ():
        for number, label in errors:
            before = " ".join(written[max(0, number - 3) : number])
            print(f"  {kind} {label}: {before} <{written[number]}>", *written[number + 1 :][:3])
    coverage = measure_coverage(script, words, "en")
    return Counter(
        right=len(cues) - len(wrong),
        found=len(cues),
        expected=len(expected),
        sentences=coverage.sentences,
        with_gesture=coverage.with_gesture,
    )


def print_row(name, counts):
    print(
        f"{name:48}{counts['expected']:6}{counts['right'] / counts['found']:11.3f}"
        f"{counts['right'] / counts['expected']:8.3f}"
        f"{counts['with_gesture'] / counts['sentences']:11.0%}"
    )


def story_file(folder, name, scratch):
    """A file of that name, or else the fable with that title in the book."""
    if name.endswith(".txt"):
        return folder / name
    book = read_text(folder / "aesop_latin1.txt", ENGLISH.code_page)
    path = scratch / "fable.txt"
    path.write_text(book[book.index(f"\n{name}\n") :].split("\n" * 5)[0], encoding="utf-8")
    return path


def accuracy(folder, words, scratch):
    names_alone = {label: [label] for label, entries in words.items() if entries}
    print(f"{'':48}{'cues':>6}{'precision':>11}{'recall':>8}{'sentences':>11}")
    for group, stories in labelled_stories().items():
        total, baseline = Counter(), Counter()
        for name, expected in stories.items():
            path = story_file(folder, name, scratch)
            counts = score(path, expected, words, "--errors" in sys.argv)
            print_row(name, counts)
            total += counts
            baseline += score(path, expected, names_alone)
        print_row(f"ALL {group}", total)
        print_row(f"ALL {group}, by lemma and label name alone", baseline)
        print()


if __name__ == "__main__":
    stories = Path(os.environ["PREF_LEARNING_TEST_DATA"], "stories")
    with tempfile.TemporaryDirectory() as temporary:
        accuracy(stories, labelled_words(), Path(temporary))
