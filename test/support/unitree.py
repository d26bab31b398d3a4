"""A stand-in for a Unitree humanoid whose own controller keeps it standing.

It is written from the maker's message definitions and examples, and shares no code with the driver.
MuJoCo moves the upper body under gravity, with the pelvis fixed. Like the robot, it blends our
commands with its own by their weight, and goes on obeying the last one when they stop.

As a program it speaks DDS on loopback, and delays and loses messages both ways. It takes changes
to its `Faults` from a JSON file, and logs one line of JSON for each state.
"""

import json
import random
import struct
import sys
import time
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

import mujoco
import numpy as np
from cyclonedds.builtin import BuiltinDataReader, BuiltinTopicDcpsPublication
from cyclonedds.domain import Domain, DomainParticipant
from cyclonedds.idl import make_idl_struct
from cyclonedds.idl.types import array, float32, int16, uint8, uint32
from cyclonedds.pub import DataWriter
from cyclonedds.qos import Policy, Qos
from cyclonedds.sub import DataReader
from cyclonedds.topic import Topic

STEP = 0.002
ARM = ["shoulder_pitch", "shoulder_roll", "shoulder_yaw", "elbow"]
ARM += ["wrist_roll", "wrist_pitch", "wrist_yaw"]
G1_MOTORS = {12: "waist_yaw", 13: "waist_roll", 14: "waist_pitch"}
G1_MOTORS |= {15 + place: f"left_{name}" for place, name in enumerate(ARM)}
G1_MOTORS |= {22 + place: f"right_{name}" for place, name in enumerate(ARM)}
OWN_POSE = np.zeros(35)
OWN_POSE[[14, 15, 16, 18, 22, 23, 25]] = 0.04, 0.29, 0.22, 0.98, 0.29, -0.22, 0.98


def _type(name, **fields):
    typename = f"unitree_hg.msg.dds_.{name}"
    return make_idl_struct(name, typename, fields, dataclassify=True)


def _floats(names):
    return dict.fromkeys(names.split(), float32)


MotorCommand = _type("MotorCmd_", mode=uint8, **_floats("q dq tau kp kd"), reserve=uint32)
Command = _type(
    "LowCmd_",
    mode_pr=uint8,
    mode_machine=uint8,
    motor_cmd=array[MotorCommand, 35],
    reserve=array[uint32, 4],
    crc=uint32,
)
Imu = _type(
    "IMUState_",
    quaternion=array[float32, 4],
    **dict.fromkeys(["gyroscope", "accelerometer", "rpy"], array[float32, 3]),
    temperature=int16,
)
MotorReport = _type(
    "MotorState_",
    mode=uint8,
    **_floats("q dq ddq tau_est"),
    temperature=array[int16, 2],
    vol=float32,
    sensor=array[uint32, 2],
    motorstate=uint32,
    reserve=array[uint32, 4],
)
State = _type(
    "LowState_",
    version=array[uint32, 2],
    mode_pr=uint8,
    mode_machine=uint8,
    tick=uint32,
    imu_state=Imu,
    motor_state=array[MotorReport, 35],
    wireless_remote=array[uint8, 40],
    reserve=array[uint32, 4],
    crc=uint32,
)


def _shifted(register):
    for _ in range(8):
        register = (register << 1 ^ (0x04C11DB7 if register >> 31 else 0)) & 0xFFFFFFFF
    return register


_CRC_TABLE = [_shifted(byte << 24) for byte in range(256)]


def crc_of(command):
    data = bytes([command.mode_pr, command.mode_machine, 0, 0])
    for m in command.motor_cmd:
        data += struct.pack("<IfffffI", m.mode, m.q, m.dq, m.tau, m.kp, m.kd, m.reserve)
    crc = 0xFFFFFFFF
    for word in (*struct.unpack("<246I", data), *command.reserve):
        for byte in word.to_bytes(4, "big"):
            crc = (crc << 8 & 0xFFFFFFFF) ^ _CRC_TABLE[crc >> 24 ^ byte]
    return crc


@dataclass
class Faults:
    machine_type: int = 5
    pitch: float = 0.0
    is_walking: bool = False
    temperatures: tuple = (40, 45)
    deaf_motors: list = field(default_factory=list)
    """On some firmware the arms ignore our commands, while the waist obeys."""


def without_shapes(urdf):
    tree = ElementTree.parse(urdf).getroot()
    for parent in tree.iter():
        for child in list(parent):
            if child.tag in ("visual", "collision", "mujoco"):
                parent.remove(child)
    return tree


