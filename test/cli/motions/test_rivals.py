import pytest

from pref_learning.cli.main import main
from pref_learning.motion.library import load_library

MOTIONS = """\
unit: degrees
motions:
  hail:
    labels: [taxi]
    keys: [{time: 0, RShoulderPitch: 60, RShoulderRoll: -25}, {time: 1, RShoulderPitch: -10}]
  lift:
    labels: [carry]
    keys: [{time: 0, both_hands: rest}, {time: 1, both_hands: front}]
  nod:
    labels: [agree]
    keys: [{time: 0, HeadPitch: 0}, {time: 0.12, HeadPitch: 20}, {time: 0.24, HeadPitch: 0}]
  glance: {labels: [look_left], keys: [{time: 0, HeadYaw: 0}, {time: 1, HeadYaw: 40}]}
  hush: {labels: [quiet], keys: [{time: 0, right_hand: rest}, {time: 1, right_hand: mouth}]}
  sway:
    labels: [calm]
    beats: 2
    keys: [{time: 0, HipRoll: -6}, {time: 1, HipRoll: 6}, {time: 2, HipRoll: -6}]
"""


@pytest.fixture
def rivals(tmp_path):
    (tmp_path / "mine.yaml").write_text(MOTIONS)

    def rivals(*names, output="rivals.yaml", status=0):
        options = ["--library", str(tmp_path), "-o", str(tmp_path / output)]
        assert main(["motions", "rivals", *names, *options]) == status
        library = load_library([str(tmp_path)])
        assert not library.problems
        return library

    return rivals


def changes(library, label):
    return {motion.name.partition("_")[2] for motion in library.motions_for(label)} - {""}


def test_each_lonely_label_gets_the_rivals_that_look_different_and_keep_its_meaning(rivals):
    library = rivals()
    sizes, tempos = {"larger", "smaller"}, {"quicker", "slower"}
    assert changes(library, "taxi") == {"mirrored", "both_hands", *sizes, *tempos}
    assert changes(library, "carry") >= {"one_hand", *tempos}
    assert "mirrored" not in changes(library, "carry")  # It is its own mirror image.
    assert "quicker" not in changes(library, "agree")  # The robot cannot nod any faster.
    assert "slower" in changes(library, "agree")
    assert changes(library, "look_left") == sizes | tempos
    assert changes(library, "quiet").isdisjoint(sizes)
    assert library.motions["sway_slower"].beats == 4
    both = library.motions["hail_both_hands"]
    assert dict(zip(both.joints, both.sample([1.0])[0].round(2), strict=True)) == {
        "RShoulderPitch": -0.17,
        "RShoulderRoll": -0.44,
        "LShoulderPitch": -0.17,
        "LShoulderRoll": 0.44,
    }


def test_a_second_run_repeats_nothing_and_overwrites_nothing(rivals, capsys):
    count = len(rivals("taxi").motions)
    rivals("lift", status=2)
    rivals("taxi", output="again.yaml", status=2)
    assert "has rivals already; name one of hail, " in capsys.readouterr().err
    assert len(rivals("hail", output="again.yaml", status=2).motions) == count
