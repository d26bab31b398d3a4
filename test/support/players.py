"""Stand-ins for the programs that play our exports. They import nothing of ours.

Each is written from its player's source: play_motion2 1.8.3, rosbag2's player in front of
joint_trajectory_controller, and libalmath, the maker's reader of .qianim files.
"""

import random
import sqlite3
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import yaml
from rclpy.serialization import deserialize_message
from support.ros2_control import CYCLE, Hardware, Message
from trajectory_msgs.msg import JointTrajectory

APPROACH_VELOCITY = 0.5


def play_motion2(path, start, step=0.002):
    """Each motion's joints, times and commands, from the pose `start`, with skip_planning.

    Every key gets zero velocity and acceleration, so the controller draws quintics between them.
    """
    played = {}
    motions = yaml.safe_load(Path(path).read_text())["/**"]["ros__parameters"]["motions"]
    for name, motion in motions.items():
        joints, times = motion["joints"], np.array(motion["times_from_start"])
        keys = np.reshape(motion["positions"], (len(times), len(joints)))
        here = np.array([start[joint] for joint in joints])
        times += max(np.abs(keys[0] - here).max() / APPROACH_VELOCITY - times[0], 0)
        times, keys = np.r_[0, times], np.vstack([here, keys])
        clock = np.arange(0, times[-1], step)
        clock = clock[clock < times[-1]]  # Rounding can carry it to the very end.
        at = times.searchsorted(clock, "right") - 1
        t, span = (clock - times[at])[:, None], (times[at + 1] - times[at])[:, None]
        rise = keys[at + 1] - keys[at]
        powers = 20 * t**3 / span**3 - 30 * t**4 / span**4 + 12 * t**5 / span**5
        played[name] = joints, clock, keys[at] + rise * powers / 2
    return played


def read_bag(folder):
    """Each message's topic, its seconds from the first, and its bytes."""
    metadata = yaml.safe_load((Path(folder) / "metadata.yaml").read_text())
    (file,) = metadata["rosbag2_bagfile_information"]["relative_file_paths"]
    with closing(sqlite3.connect(Path(folder) / file)) as database:
        rows = database.execute(
            "SELECT name, timestamp, data FROM messages JOIN topics ON topic_id = topics.id "
            "ORDER BY timestamp"
        ).fetchall()
    return [(topic, (stamp - rows[0][1]) / 1e9, data) for topic, stamp, data in rows]


def play_bag(folder, controllers, start, *, stop=np.inf, jitter=0.0, is_lost=lambda _: False):
    """The joints, times and commands. The player is stopped after `stop` seconds.

    Each message is up to `jitter` late. `is_lost` is given its number on its topic.
    """
    chance, due, counts = random.Random(0), [], dict.fromkeys(controllers, 0)
    rows = read_bag(folder)
    for topic, time, data in rows:
        if topic.endswith("/joint_trajectory") and time < stop:
            name = topic.split("/")[-2]
            counts[name] += 1
            if not is_lost(counts[name]):
                due.append((time + chance.uniform(0, jitter), name, _message(data)))
    due.sort(key=lambda each: -each[0])
    hardware, commands, day = Hardware(controllers, start), [], 1.8e9
    clock = np.arange(0, rows[-1][1] + 3, CYCLE)
    for now in clock:
        while due and due[-1][0] <= now + 1e-6:
            _, name, message = due.pop()
            assert not hardware.controllers[name].receive(message, day + now)
        hardware.update(day + now)
        commands.append(hardware.command)
    return hardware.joints, clock, np.array(commands)


def _message(data):
    message = deserialize_message(data, JointTrajectory)
    points, stamp = message.points, message.header.stamp
    return Message(
        list(message.joint_names),
        stamp.sec + stamp.nanosec / 1e9,
        np.array([p.time_from_start.sec + p.time_from_start.nanosec / 1e9 for p in points]),
        np.array([point.positions for point in points]),
        np.array([point.velocities for point in points]),
    )


def play_qianim(path, step=0.005):
    """The joints, times and values in radians, of a file that passes libalmath's checks."""
    root, curves = ElementTree.parse(path).getroot(), {}
    assert root.get("typeVersion") == "2.0"
    shares = np.linspace(0, 1, 200)[:, None]
    weights = [1, 3, 3, 1] * shares ** np.arange(4) * (1 - shares) ** np.arange(3, -1, -1)
    for curve in root.iter("ActuatorCurve"):
        pieces = []
        for left, right in pairwise(curve.iter("Key")):
            ends = [
                np.array([int(key.get("frame")), float(key.get("value"))]) for key in (left, right)
            ]
            leaving, arriving = _tangent(left, "right"), _tangent(right, "left")
            frames = ends[1][0] - ends[0][0]
            assert 0 <= ends[0][0] < ends[1][0]
            assert -frames <= arriving[0] <= 0 <= leaving[0] <= frames
            pieces.append(weights @ [ends[0], ends[0] + leaving, ends[1] + arriving, ends[1]])
        unit = {"degree": np.pi / 180, "dimensionless": 1, "meter": 1}[curve.get("unit")]
        curves[curve.get("actuator")] = np.vstack(pieces) * [1 / int(curve.get("fps")), unit]
    clock = np.arange(0, max(points[-1, 0] for points in curves.values()), step)
    values = [np.interp(clock, *points.T) for points in curves.values()]
    return list(curves), clock, np.transpose(values)


def _tangent(key, side):
    (found,) = key.findall(f"Tangent[@side='{side}']")
    return np.array([float(found.get("abscissaParam")), float(found.get("ordinateParam"))])
