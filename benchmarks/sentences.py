"""How often a sentence is cut in two, and how often two are joined, in each language.

python benchmarks/sentences.py FOLDER

FOLDER has the files `CODE_pud-ud-test.conllu` of the Universal Dependencies PUD treebanks. The
rules were tuned on the first, third, fifth... sentences of each, so the others are held out.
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
    print("language  cut of 1,000  of those, held out  joined to the next")
    worst = 0
    for path in sorted(folder.glob("*_pud-ud-test.conllu")):
        language = Language(path.name[:2])
        lines = plain_text(path.read_text(encoding="utf-8")).split("\n")
        texts = [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]
        cut = [len(split_sentences(text, language)) > 1 for text in texts]
        joined = sum(
            len(first) not in [end for _, end in split_sentences(f"{first} {second}", language)]
            for first, second in pairwise(texts)
            if first[-1] in ".!?"
        )
        print(f"{language.code:8}{sum(cut):14}{sum(cut[1::2]):20}{joined:20}")
        worst = max(worst, sum(cut))
    return int(worst > MOST_CUT)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
