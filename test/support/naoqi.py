"""A stand-in NAO or Pepper: NAOqi's services as documented, served by the real `qi` library."""

import socket
import ssl
import struct
import subprocess
import threading
import time
from collections import deque
from contextlib import suppress
from select import select

import numpy as np

from pref_learning.drivers.naoqi.connection import import_qi

qi = import_qi()

ARM = ("ShoulderPitch", "ShoulderRoll", "ElbowYaw", "ElbowRoll", "WristYaw", "Hand")
UPPER_BODY = ("HeadYaw", "HeadPitch", *(side + joint for side in "LR" for joint in ARM))
BODIES = {
    "nao": (*UPPER_BODY, "LKneePitch", "RKneePitch"),
    "pepper": (*UPPER_BODY, "HipRoll", "HipPitch", "KneePitch"),
}
STANDING = {
    **{"LShoulderPitch": 1.45, "LShoulderRoll": 0.2, "LElbowYaw": -1.2, "LElbowRoll": -0.4},
    **{"RShoulderPitch": 1.45, "RShoulderRoll": -0.2, "RElbowYaw": 1.2, "RElbowRoll": 0.4},
    **{"LHand": 0.3, "RHand": 0.3},
}
TOP_SPEED = 8.0
SERVO_LAG = 0.03


def eventually(condition, seconds=30.0):
    for _ in range(round(100 * seconds)):
        if result := condition():
            return result
        time.sleep(0.01)
    raise AssertionError("it never happened")


class StandIn:
    """`calls` has every call that changes something, and `targets` each (time, {joint: angle})."""

    def __init__(self, body="nao", life="solitary"):
        self.life, self.awake = life, life != "disabled"
        self.angles = {joint: STANDING.get(joint, 0.0) for joint in BODIES[body]}
        self.hot, self.idling, self.is_booting = set(), {}, False
        self.calls, self.targets, self.sentences = [], [], []
        self.speed_share, self.seconds_per_word = 0.0, 0.3
        self._moved_at, self._goal, self._lock = time.time(), {}, threading.Lock()
        self._session = qi.Session()
        self._session.listenStandalone("tcp://127.0.0.1:0")
        self.port = int(str(self._session.endpoints()[-1]).rpartition(":")[2])
        self.url = f"tcp://127.0.0.1:{self.port}"
        self._speech = ALTextToSpeech(self)
        services = [ALMotion(self), ALMemory(self), self._speech]
        for service in services + [ALAutonomousLife(self)] * bool(life):
            self._session.registerService(type(service).__name__, service)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._speech.stopAll()
        self._session.close()

    def move(self, goal=()):
        """Joints trail their targets, within the speed that was asked for."""
        with self._lock:
            before, self._moved_at = self._moved_at, time.time()
            passed = self._moved_at - before
            for joint, target in self._goal.items():
                if self.awake:
                    step = (target - self.angles[joint]) * -np.expm1(-passed / SERVO_LAG)
                    reach = TOP_SPEED * self.speed_share * passed
                    self.angles[joint] += float(np.clip(step, -reach, reach))
            self._goal.update(goal)


class _Service:
    def __init__(self, robot):
        self._robot = robot


# ruff: noqa: N802
@qi.multiThreaded()
class ALMotion(_Service):
    def getBodyNames(self, _chain):
        return list(self._robot.angles)

    def wakeUp(self):
        self._robot.calls.append("wakeUp")
        self._robot.awake = True

    def rest(self):
        self._robot.calls.append("rest")
        self._robot.awake = False

    def getBreathEnabled(self, chain):
        return self._robot.idling.get((chain, "breath"), False)

    def getIdlePostureEnabled(self, chain):
        return self._robot.idling.get((chain, "posture"), False)

    def robotIsWakeUp(self):
        return self._robot.awake

    def setBreathEnabled(self, chain, enabled):
        self._robot.idling[chain, "breath"] = enabled

    def setIdlePostureEnabled(self, chain, enabled):
        self._robot.idling[chain, "posture"] = enabled

    def killTasksUsingResources(self, _joints):
        self._robot.calls.append("killTasks")

    def getAngles(self, joints, _from_sensors):
        self._robot.move()
        return [self._robot.angles[joint] for joint in joints]

    def setAngles(self, joints, angles, share):
        assert 0 < share <= 1
        assert set(joints) <= set(self._robot.angles)
        targets = dict(zip(joints, angles, strict=True))
        self._robot.move(targets)
        self._robot.speed_share = share
        self._robot.targets.append((time.time(), targets))


