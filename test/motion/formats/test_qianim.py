import math

import pytest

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
