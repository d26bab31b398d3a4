"""A synthesiser that, unlike the real ones, says a sentence the same way every time."""

import numpy as np

from pref_learning.audio.synthesiser import SynthesisedSentence
from pref_learning.labels.text.words import WORD


class Ticker:
    """Says each word in half a second, whatever its length."""

    rate = 1000

    def say(self, sentence, pace=1.0):
        offsets = [word.start() for word in WORD.finditer(sentence)]
        return SynthesisedSentence(
            np.ones(500 * len(offsets), np.float32), offsets, np.arange(len(offsets)) / 2
        )
