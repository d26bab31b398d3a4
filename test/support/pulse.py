"""A private PulseAudio server, so that real PyAudio has a room to play into and listen to.

    with PulseServer() as pulse:
        subprocess.run(command, env={**os.environ, **pulse.environment})

Within the test's own process, call `pulse.use(monkeypatch)` before PortAudio starts.
"""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import numpy as np
import soundfile

RATE = 48_000
_PATIENCE = 60


class Recording:
    """What was heard in the room. `samples` is filled in when the recording ends."""

    rate = RATE
    samples = np.zeros(0, np.float32)


class PulseServer:
    """One null sink, `room`, whose monitor is the default source."""

    def __init__(self):
        # Not pytest's tmp_path, which can be too long for a socket's name.
        self.folder = Path(tempfile.mkdtemp(prefix="pulse-"))
        self._socket = self.folder / "socket"
        self._server = None
        self._players = []
        self._numbers = count()
        (self.folder / "client.conf").write_text("autospawn = no\n")
        # ALSA knows this server alone, so no test can reach a real sound card.
        (self.folder / "alsa.conf").write_text(
            "pcm.default { type pulse }\nctl.default { type pulse }\npcm.pulse { type pulse }\n"
        )
        self.environment = {
            "PULSE_SERVER": f"unix:{self._socket}",
            "PULSE_COOKIE": str(self.folder / "cookie"),
            "PULSE_CLIENTCONFIG": str(self.folder / "client.conf"),
            "ALSA_CONFIG_PATH": str(self.folder / "alsa.conf"),
            "JACK_NO_START_SERVER": "1",
        }

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_):
        self.close()

    def use(self, monkeypatch):
        """Point this process, and those that it starts, at the server."""
        for name, value in self.environment.items():
            monkeypatch.setenv(name, value)

    def start(self):
        """Start the server, and return once it answers."""
        self._socket.unlink(missing_ok=True)
        self._server = self._spawn(
            "pulseaudio",
            "-n",
            "--daemonize=no",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "--disable-shm=yes",
            f"--load=module-null-sink sink_name=room rate={RATE} channels=1 norewinds=1",
            f"--load=module-native-protocol-unix socket={self._socket} auth-anonymous=1",
        )
        self._wait_for(lambda: self.control("set-default-source", "room.monitor"), "the server")

    def kill(self):
        """End the server without warning, as a crash would."""
        for process in filter(None, [self._server, *self._players]):
            process.kill()
            process.wait()
        self._server, self._players = None, []

    def restart(self):
        self.kill()
        self.start()

    def send_signal(self, number):
        """Freeze the server with SIGSTOP, or thaw it with SIGCONT."""
        self._server.send_signal(number)

    def close(self):
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)

    def control(self, *arguments):
        """Run pactl, as in `control("set-source-mute", "room.monitor", "1")`. True if it worked."""
        return self._spawn("pactl", *arguments).wait(_PATIENCE) == 0

    def play(self, samples, rate, wait=True):
        """Play samples into the room. Sounds played at once are mixed. Returns the player."""
        path = self.folder / f"{next(self._numbers)}.wav"
        soundfile.write(path, samples, rate, subtype="FLOAT")
        player = self._spawn("paplay", "--device=room", "--latency-msec=200", str(path))
        self._players.append(player)
        if wait:
            assert player.wait(len(samples) / rate + _PATIENCE) == 0, "paplay failed"
        return player

    @contextmanager
    def record(self):
        """Record the room for the length of a `with` block."""
        path = self.folder / f"{next(self._numbers)}.raw"
        recording = Recording()
        options = ["--format=float32le", f"--rate={RATE}", "--channels=1", "--latency-msec=20"]
        with path.open("wb") as file:
            recorder = self._spawn("parec", "--device=room.monitor", *options, stdout=file)
        try:
            self._wait_for(lambda: path.stat().st_size > 0, "the recording")
            yield recording
            # What was played last is still on its way.
            size = path.stat().st_size + 4 * RATE // 5
            self._wait_for(
                lambda: path.stat().st_size >= size or recorder.poll() is not None, "its end"
            )
        finally:
            recorder.terminate()
            recorder.wait()
        recording.samples = np.fromfile(path, "<f4")

    def _spawn(self, *command, stdout=subprocess.DEVNULL):
        home = {name: str(self.folder) for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME")}
        with (self.folder / "log").open("ab") as log:
            return subprocess.Popen(
                command,
                env={**os.environ, **self.environment, **home},
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=log,
            )

    def _wait_for(self, condition, what):
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            if time.monotonic() > deadline:
                log = (self.folder / "log").read_text(errors="replace")
                raise TimeoutError(f"gave up waiting for {what}:\n{log[-2000:]}")
            time.sleep(0.05)
