"""Unitree's DDS messages, their checksum, and the two topics that the driver uses.

DDS matches types by their names and fields, so those are exactly the maker's (`unitree_hg`).
Only the driver's own process imports this module, so Cyclone DDS never meets ROS's middleware.
"""

import math
import struct
import zlib
from dataclasses import dataclass, field
from xml.sax.saxutils import quoteattr

import numpy as np
from cyclonedds.core import DDSException
from cyclonedds.domain import Domain, DomainParticipant
from cyclonedds.idl import IdlStruct
from cyclonedds.idl.annotations import final
from cyclonedds.idl.types import array, float32, int16, uint8, uint32
from cyclonedds.pub import DataWriter
from cyclonedds.qos import Policy, Qos
from cyclonedds.sub import DataReader
from cyclonedds.topic import Topic

from pref_learning.drivers.unitree.arm_control import ArmCommand
from pref_learning.drivers.unitree.models import MOTOR_SLOTS, UnitreeModel
from pref_learning.drivers.unitree.safeguards import BodyState
from pref_learning.errors import InputError

_DOMAIN = 0
_MIRRORED_BYTES = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
"""Each byte with its bits in the opposite order."""


@dataclass
@final
class MotorCmd(IdlStruct, typename="unitree_hg.msg.dds_.MotorCmd_"):
    mode: uint8 = 0
    q: float32 = 0.0
    dq: float32 = 0.0
    tau: float32 = 0.0
    kp: float32 = 0.0
    kd: float32 = 0.0
    reserve: uint32 = 0


@dataclass
@final
class LowCmd(IdlStruct, typename="unitree_hg.msg.dds_.LowCmd_"):
    mode_pr: uint8
    mode_machine: uint8
    motor_cmd: array[MotorCmd, MOTOR_SLOTS]
    reserve: array[uint32, 4] = field(default_factory=lambda: [0] * 4)
    crc: uint32 = 0


@dataclass
@final
class ImuState(IdlStruct, typename="unitree_hg.msg.dds_.IMUState_"):
    quaternion: array[float32, 4]
    gyroscope: array[float32, 3]
    accelerometer: array[float32, 3]
    rpy: array[float32, 3]
    temperature: int16


@dataclass
@final
class MotorState(IdlStruct, typename="unitree_hg.msg.dds_.MotorState_"):
    mode: uint8
    q: float32
    dq: float32
    ddq: float32
    tau_est: float32
    temperature: array[int16, 2]
    vol: float32
    sensor: array[uint32, 2]
    motorstate: uint32
    reserve: array[uint32, 4]


@dataclass
@final
class LowState(IdlStruct, typename="unitree_hg.msg.dds_.LowState_"):
    version: array[uint32, 2]
    mode_pr: uint8
    mode_machine: uint8
    tick: uint32
    imu_state: ImuState
    motor_state: array[MotorState, MOTOR_SLOTS]
    wireless_remote: array[uint8, 40]
    reserve: array[uint32, 4]
    crc: uint32


def checksum(message: LowCmd) -> int:
    """The CRC-32/MPEG-2 of the message as C lays it out, taken in 32-bit words, without `crc`.

    zlib's CRC-32 has the same polynomial, but takes the bits in the opposite order and inverts its
    result. So the bits of each word are mirrored on the way in, and the result's on the way out.
    """
    packed = struct.pack("<2B2x", message.mode_pr, message.mode_machine)
    for each in message.motor_cmd:
        numbers = (each.q, each.dq, each.tau, each.kp, each.kd)
        packed += struct.pack("<B3x5fI", each.mode, *numbers, each.reserve)
    packed += struct.pack("<4I", *message.reserve)
    mirrored = np.frombuffer(packed, "<u4").byteswap().tobytes().translate(_MIRRORED_BYTES)
    return int(f"{zlib.crc32(mirrored) ^ 0xFFFFFFFF:032b}"[::-1], 2)


def command_message(command: ArmCommand, model: UnitreeModel) -> LowCmd:
    """The message for a command. Every other slot, and so each leg's, is left at 0."""
    message = LowCmd(0, 0, [MotorCmd() for _ in range(MOTOR_SLOTS)])
    rows = zip(model.motors.values(), command.targets, command.torques, strict=True)
    for motor, target, torque in rows:
        if motor.stiffness:
            message.motor_cmd[motor.number] = MotorCmd(
                q=target, tau=torque, kp=motor.stiffness, kd=motor.damping
            )
    if model.weight_slot is None:
        message.mode_pr = round(100 * command.weight)
    else:
        message.motor_cmd[model.weight_slot].q = command.weight
    message.crc = checksum(message)
    return message


class ArmTopics:
    """Reads the robot's state and other programs' arm commands, and sends ours.

    The configuration that is given here replaces any in the environment's CYCLONEDDS_URI.
    """

    def __init__(self, interface: str) -> None:
        chosen = f"<Interfaces><NetworkInterface name={quoteattr(interface)}/></Interfaces>"
        try:
            self._domain = Domain(
                _DOMAIN, f"<CycloneDDS><Domain><General>{chosen}</General></Domain></CycloneDDS>"
            )
            self._participant = participant = DomainParticipant(_DOMAIN)
        except DDSException:
            raise InputError(f"DDS cannot use {interface}; check its cable and address") from None
        # By default a reader keeps only the newest message, and asks for none to be sent again.
        self._states = DataReader(participant, Topic(participant, "rt/lowstate", LowState))
        self._arm_topic = Topic(participant, "rt/arm_sdk", LowCmd)
        self._rivals = DataReader(participant, self._arm_topic, Qos(Policy.IgnoreLocal.Participant))
        self._writer: DataWriter[LowCmd] | None = None

    def take_state(self) -> BodyState | None:
        """The newest state since the last call, if there is one."""
        for message in self._states.take():
            # A sender that leaves is announced by a sample of another type.
            if isinstance(message, LowState):
                return body_state(message)
        return None

    def heard_rival(self) -> bool:
        """Whether another program has sent an arm command since the last call."""
        return any(isinstance(message, LowCmd) for message in self._rivals.take())

    def announce(self) -> None:
        """Become a sender, so that the robot has discovered us before the first command."""
        self._writer = DataWriter(self._participant, self._arm_topic)

    def send(self, command: ArmCommand, model: UnitreeModel) -> None:
        assert self._writer
        self._writer.write(command_message(command, model))


def body_state(message: LowState) -> BodyState:
    _, x, y, _ = message.imu_state.quaternion
    roll, pitch, _ = message.imu_state.rpy
    # Each form gives the cosine of the tilt, and reads as upright if it was left unfilled.
    cosines = (1 - 2 * (x * x + y * y), np.cos(roll) * np.cos(pitch))
    return BodyState(
        machine_type=message.mode_machine,
        tick=message.tick,
        tilt=math.acos(np.clip(np.min(cosines), -1.0, 1.0)),
        positions=np.array([motor.q for motor in message.motor_state]),
        velocities=np.array([motor.dq for motor in message.motor_state]),
        temperatures=np.array([motor.temperature for motor in message.motor_state], np.float64),
    )
