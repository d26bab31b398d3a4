"""Where a robot is, and the login that NAOqi 2.9 asks for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from pref_learning.errors import InputError

USER_VARIABLE = "PREF_LEARNING_ROBOT_USER"
PASSWORD_VARIABLE = "PREF_LEARNING_ROBOT_PASSWORD"

_PORTS = {"tcp": 9559, "tcps": 9503}
# No message repeats the address, since a mistaken one may hold a password.
_FORMS = "use the robot's host, HOST:PORT, tcp://HOST:PORT or tcps://HOST:PORT"


@dataclass(frozen=True)
class RobotAddress:
    """`login` is a user and a password. Only an encrypted connection has one."""

    url: str
    login: tuple[str, str] | None = field(default=None, repr=False)


def refuse_login_in(address: str) -> None:
    """Settings are ROS parameters, which anyone on the network can read."""
    if "@" in address or "=" in address:
        raise InputError(
            f"robot_address must not hold a login; set {PASSWORD_VARIABLE} in the environment"
        )


def parse_address(address: str, environment: Mapping[str, str]) -> RobotAddress:
    """Where the address does not say, a password means NAOqi 2.9's TLS."""
    refuse_login_in(address)
    if not address.strip():
        raise InputError(f"the naoqi driver needs robot_address; {_FORMS}")
    scheme, host, port = _split(address.strip())
    password = environment.get(PASSWORD_VARIABLE, "")
    by_port = {port: scheme for scheme, port in _PORTS.items()}
    scheme = scheme or by_port.get(port) or ("tcps" if password else "tcp")
    url = f"{scheme}://{host}:{port or _PORTS[scheme]}"
    if scheme == "tcp":
        return RobotAddress(url)
    if not password:
        raise InputError(f"{url} needs a login; set {PASSWORD_VARIABLE} in the environment")
    return RobotAddress(url, (environment.get(USER_VARIABLE) or "nao", password))


def _split(address: str) -> tuple[str, str, int]:
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        host, port = parts.hostname or "", parts.port or 0
    except ValueError:
        raise InputError(f"robot_address cannot be read; {_FORMS}") from None
    is_host = host.isascii() and host.replace(".", "").replace("-", "").replace("_", "").isalnum()
    has_more = parts.path.strip("/") or parts.query or parts.fragment
    if not is_host or has_more or parts.scheme not in ("", *_PORTS):
        raise InputError(f"robot_address cannot be read; {_FORMS}")
    return parts.scheme, host, port
