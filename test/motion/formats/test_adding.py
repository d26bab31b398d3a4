"""Adding a motion to a file that someone has written by hand."""

import math

import pytest

from pref_learning.errors import InputError
from pref_learning.motion.formats.adding import add_motion
from pref_learning.motion.formats.reading import read_motion_file
from pref_learning.motion.motion import Curve, Motion

NOD = Motion("nod", ("agree",), (Curve("HeadPitch", [0, 0.5], [0, math.radians(20)]),), 0.5)
BY_HAND = """\
# My gestures
format: 1
labels:
  agree: [indeed]
motions:
  think:  # The best one
    labels: [agree]
    keys:
      - {time: 0, right_hand: chin}

  # The other side
  think_left: {variant_of: think, mirror: true}
"""
FORMS = {
    "plain": BY_HAND,
    "radians": "unit: radians\n" + BY_HAND,
    "windows": "\ufeff" + BY_HAND.replace("\n", "\r\n"),
    "no last newline": BY_HAND.rstrip(),
    "wide indent": BY_HAND.replace("\n  ", "\n    "),
    "no motions": "format: 1\nlabels:\n  agree: [indeed]\n",
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_every_other_line_of_the_file_is_kept(tmp_path, text):
    path = tmp_path / "mine.yaml"
    path.write_bytes(text.encode())
    add_motion(path, NOD, ["quite so"])
    found = read_motion_file(path)
    assert found.words == {"agree": ("indeed", "quite so")}
    assert found.motions[0].content_hash == NOD.content_hash
    kept = [line for line in text.splitlines(keepends=True)[:-1] if "indeed" not in line]
    assert set(kept) <= set(path.read_bytes().decode().splitlines(keepends=True))
    assert list(tmp_path.iterdir()) == [path]


def test_a_motion_of_the_same_name_is_replaced_and_the_comment_after_it_stays(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(BY_HAND)
    add_motion(path, Motion("think", NOD.labels, NOD.curves, 0.5))
    assert [each.content_hash for each in read_motion_file(path).motions] == [NOD.content_hash]
    assert "\n\n  # The other side\n  think_left: {" in path.read_text()


def test_a_link_stays_a_link(tmp_path):
    (tmp_path / "real.yaml").write_text(BY_HAND)
    (tmp_path / "link.yaml").symlink_to("real.yaml")
    add_motion(tmp_path / "link.yaml", NOD)
    assert "nod:" in (tmp_path / "real.yaml").read_text()


@pytest.mark.parametrize(
    "data",
    [
        b"motions: {a: {keys: [{time: 0, look: up}]}, nod: {keys: [{time: 0, look: left}]}}\n",
        b"motions:\n  nod: &same\n    keys: [{time: 0, look: up}]\n  other: *same\n",
        b"motions:\n  broken: {keys: 3}\n",
        b"someone_elses: settings\n",
        BY_HAND.encode("utf-16"),
    ],
)
def test_a_file_that_would_lose_something_is_left_alone(tmp_path, data):
    path = tmp_path / "mine.yaml"
    path.write_bytes(data)
    with pytest.raises(InputError, match="save to another file"):
        add_motion(path, NOD)
    assert path.read_bytes() == data
