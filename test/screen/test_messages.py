import pickle

import pytest

from pref_learning.screen.messages import Count, decode_count, encode_count
from pref_learning.show.run_offs.round import Votes


def test_a_count_comes_through():
    count = Count(Votes("round", 3, 5, 9, True), 1)
    assert decode_count(encode_count(count)) == count


@pytest.mark.parametrize(
    "data",
    [
        pickle.dumps(Count(Votes())),
        b"[]",
        encode_count(Count(Votes("round", -1))),
        encode_count(Count(Votes("round", 2**32))),
        encode_count(Count(Votes("\ud83d"))),
    ],
    ids=["pickle", "list", "negative", "huge", "surrogate"],
)
def test_nothing_else_does(data):
    with pytest.raises(ValueError):
        decode_count(data)
