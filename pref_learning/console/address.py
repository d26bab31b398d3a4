"""Where a page listens, and the token that it needs beyond loopback."""

import errno
import ipaddress
import re
import secrets
import socket
from dataclasses import dataclass

from pref_learning.errors import InputError

_HOST = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::[0-9]{1,5})?")


@dataclass(frozen=True)
class Address:
    """`name` is what the user asked for, and `ip` what it stands for."""

    name: str
    ip: str
    port: int
    token: str = ""

    @property
    def url(self) -> str:
        is_everywhere = ipaddress.ip_address(self.ip).is_unspecified
        host = socket.gethostname() if is_everywhere else self.name
        host = f"[{host}]" if ":" in host else host
        return f"http://{host}:{self.port}/" + (f"?token={self.token}" if self.token else "")

    @property
    def is_loopback(self) -> bool:
        return ipaddress.ip_address(self.ip).is_loopback

    def is_named_by(self, host_header: str) -> bool:
        """Another site's name can be pointed at this machine. A number cannot be another's name."""
        match = _HOST.fullmatch(host_header.lower())
        if not match:
            return False
        name = match["ipv6"] or match["name"]
        try:
            return ipaddress.ip_address(name).is_loopback or bool(self.token)
        except ValueError:
            machine = socket.gethostname().lower()
            own = (machine, f"{machine.partition('.')[0]}.local") if self.token else ()
            return name in ("localhost", self.name.lower(), *own)


def listen(host: str, port: int, setting: str = "console_host") -> tuple[socket.socket, Address]:
    """Take the port, or else any free one. Visitors queue until a server accepts them."""
    try:
        listener = _bind(host, port)
    except (OSError, TypeError, UnicodeError) as error:
        cause = getattr(error, "strerror", "") or str(error)
        raise InputError(
            f"{setting} is {host!r}, which is no address of this machine ({cause})"
        ) from None
    ip, port = listener.getsockname()[:2]
    token = "" if ipaddress.ip_address(ip).is_loopback else secrets.token_urlsafe(16)
    return listener, Address(host, ip, port, token)


def _bind(host: str, port: int) -> socket.socket:
    if not host:  # To a socket that means every interface.
        raise OSError("it is empty")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise
    return socket.create_server((host, 0), family=family)
