from textwrap import indent

import pytest

START = "names = list()\ntimes = list()\nkeys = list()\n"
PLAY = """
try:
  motion = ALProxy("ALMotion")  # don't (ever
  print "names.append('Nose') :-(", 0777
except BaseException, err:
  print err
"""


def joint(name="HeadYaw", times="[0.5, 1]", keys="[-0.25, 4e-05]"):
    return f'names.append("{name}")\ntimes.append({times})\nkeys.append({keys})\n'


@pytest.mark.parametrize(
    "source",
    [
        START + joint() + PLAY,
        (START + joint() + PLAY).replace("\n", "\r"),
        (START + joint() + PLAY).replace("\n", "\r\n").encode("utf-16"),
        joint().encode("utf-8-sig"),
        'say("""\\\\pau=9\\\\"""); say("a \\" \\\n(b"); ' + joint(),
        ("# café\n" + joint()).encode("cp1252"),
        joint().replace("\n", "; "),
        joint().replace('("', "( u'").replace('")', "' )"),
        joint(times="(.5, 1.,)", keys="\n  [-0.25,  # left)\n\n   +4e-05]\n"),
        joint()
        .replace("names", "self.names2")
        .replace("times", "self.times2")
        .replace("keys", "self.keys2"),
        "def main():\n" + indent(START + joint() + PLAY, "\t"),
        joint() + indent(joint("LHand"), "# "),
        f'"""{joint("LHand")}"""\n{joint()}' + f"'''\n{joint('RHand')}'''",
        joint() + joint() + joint("LHand", "[]", "[]"),
        joint() + "def clock():\n  times = []\n  times.append(time.time())\n",
    ],
)
def test_however_it_was_edited_or_saved(read, source):
    contents = read("turn.py", source)
    (motion,) = contents.motions
    assert (motion.name, motion.joints, contents.problems) == ("turn", ("HeadYaw",), [])
    assert motion.sample([0.5, 1]).ravel() == pytest.approx([-0.25, 4e-5])


def test_bezier_keys_whatever_the_header_says(read):
    keys = "[[0, [3, -0.3, 0], [3, 0.8, 0.4]], [0.8, [3, -0.2, 0], [3, 0, 0]]]"
    source = "# Choregraphe simplified export in Python.\n" + joint(times="[1, 2]", keys=keys)
    assert read("a.py", source).motions[0].sample([1.725]).item() == pytest.approx(0.55)


def test_several_motions_are_named_after_their_functions(read):
    source = (
        "class Moves:\n  def nod(self,\n          speed):\n"
        + indent(START + joint("HeadPitch") + START + joint("HipPitch"), "    ")
        + "  def grab(self):\n"
        + indent(joint("LHand", "2", "0.5"), "    ")
        + joint()
    )
    assert {motion.name: motion.joints for motion in read("a.py", source).motions} == {
        "a.nod": ("HeadPitch",),
        "a.nod_2": ("HipPitch",),
        "a.grab": ("LHand",),
        "a": ("HeadYaw",),
    }


def test_nothing_is_run(read, tmp_path):
    trace = tmp_path / "ran"
    code = f"open({str(trace)!r}, 'w')"
    contents = read("a.py", f"{code}\n{joint()}{START}{joint(keys=code)}")
    assert len(contents.motions) == len(contents.problems) == 1
    assert not trace.exists()


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (joint(times="[0.5, 1 * slow]"), "line 2: '[0.5, 1 * slow]' is not plain numbers"),
        (joint(keys="[0, 1e999]"), "below a million"),
        (joint(keys="[0]"), "2 times but 1 values"),
        (joint(keys="[[0, [3, 1]], 1]"), "is not [value"),
        (joint(keys="[0, 90]"), "is the unit right"),
        (joint(keys="[0, (1"), "is not plain numbers"),
        (joint().replace('"HeadYaw"', "name"), "not a name in quotes"),
        (joint() + "#" + joint("LHand"), "1 names, 2 times and 2 keys"),
        (joint() + joint(keys="[0, 1]"), "HeadYaw is listed twice"),
        pytest.param(joint(keys="[" * 100_000), "is not plain numbers", id="deep"),
        pytest.param(joint(keys="[" + "1," * 300_000 + "]"), "longer than", id="long"),
    ],
)
def test_one_broken_motion_is_reported_and_the_other_loads(read, source, cause):
    contents = read("a.py", f"def bad():\n{indent(source, ' ')}def good():\n{indent(joint(), ' ')}")
    assert [motion.name for motion in contents.motions] == ["a.good"]
    assert "motion 'a.bad' is skipped" in contents.problems[0]
    assert cause in contents.problems[0]


@pytest.mark.parametrize(
    ("keys", "values", "is_rescaled"),
    [
        ("[0.0, 0.01745]", [0, 1], True),
        ("[[0, [3, 0, 0], [3, 0.3, 0]], [0.017453, [3, -0.3, 0], [3, 0, 0]]]", [0, 1], True),
        ("[ 0.00436, 0.00873]", [0.25, 0.5], True),
        ("[0.0108, 0.0112]", [0.0108, 0.0112], False),
        ("[ 0.01745, 0.60000]", [0.01745, 0.6], False),
    ],
    ids=["open", "bezier", "half open", "closed, in a new export", "opens further"],
)
def test_an_old_exports_hands_are_rescaled_with_a_notice(read, keys, values, is_rescaled):
    contents = read(
        "old.py",
        f'names.append("RHand")\ntimes.append([1, 2])\nkeys.append({keys})\n'
        'names.append("HeadYaw")\ntimes.append([1])\nkeys.append([ 0.01000])\n',
    )
    hand, head = contents.motions[0].curves
    assert hand.values == pytest.approx(values, abs=1e-3)
    assert head.values == [0.01]
    assert ["'old' are rescaled" in each for each in contents.problems] == [True] * is_rescaled


def test_a_store_still_knows_a_motion_whose_hands_are_rescaled(read):
    keys = "[[0, [3, 0, 0], [3, 0.3, 0.004]], [0.017453, [3, -0.3, 0], [3, 0, 0]]]"
    source = f'names.append("RHand")\ntimes.append([1, 2])\nkeys.append({keys})\n'
    (motion,) = read("old.py", source).motions
    assert motion.content_hash == "56b07346b0bec761"  # As release 0.1.0 stored it.