class ALAutonomousLife(_Service):
    def getState(self):
        return self._robot.life

    def setState(self, state):
        assert state in ("solitary", "disabled")
        if self._robot.is_booting:
            raise RuntimeError("Calls to setState are not currently allowed")
        self._robot.calls.append(state)
        self._robot.life, self._robot.awake = state, state == "solitary"


class ALMemory(_Service):
    def getListData(self, keys):
        assert all(key.endswith("/Temperature/Sensor/Status") for key in keys)
        return [int(key.split("/")[2] in self._robot.hot) for key in keys]


@qi.multiThreaded()
class ALTextToSpeech(_Service):
    """Each of `sentences` has its `text` and `language` and, once over, whether it was `cut`."""

    _stopped = threading.Event()

    def getAvailableLanguages(self):
        return ["English", "French"]

    def say(self, text, language):
        sentence, promise = {"text": text, "language": language}, qi.Promise()
        stopped = self._stopped = threading.Event()
        words = [word for word in text.split() if not word.startswith("\\")]
        speed = int(text.split("\\")[1].removeprefix("rspd=")) / 100

        def speak():
            sentence["cut"] = stopped.wait(len(words) * self._robot.seconds_per_word / speed)
            promise.setValue(None)

        self._robot.sentences.append(sentence)
        threading.Thread(target=speak).start()
        return promise.future()

    def stopAll(self):
        self._stopped.set()


class Gateway:
    """The network between a driver and a stand-in, which can delay, stall or drop connections.

    With a `login` it is NAOqi 2.9's front door, since `qi` can serve neither TLS nor a login from
    Python: it ends the TLS, and reads the login from the protocol's first message.
    """

    def __init__(self, robot, login=None, folder=None):
        self.carried, self.delay = b"", 0.0
        self.flowing = threading.Event()
        self.flowing.set()
        self._robot, self._login, self._generation = robot, login, 0
        self._tls = _tls_context(folder) if login else None
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.drop()
        self.flowing.set()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def drop(self):
        self._generation += 1

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=(client,), daemon=True).start()

    def _serve(self, plain):
        generation = self._generation
        with suppress(OSError), plain, socket.socket() as robot:
            robot.connect(("127.0.0.1", self._robot.port))
            for end in (plain, robot):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            with self._tls.wrap_socket(plain, server_side=True) if self._tls else plain as client:
                if not self._login or self._admits(client, robot):
                    self._relay(client, robot, generation)

    def _relay(self, client, robot, generation):
        flying = deque()
        while self.flowing.wait() and generation == self._generation:
            for source in select([client, robot], [], [], 0.003 if flying else 0.02)[0]:
                if not (data := source.recv(1 << 16)):
                    return
                self.carried = (self.carried + data)[-(1 << 16) :]
                flying.append(
                    (time.time() + self.delay, robot if source is client else client, data)
                )
            while flying and flying[0][0] <= time.time():
                _, destination, data = flying.popleft()
                destination.sendall(data)

    def _admits(self, client, robot):
        header = _read(client, 28)
        payload = _read(client, struct.unpack_from("<I", header, 8)[0])
        entries = zip(("auth_user", "auth_token"), self._login, strict=True)
        dynamic_string = _text("m") + _text("s")
        if all(_text(key) + dynamic_string + _text(value) in payload for key, value in entries):
            robot.sendall(header + payload)
            return True
        refusal = _text("s") + _text("wrong login")
        error = struct.pack("<IHBB", len(refusal), 0, 3, 0)
        client.sendall(header[:8] + error + header[16:] + refusal)
        client.recv(1)
        return False


def _text(text):
    return struct.pack("<I", len(text.encode())) + text.encode()


def _read(connection, count):
    data = b""
    while len(data) < count:
        if not (more := connection.recv(count - len(data))):
            raise ConnectionError
        data += more
    return data


def _tls_context(folder):
    """Self-signed, as a robot's certificate is."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=robot"]
    subprocess.run([*command, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context
