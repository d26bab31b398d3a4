"""How much any one visitor may ask of the server: connections, their rate, and bytes."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from websockets.asyncio.server import ServerConnection

from pref_learning.screen.network import is_this_machine

MOST_CONNECTIONS = 2000
CONNECTIONS_PER_BROWSER = 12
REQUESTS_PER_BROWSER = (40.0, 5.0)
"""In a burst, and then each second. Every request is a connection of its own."""
BYTES_PER_CONNECTION = (16_000.0, 1000.0)
"""The same for what a connection sends: one request, and then about eight votes a second."""
_BROWSERS_HERE = 150
"""What this machine's own address counts as. Only the operator can be there."""
_MOST_ADDRESSES = 10_000
_BUSY = b"HTTP/1.1 429 Too Many Requests\r\nRetry-After: 2\r\nContent-Length: 0\r\n\r\n"
_TOO_LARGE = b"HTTP/1.1 413 Content Too Large\r\nContent-Length: 0\r\n\r\n"


class Bucket:
    """A token bucket, which holds `burst` and refills at `rate` a second."""

    def __init__(self, burst: float, rate: float, now: float) -> None:
        self._burst, self._rate = burst, rate
        self._level, self._filled = burst, now

    def take(self, amount: float, now: float) -> bool:
        self._level = min(self._level + self._rate * (now - self._filled), self._burst)
        self._filled = now
        if amount > self._level:
            return False
        self._level -= amount
        return True

    def is_full(self, now: float) -> bool:
        return self._level + self._rate * (now - self._filled) >= self._burst


class Admission:
    """Decides on each new connection. `browsers` is how many may share an address."""

    def __init__(
        self, browsers: int, most: int, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._browsers, self._most, self._clock = browsers, most, clock
        self._open: Counter[str] = Counter()
        self._total = 0
        self._buckets: dict[str, Bucket] = {}

    def enter(self, address: str) -> bool:
        now = self._clock()
        browsers = max(self._browsers, _BROWSERS_HERE * is_this_machine(address))
        if address not in self._buckets:
            if len(self._buckets) >= _MOST_ADDRESSES:
                return False
            burst, rate = REQUESTS_PER_BROWSER
            self._buckets[address] = Bucket(browsers * burst, browsers * rate, now)
        has_room = (
            self._total < self._most and self._open[address] < browsers * CONNECTIONS_PER_BROWSER
        )
        if not (has_room and self._buckets[address].take(1, now)):
            return False
        self._open[address] += 1
        self._total += 1
        return True

    def leave(self, address: str) -> None:
        self._total -= 1
        self._open[address] -= 1
        if not self._open[address]:
            del self._open[address]

    def forget_idle(self) -> None:
        now = self._clock()
        self._buckets = {at: each for at, each in self._buckets.items() if not each.is_full(now)}


class LimitedConnection(ServerConnection):
    """Is refused or cut off at once, before anything that it sends is parsed."""

    def __init__(self, *arguments: Any, admission: Admission, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.address = ""
        self._admission, self._is_admitted = admission, False
        self._bytes = Bucket(*BYTES_PER_CONNECTION, time.monotonic())

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.address = (transport.get_extra_info("peername") or [""])[0]
        self._is_admitted = self._admission.enter(self.address)
        if not self._is_admitted:
            self._refuse(_BUSY)

    def data_received(self, data: bytes) -> None:
        if self._bytes.take(len(data), time.monotonic()):
            super().data_received(data)
        else:
            self._refuse(b"" if self.request else _TOO_LARGE)

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        if self._is_admitted:
            self._admission.leave(self.address)

    def _refuse(self, response: bytes) -> None:
        self.transport.write(response)
        self.transport.abort()
