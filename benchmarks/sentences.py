"""How often a sentence is cut in two, and how often two are joined, in each language.

python benchmarks/sentences.py FOLDER

FOLDER has files `CODE_*.conllu` of Universal Dependencies treebanks, such as the PUD ones.
"""

import sys
from itertools import pairwise
from pathlib import Path

from pref_learning.common.input_file import plain_text
from pref_learning.common.language import Language
from pref_learning.labels.text.sentences import split_sentences

MOST_CUT = 3
"""In 1,000 sentences."""


def main(folder):
    print("language  sentences  cut in two  joined to the next")
    worst = 0
    for path in sorted(folder.glob("*.conllu")):
        language = Language(path.name[:2])
        lines = plain_text(path.read_text(encoding="utf-8")).split("\n")
        texts = [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]
        cut = [len(split_sentences(text, language)) > 1 for text in texts]
        joined = sum(
            len(first) not in [end for _, end in split_sentences(f"{first} {second}", language)]
            for first, second in pairwise(texts)
            if first[-1] in ".!?"
        )
        print(f"{language.code:8}{len(cut):11}{sum(cut):12}{joined:20}")
        worst = max(worst, 1000 * sum(cut) / len(cut))
    return int(worst > MOST_CUT)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
