import math

import numpy as np
import pytest

from pref_learning.motion.library import load_library


def key(frame, value, **tangents):
    inside = "".join(
        f'<Tangent side="{side}" interpType="{kind}" abscissaParam="{dx}" ordinateParam="{dy}"/>'
        for side, (kind, dx, dy) in tangents.items()
    )
    return f'<Key frame="{frame}" value="{value}">{inside}</Key>'


def curve(*keys, joint="HeadYaw", more='unit="0"'):
    return f'<ActuatorCurve actuator="{joint}" {more}>{"".join(keys)}</ActuatorCurve>'


def box(name, curves="", inner="", fps=10):
    return (
        f'<Box name="{name}"><script><content><![CDATA[raise SystemExit]]></content></script>'
        f'<Timeline fps="{fps}"><BehaviorLayer><BehaviorKeyframe><Diagram>{inner}</Diagram>'
        f"</BehaviorKeyframe></BehaviorLayer><ActuatorList>{curves}</ActuatorList></Timeline></Box>"
    )


def project(*boxes, namespace=""):
    root = box("root", inner="".join(boxes))
    return f"<ChoregrapheProject {namespace}>{root}</ChoregrapheProject>"


TURN = curve(key(10, 0), key(20, 30))


@pytest.fixture
def degrees(read):
    def degrees(keys, frames):
        (motion,) = read("a.xar", project(box("turn", curve(*keys)))).motions
        return np.degrees(motion.sample(np.array(frames) / 10)[:, 0])

    return degrees


@pytest.mark.parametrize("namespace", ["", 'xmlns="http://example.org/project.xsd"'])
def test_each_timeline_is_named_after_its_box_and_has_its_own_rate(read, namespace):
    outer = box("outer", TURN, inner=box("inner", TURN, fps=25) + box("speech"), fps=5)
    contents = read("behavior.xar", project(outer, box("last", TURN), namespace=namespace))
    ends = [(motion.name, motion.end) for motion in contents.motions]
    assert (ends, contents.problems) == ([("outer", 4), ("inner", 0.8), ("last", 2)], [])


def test_prefixed_tags_and_deep_boxes(read):
    boxes = box("turn", TURN)
    for _ in range(20):
        boxes = box("group", inner=boxes)
    text = project(boxes).replace("<", "<c:").replace("<c:/", "</c:").replace("<c:!", "<!")
    assert [motion.name for motion in read("a.xar", text).motions] == ["turn"]


def test_boxes_with_one_name_are_numbered(read):
    boxes = (box(name, TURN) for name in ("Wave", "Wave", "Wave_2", "Wave", ""))
    names = [motion.name for motion in read("mine.xar", project(*boxes)).motions]
    assert names == ["Wave", "Wave_3", "Wave_2", "Wave_4", "mine"]


@pytest.mark.parametrize(
    ("joint", "unit", "value"),
    [
        *[("HeadYaw", unit, np.radians(0.5)) for unit in ('unit="0"', 'unit="-1"', "")],
        *[("LHand", unit, 0.5) for unit in ('unit="1"', 'unit="-1"', "")],
        ("HeadYaw", 'unit="1"', 0.5),
    ],
)
def test_units(read, joint, unit, value):
    muted = curve(key(1, 1), joint="HeadPitch", more='mute="1"')
    text = project(box("a", muted + curve(key(1, 0.5), joint=joint, more=unit)))
    (motion,) = read("a.xar", text).motions
    assert motion.sample([0]).tolist() == [[pytest.approx(value)]]


def test_keys_are_sorted_and_the_last_on_a_frame_wins(degrees):
    assert degrees([key(20, 5), key(10, 1), key(20, 9)], [10, 20]) == pytest.approx([1, 9])


