"""A recording of a `PulseServer`'s room on the monotonic clock, to see when a sound was heard."""

import subprocess
import threading
import time

import numpy as np

RATE = 48_000


class TimedRoom:
    """Records for the length of a `with` block, from the server that the environment names."""

    def __enter__(self):
        options = ["--format=float32le", f"--rate={RATE}", "--channels=1", "--latency-msec=10"]
        self._recorder = subprocess.Popen(
            ["parec", "--device=room.monitor", *options], stdout=subprocess.PIPE, bufsize=0
        )
        self._data = bytearray()
        self._arrivals = []
        self._started = threading.Event()
        self._reader = threading.Thread(target=self._read)
        self._reader.start()
        if not self._started.wait(30):
            self.__exit__()
            raise TimeoutError("the recording did not start")
        return self

    def __exit__(self, *_):
        time.sleep(0.3)
        self._recorder.terminate()
        self._reader.join()
        self._recorder.wait()
        self._recorder.stdout.close()
        self.samples = np.frombuffer(self._data, "<f4", len(self._data) // 4)
        # Sound can only arrive late, so the promptest block tells when the recording began.
        self.start = min((when - size / 4 / RATE for when, size in self._arrivals), default=0.0)

    def sound_between(self, start, end, threshold=0.05):
        """When sound was first and last heard between two moments, or None."""
        times = self.start + np.flatnonzero(np.abs(self.samples) > threshold) / RATE
        times = times[(times >= start) & (times <= end)]
        return (times[0], times[-1]) if len(times) else None

    def _read(self):
        while block := self._recorder.stdout.read(1 << 16):
            self._data += block
            self._arrivals.append((time.monotonic(), len(self._data)))
            self._started.set()