class G1:
    """Arrays have a value for each motor slot."""

    def __init__(self, urdf):
        tree = without_shapes(urdf)
        for joint in tree.findall("joint"):
            if joint.get("name").removesuffix("_joint") not in G1_MOTORS.values():
                joint.set("type", "fixed")
        model = mujoco.MjModel.from_xml_string(ElementTree.tostring(tree, encoding="unicode"))
        model.opt.timestep = STEP
        model.dof_armature[:], model.dof_damping[:], model.dof_frictionloss[:] = 0.01, 0.05, 0.2
        self.model, self.data = model, mujoco.MjData(model)
        numbers = {f"{name}_joint": number for number, name in G1_MOTORS.items()}
        self.slots = [numbers[model.joint(index).name] for index in range(model.njnt)]
        self.data.qpos[:] = OWN_POSE[self.slots]
        mujoco.mj_forward(model, self.data)
        self.faults, self.weight = Faults(), 0.0
        self.asked = np.zeros((5, 35))
        self.complaints = set()

    @property
    def positions(self):
        positions = np.zeros(35)
        positions[self.slots] = self.data.qpos
        return positions

    def obey(self, command):
        rows = np.array([(m.q, m.dq, m.tau, m.kp, m.kd) for m in command.motor_cmd])
        if rows[:12].any():
            self.complaints.add("a leg was commanded")
        if command.crc != crc_of(command):
            self.complaints.add("wrong checksum")
        else:
            self.weight, self.asked = float(rows[29, 0]), rows.T

    def run(self, seconds):
        q, dq, tau, kp, kd = self.asked[:, self.slots]
        weight = np.where(np.isin(self.slots, self.faults.deaf_motors), 0.0, self.weight)
        data, own_pose = self.data, OWN_POSE[self.slots]
        own_kp = np.where(np.array(self.slots) < 15, 300.0, 60.0)
        for _ in range(round(seconds / STEP)):
            ours = tau + kp * (q - data.qpos) + kd * (dq - data.qvel)
            own = data.qfrc_bias + own_kp * (own_pose - data.qpos) - 2.0 * data.qvel
            data.qfrc_applied[:] = weight * ours + (1 - weight) * own
            mujoco.mj_step(self.model, data)

    def state(self):
        faults, now = self.faults, self.data.time
        q, dq = self.positions, np.zeros(35)
        dq[self.slots] = self.data.qvel
        q[3], dq[3] = 0.3, 2.5 * np.cos(9 * now) * faults.is_walking
        motors = []
        for slot in range(35):
            is_fitted = slot < 12 or slot in self.slots
            heat = list(faults.temperatures) if is_fitted else [0, 0]
            motors.append(
                MotorReport(int(is_fitted), q[slot], dq[slot], 0, 0, heat, 0, [0, 0], 0, [0] * 4)
            )
        half = faults.pitch / 2
        imu = Imu([np.cos(half), 0, np.sin(half), 0], [0] * 3, [0] * 3, [0, 2 * half, 0], 40)
        tick = 1 + round(now * 1000)
        return State([0, 0], 0, faults.machine_type, tick, imu, motors, bytes(40), [0] * 4, 0)


class Wire:
    """Delays each message, and loses some."""

    def __init__(self, delay=0.01, loss=0.05):
        self.is_cut = False
        self._delay, self._loss, self._random, self._queue = delay, loss, random.Random(1), deque()

    def put(self, message, now):
        if not self.is_cut and self._random.random() >= self._loss:
            self._queue.append((now + self._delay, message))

    def take(self, now):
        while self._queue and self._queue[0][0] <= now + 1e-9:
            yield self._queue.popleft()[1]


def main(urdf, folder):
    robot, inward, outward = G1(urdf), Wire(), Wire()
    loopback = '<General><Interfaces><NetworkInterface name="lo"/></Interfaces></General>'
    _domain = Domain(0, f"<CycloneDDS><Domain>{loopback}</Domain></CycloneDDS>")
    participant = DomainParticipant(0)
    states = DataWriter(participant, Topic(participant, "rt/lowstate", State))
    arm_topic = Topic(participant, "rt/arm_sdk", Command)
    commands = DataReader(participant, arm_topic, Qos(Policy.History.KeepLast(50)))
    senders, topics = BuiltinDataReader(participant, BuiltinTopicDcpsPublication), set()
    rival, stepped_to = None, time.monotonic()
    with (folder / "robot.jsonl").open("w", buffering=1) as log:
        while True:
            time.sleep(0.01)
            now, changes = time.monotonic(), json.loads((folder / "faults.json").read_text())
            if changes.pop("has_rival", False):
                rival = rival or DataWriter(participant, arm_topic)
                rival.write(Command(0, 0, [MotorCommand(*[0] * 7)] * 35, [0] * 4, 0))
            robot.faults = Faults(**changes)
            topics |= {getattr(each, "topic_name", None) or "" for each in senders.take(50)}
            for command in commands.take(50):
                if isinstance(command, Command):
                    inward.put(command, now)
            steps = int((now - stepped_to) / STEP)
            robot.run(steps * STEP)
            stepped_to += steps * STEP
            for command in inward.take(now):
                robot.obey(command)
            outward.put(robot.state(), now)
            for state in outward.take(now):
                states.write(state)
            entry = {"weight": robot.weight, "q": robot.positions.round(4).tolist(), "time": now}
            entry |= {"complaints": sorted(robot.complaints), "topics": sorted(topics)}
            entry["targets"] = robot.asked[0].round(4).tolist()
            print(json.dumps(entry), file=log)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
