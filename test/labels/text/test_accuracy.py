import runpy
from collections import Counter
from pathlib import Path

import pytest

BENCHMARK = Path(__file__).parents[3] / "benchmarks" / "stories.py"


@pytest.mark.parametrize("group", ["tuning", "later_tuning", "book_tuning", "held_out"])
def test_real_stories_get_their_model_labelled_cues(real_data, group, tmp_path, monkeypatch):
    """Only recall is judged: the expected cues predate most of the labels and their words."""
    # The expected cues have each mention of a character, of which a telling acts only some.
    monkeypatch.setattr("pref_learning.labels.text.importance._CAST_LABELS", frozenset())
    benchmark = runpy.run_path(str(BENCHMARK))
    total, words = Counter(), benchmark["labelled_words"]()
    for name, expected in benchmark["labelled_stories"]()[group].items():
        path = benchmark["story_file"](real_data / "stories", name, tmp_path)
        total += benchmark["score"](path, expected, words)
    assert total["right"] / total["expected"] >= 0.85
    assert total["with_gesture"] / total["sentences"] >= 0.7
