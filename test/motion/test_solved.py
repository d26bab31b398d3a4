"""The solved file agrees with gestures/, and released motions stay as they were."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from support.telling import shipped_library

from pref_learning.common.label_splits import MOVES
from pref_learning.motion.formats.reading import read_motion_file
from pref_learning.motion.solved import SOURCES, read_records, solve_sources

RELEASED = Path(__file__).with_name("released_motions.txt")
"""Each released motion's name, hash and labels."""


def test_the_solved_file_is_up_to_date():
    records = read_records()
    assert solve_sources(SOURCES, records) == records, "run `make gestures`"


def test_solving_afresh_gives_the_shipped_movements():
    motions = read_motion_file(SOURCES / "amounts.yaml").motions
    assert motions
    for motion in motions:
        times = np.linspace(motion.start, motion.end, 20)
        stored = shipped_library().motions[motion.name].sample(times)
        assert np.abs(motion.sample(times) - stored).max() < np.radians(2), motion.name


def test_only_changed_keys_are_solved_again(tmp_path):
    def solved(labels, angle, earlier):
        (tmp_path / "a.yaml").write_text(
            f"unit: radians\nposes: {{aside: {{HeadYaw: {angle}}}}}\nmotions: {{m: {{labels: "
            f"[{labels}], keys: [{{time: 0, HeadYaw: 0}}, {{time: 1, pose: aside}}]}}}}"
        )
        return solve_sources(tmp_path, earlier)["m"]

    kept = solved("a", 0.5, {}) | {"curves": '[["HeadYaw",[0.0,1.0],[0.0,0.25]]]'}
    relabelled = solved("b", 0.5, {"m": kept})
    assert (relabelled["labels"], relabelled["curves"]) == (["b"], kept["curves"])
    assert "0.75" in solved("b", 0.75, {"m": kept})["curves"]


def test_a_released_motion_keeps_its_movement_and_each_label_or_its_successor():
    for name, content_hash, labels in map(str.split, RELEASED.read_text().splitlines()):
        motion = shipped_library().motions[name]
        # A copy has no stored hash, and so works its own out from the curves.
        assert motion.content_hash == replace(motion).content_hash == content_hash, name
        for label in labels.split(","):
            assert MOVES.get((label, name), label) in motion.labels, name
            assert ((label, name) in MOVES) != (label in motion.labels), name
