"""Where a page listens, the token that it needs beyond loopback, and how visitors reach it."""

import errno
import ipaddress
import re
import secrets
import socket
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

import psutil

from pref_learning.errors import InputError

_HOST_HEADER = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::[0-9]{1,5})?")
_PUBLIC_URL = re.compile(
    rf"(?P<scheme>https?)://(?P<host>{_HOST_HEADER.pattern})(?P<path>(?:/[\w~-][\w.~-]*)*)/?",
    re.ASCII | re.IGNORECASE,
)
_USUAL_PORTS = {"http": ":80", "https": ":443"}
"""Browsers leave these out of an origin."""
_TOKEN_BYTES = 16
_VIRTUAL = ("docker", "br-", "virbr", "veth", "lxc", "lxd", "vmnet", "vbox", "tun", "tailscale")
"""How the names of network interfaces begin that no phone in the room is on."""


@dataclass(frozen=True)
class PageAddress:
    """`name` is the host that the user asked for, and `ip` is what it stands for."""

    name: str
    ip: str
    port: int
    token: str = ""
    public_origin: str = ""
    """The scheme and host under which a reverse proxy or a tunnel offers the page, if any does."""
    prefix: str = ""
    """The path under which it does so, such as /robots."""

    def behind_proxy(self, public_url: str, setting: str) -> "PageAddress":
        """The same address, which visitors also reach at `public_url`. `setting` is for errors."""
        if not (match := _PUBLIC_URL.fullmatch(public_url.strip())):
            raise InputError(
                f"{setting} is {public_url!r}; give an address such as "
                "https://lab.example.org/robots/, in plain ASCII and with no query"
            )
        scheme = match["scheme"].lower()
        host = match["host"].lower().removesuffix(_USUAL_PORTS[scheme])
        return replace(self, public_origin=f"{scheme}://{host}", prefix=match["path"])

    def is_proxy(self, ip: str) -> bool:
        """Whether a connection from this address is taken to come from the user's own proxy.

        That runs on this machine or on its private network, as in a container.
        """
        return bool(self.public_origin and ip) and ipaddress.ip_address(ip).is_private

    @property
    def url(self) -> str:
        is_everywhere = ipaddress.ip_address(self.ip).is_unspecified
        host = socket.gethostname() if is_everywhere else self.name
        host = f"[{host}]" if ":" in host else host
        return f"http://{host}:{self.port}/" + (f"?token={self.token}" if self.token else "")

    @property
    def phone_url(self) -> str:
        """A phone does not know this machine's name, so "every interface" becomes one's number."""
        listening = ipaddress.ip_address(self.ip)
        if listening.is_unspecified and (numbers := _own_numbers(listening.version)):
            return replace(self, name=numbers[0], ip=numbers[0]).url
        return self.url

    @property
    def is_loopback(self) -> bool:
        return ipaddress.ip_address(self.ip).is_loopback

    def is_named_by(self, host_header: str) -> bool:
        """Whether a request with this `Host` header is meant for us.

        Another site can point its own name at this machine (DNS rebinding), so only our own names
        and plain numbers pass. A page that is open to a whole network has nothing to hide.
        """
        match = _HOST_HEADER.fullmatch(host_header.lower())
        if not match:
            return False
        if not (self.is_loopback or self.token):
            return True
        name = match["ipv6"] or match["name"]
        if name == urlsplit(self.public_origin).hostname:
            return True
        try:
            return ipaddress.ip_address(name).is_loopback or bool(self.token)
        except ValueError:
            machine = socket.gethostname().lower()
            own_names = (machine, f"{machine.partition('.')[0]}.local") if self.token else ()
            return name in ("localhost", self.name.lower(), *own_names)


def listen(
    host: str, port: int, setting: str, *, public: bool = False
) -> tuple[socket.socket, PageAddress]:
    """Take the port, or else any free one. Visitors queue until a server accepts them.

    Args:
        setting: The name under which the user gave `host`, for the error message.
        public: Whether the page is for anyone. If not, it needs a token beyond loopback.
    """
    try:
        listener = _bind(host, port)
    except (OSError, TypeError, UnicodeError) as error:
        cause = getattr(error, "strerror", "") or str(error)
        raise InputError(
            f"{setting} is {host!r}, which is no address of this machine ({cause})"
        ) from None
    ip, port = listener.getsockname()[:2]
    needs_token = not (public or ipaddress.ip_address(ip).is_loopback)
    token = secrets.token_urlsafe(_TOKEN_BYTES) if needs_token else ""
    return listener, PageAddress(host, ip, port, token)


def is_this_machine(ip: str) -> bool:
    return ip in ("127.0.0.1", "::1")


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


def _own_numbers(version: int) -> list[str]:
    """Wi-Fi comes first, since a cable often leads only to the robot, and virtual networks last."""
    family = socket.AF_INET if version == 4 else socket.AF_INET6
    interfaces = psutil.net_if_addrs()
    names = sorted(
        interfaces, key=lambda name: (name.startswith(_VIRTUAL), not name.startswith("wl"))
    )
    numbers = (
        ipaddress.ip_address(each.address)
        for name in names
        for each in interfaces[name]
        if each.family == family
    )
    return [str(each) for each in numbers if not (each.is_loopback or each.is_link_local)]
