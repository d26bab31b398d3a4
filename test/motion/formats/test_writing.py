from dataclasses import replace

import numpy as np
import pytest

from pref_learning.errors import InputError
from pref_learning.motion.formats.writing import motions_as_yaml, write_motions
from pref_learning.motion.library import load_library
from pref_learning.motion.motion import Curve, Motion

NOD = Motion("nod", ("yes",), (Curve("HeadPitch", [0, 1], np.radians([0, 20])),), 1.0)


@pytest.mark.slow
@pytest.mark.parametrize("source", ["builtin", "qianim", "play_motion2", "play_motion_ros1"])
def test_nothing_is_lost(real_data, tmp_path, source):
    before = load_library([source if source == "builtin" else str(real_data / "motions" / source)])
    write_motions(tmp_path / "out.yaml", before.motions.values(), before.declared_words)
    after = load_library([str(tmp_path / "out.yaml")])
    assert (list(after.motions), after.problems) == (list(before.motions), ())
    assert after.declared_words == before.declared_words
    for old, new in zip(before.motions.values(), after.motions.values(), strict=True):
        assert (new.content_hash, new.labels) == (old.content_hash, old.labels)
        assert (new.description, new.stroke) == (old.description, pytest.approx(old.stroke))


@pytest.mark.parametrize("text", ["no", "null", "1e3", "a: b, [c] #d", "é\x1b\n\"'", "*a", "<<"])
def test_awkward_text_survives(read, text):
    motion = replace(NOD, name=text, labels=(text,), description=text)
    (again,) = read("a.yaml", motions_as_yaml([motion])).motions
    assert (again.name, again.labels, again.description) == (text, (text,), text)


def test_degrees_are_used_only_where_every_joint_is_known_to_turn():
    assert "{time: 1, HeadPitch: 20}" in motions_as_yaml([NOD])
    lift = replace(NOD, curves=(replace(NOD.curves[0], joint="torso_lift_joint"),))
    assert "unit: radians" in motions_as_yaml([lift])


@pytest.mark.parametrize(
    ("name", "cause"),
    [("old.yaml", "already exists"), ("a.txt", "end in .yaml"), ("no/a.yaml", "no folder")],
)
def test_nothing_is_overwritten_or_left_behind(tmp_path, name, cause):
    (tmp_path / "old.yaml").write_text("mine")
    with pytest.raises(InputError, match=cause):
        write_motions(tmp_path / name, [NOD])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
