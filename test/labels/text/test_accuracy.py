import runpy
from collections import Counter
from pathlib import Path

import pytest
from support.telling import shipped_library

BENCHMARK = Path(__file__).parents[3] / "benchmarks" / "stories.py"


@pytest.mark.parametrize("group", ["tuning", "later_tuning", "book_tuning", "held_out"])
def test_real_stories_get_their_model_labelled_cues(real_data, group, tmp_path):
    benchmark = runpy.run_path(str(BENCHMARK))
    total = Counter()
    for name, expected in benchmark["labelled_stories"]()[group].items():
        path = benchmark["story_file"](real_data / "stories", name, tmp_path)
        total += benchmark["score"](path, expected, shipped_library().words)
    assert total["right"] / total["found"] >= 0.92
    assert total["right"] / total["expected"] >= 0.85
    assert total["with_gesture"] / total["sentences"] >= 0.7
