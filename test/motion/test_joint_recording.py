import numpy as np
import pytest

from pref_learning.motion.joint_recording import JointRecording

NOW = 1.7e9
TIMES = np.arange(0, 2, 0.02)
CLOCKS = {
    "right": lambda time: NOW + time,
    "a simulator's": lambda time: 5 + time,
    "none": lambda time: 0.0,
    "frozen": lambda time: NOW,
    "set half way": lambda time: time + NOW * (time > 1),
    "put back": lambda time: NOW + time - 3600 * (time > 1),
}


@pytest.mark.parametrize("clock", CLOCKS.values(), ids=CLOCKS)
def test_any_clock_gives_the_same_motion(clock):
    take = JointRecording(["HeadYaw", "HeadPitch", "LHand"])
    for time in TIMES:
        take.add(["Wheel", "HeadYaw"], [time, np.sin(np.pi * time)], clock(time), NOW + time)
        take.add(["HeadPitch"], [0.3 if time < 1.5 else np.nan], clock(time), NOW + time)
    motion = take.motion("shake", ["no"])
    assert (motion.joints, take.missing) == (("HeadYaw", "HeadPitch"), ("LHand",))
    assert motion.sample(TIMES)[:, 0] == pytest.approx(np.sin(np.pi * TIMES), abs=0.025)
    assert take.longest_gap(NOW + 2) == pytest.approx(0.52, abs=0.03)


def test_states_that_arrive_in_bursts_keep_their_spacing():
    take = JointRecording(["HeadYaw"])
    for time in TIMES:
        take.add(["HeadYaw"], [np.sin(np.pi * time)], NOW + time, NOW + np.ceil(time * 4) / 4)
    recorded = take.motion("shake", []).sample(TIMES)[:, 0]
    assert recorded == pytest.approx(np.sin(np.pi * TIMES), abs=0.025)
