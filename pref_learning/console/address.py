"""Where the page listens, and the token that it needs beyond loopback."""

import errno
import ipaddress
import secrets
import socket
from dataclasses import dataclass

from pref_learning.errors import InputError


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


def listen(host: str, port: int) -> tuple[socket.socket, Address]:
    """Take the port, or else any free one. Visitors queue until a server accepts them."""
    try:
        listener = _bind(host, port)
    except (OSError, TypeError, UnicodeError) as error:
        cause = getattr(error, "strerror", "") or str(error)
        raise InputError(
            f"console_host is {host!r}, which is no address of this machine ({cause})"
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
