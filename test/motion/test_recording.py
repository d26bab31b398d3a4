import numpy as np
import pytest

from pref_learning.errors import InputError
from pref_learning.motion.recording import TOLERANCE, JointRecording, motion_from_recording

JOINTS = ["HeadYaw", "HeadPitch", "RElbowRoll"]


def recording(rate):
    """Three seconds of stillness on each side of a four-second shake of the head."""
    times = np.arange(0, 10, 1 / rate)
    phase = np.clip(times - 3, 0, 4)
    shake = 0.8 * np.sin(np.pi * phase) * np.sin(np.pi * phase / 4)
    positions = np.column_stack([shake, 0 * times, 0 * times + 1.2])
    return 1.7e9 + times, positions + np.random.default_rng(0).normal(0, 0.002, positions.shape)


@pytest.mark.parametrize("rate", [15, 50, 1000])
def test_a_few_keys_follow_the_movement_alone(rate):
    times, positions = recording(rate)
    motion = motion_from_recording("shake", ["No"], JOINTS, times, positions)
    assert (motion.labels, motion.joints) == (("no",), ("HeadYaw", "RElbowRoll"))
    assert motion.start == 0
    assert 3.7 < motion.duration < 4.3
    assert len(motion.curves[0].times) <= 25
    assert motion.curves[1].values == pytest.approx([1.2], abs=0.003)
    errors = (
        np.abs(motion.sample(times - times[0] - shift) - positions[:, [0, 2]]).max()
        for shift in np.arange(2.8, 3.2, 0.01)
    )
    assert min(errors) < 1.5 * TOLERANCE


def test_repeated_late_and_incomplete_states_change_nothing():
    times, positions = recording(50)
    clean = motion_from_recording("m", [], JOINTS, times, positions)
    times = np.r_[times[::-1], times[200], times[200] + 0.001]
    positions = np.vstack([positions[::-1], positions[200], [np.nan, 0, 0]])
    assert motion_from_recording("m", [], JOINTS, times, positions) == clean


@pytest.mark.parametrize(
    ("times", "cause"),
    [([], "fewer than two"), ([4, 4], "fewer than two"), ([0, 1], "no joint"), ([0, 2e9], "span")],
)
def test_useless_recordings_are_refused(times, cause):
    with pytest.raises(InputError, match=cause):
        motion_from_recording("m", [], JOINTS, times, [[0, 0, 0]] * len(times))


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