@pytest.mark.parametrize(
    ("middle", "last", "slope"),
    [(10, 40, 2), (10, 0, 0), (10, 10, 0), (1, 90, 0.3), (-89, -90, -0.3)],
    ids=["through", "turning", "level", "steep after", "steep before"],
)
def test_automatic_tangents(degrees, middle, last, slope):
    # Half way, a cubic has the mean of its ends plus an eighth of span times slope.
    expected = [middle / 2 - slope * 10 / 8, (middle + last) / 2 + slope * 10 / 8]
    assert degrees([key(0, 0), key(10, middle), key(20, last)], [5, 15]) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("kind", "frames", "expected"),
    [
        ("bezier", [(3 * 20 + 3 * 20 + 25) / 8], [55]),
        ("linear", [5, 20], [16, 64]),
        ("constant", [5, 24, 25], [0, 0, 80]),
        ("bezier_auto", [6.25, 12.5], [12.5, 40]),
    ],
)
def test_written_tangents(degrees, kind, frames, expected):
    keys = [key(0, 0, right=(kind, 20, 40)), key(25, 80, left=(kind, -5, 0))]
    assert degrees(keys, frames) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (box("bad", curve(key(1, "1,5"))), "line 1: in a Key"),
        (box("bad", curve(key(1, "nan"), key("nan", 1), key(3, 1))), "not below a million"),
        (box("bad", TURN, fps=0), "fps must be at least 1"),
        (box("bad", curve(key(1, 1), more='unit="7"')), "unit must be one of"),
        (box("bad", curve(key(1, 1, right=("wavy", 0, 0)), key(2, 1))), "'wavy'"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_timeline_is_reported_and_the_others_load(read, broken, cause):
    contents = read("a.xar", project(broken, box("good", TURN)))
    assert [motion.name for motion in contents.motions] == ["good"]
    assert "a.xar: motion 'bad' is skipped" in contents.problems[0]
    assert cause in contents.problems[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (project(box("a", TURN))[:-9], "not XML"),
        ("<Package/>", "expected <ChoregrapheProject>"),
        ('<!DOCTYPE a [<!ENTITY a "aa">]>' + project(), "entities"),
    ],
    ids=["cut short", "other XML", "entities"],
)
def test_a_broken_project(read, text, cause):
    (problem,) = read("a.xar", text).problems
    assert "a.xar: " in problem
    assert cause in problem


def test_a_folder_of_projects(tmp_path):
    files = {
        "hello/behavior_1/behavior.xar": project(box("Timeline", TURN)),
        "hello/talk/behavior.xar": project(box("Say")),
        "hello/manifest.xml": "<package/>",
        "hello/hello.pml": "<Package/>",
        "hello/behavior_1/tune.ogg": "OggS",
        "yoga/behavior_1/behavior.xar": project(box("Timeline", TURN, fps=5)),
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert load_library([str(tmp_path / "hello")]).problems == ()
    assert list(load_library([str(tmp_path)]).motions) == ["Timeline", "yoga.Timeline"]


FILE = """<?xml version="1.0" encoding="utf-8"?>
<Animation typeVersion="2.0" xmlns:editor="http://www.aldebaran.com/animation/editor">
  <ActuatorCurve actuator="HeadYaw" mute="0" unit="degree" fps="25">
    <Key frame="25" value="0"><Tangent side="right" abscissaParam="20" ordinateParam="40"/></Key>
    <Key frame="50" value="80"><Tangent side="left" abscissaParam="-5" ordinateParam="0"/></Key>
  </ActuatorCurve>
  <ActuatorCurve actuator="LHand" mute="false" unit="dimensionless" fps="10">
    <Key frame="30" value="1"/><Key frame="5" value="0.5"/>
  </ActuatorCurve>
  <ActuatorCurve actuator="RHand" mute="true" unit="radian" fps="25">
    <Key frame="1" value="1"/>
  </ActuatorCurve>
  <ActuatorCurve actuator="HipRoll" mute="0" unit="radian" fps="25"/>
  <Labels fps="25"><Label frame="3">beep</Label></Labels>
</Animation>
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_units_rates_muting_and_tangents(read, encoding):
    text = FILE.replace("utf-8", encoding.removesuffix("-sig"))
    (motion,) = read("Look.QIANIM", text.encode(encoding)).motions
    assert (motion.name, motion.joints) == ("Look", ("HeadYaw", "LHand"))
    assert (motion.start, motion.end) == (0.5, 3)
    # Half way along the Bezier: frame (25 + 3*45 + 3*45 + 50) / 8, value (3*40 + 3*80 + 80) / 8.
    assert motion.sample([43.125 / 25])[0] == pytest.approx([math.radians(55), 0.745])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('value="80"', 'value="80,5"', "line 5: in a Key"),
        ('value="80"', 'value="nan"', "not below a million"),
        ('value="80"', "", "a Key has no 'value'"),
        ('frame="50"', 'frame="25"', "times must increase"),
        ('fps="10"', 'fps="0"', "fps must be at least 1"),
        ('"degree"', '"grad"', "unit must be one of"),
        ("</Animation>", "", "not XML"),
        ("utf-8", "klingon", "not XML"),
        ("Animation", "robot", "expected <Animation>"),
        ("<Animation", '<!DOCTYPE a [<!ENTITY a "aa">]><Animation', "entities"),
        pytest.param("beep", "<a>" * 100_000, "nested more than", id="deep"),
    ],
)
def test_faults_are_reported(read, old, new, cause):
    contents = read("a.qianim", FILE.replace(old, new))
    assert not contents.motions
    assert "a.qianim: motion 'a' is skipped" in contents.problems[0]
    assert cause in contents.problems[0]
