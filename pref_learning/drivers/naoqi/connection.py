"""A NAO's or Pepper's address and login, and one session with it through the `qi` library.

Every wait has a deadline, since a cut cable gives no error.
"""

import importlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from pref_learning.errors import InputError, MissingDependencyError

USER_VARIABLE = "PREF_LEARNING_ROBOT_USER"
PASSWORD_VARIABLE = "PREF_LEARNING_ROBOT_PASSWORD"

_PORTS = {"tcp": 9559, "tcps": 9503}
# No message repeats the address, since a mistaken one may hold a password.
_FORMS = "use the robot's host, HOST:PORT, tcp://HOST:PORT or tcps://HOST:PORT"
_TO_CONNECT = 4.0
"""Seconds to wait for a connection, which includes the TLS handshake and the login."""
TO_ANSWER = 2.0
"""Seconds to wait for the answer to an ordinary call."""


@dataclass(frozen=True)
class RobotAddress:
    """`login` is a user and a password. Only an encrypted connection has one."""

    url: str
    login: tuple[str, str] | None = field(default=None, repr=False)


def refuse_login_in(address: str) -> None:
    """Refuse an address with a password. It would be a ROS parameter, which anyone can read."""
    if "@" in address or "=" in address:
        raise InputError(
            f"robot_address must not hold a login; set {PASSWORD_VARIABLE} in the environment"
        )


def parse_address(address: str, environment: Mapping[str, str]) -> RobotAddress:
    """Read the setting `robot_address`, and take any login from the environment.

    If the address has no scheme or known port, a password means NAOqi 2.9, which uses TLS.
    """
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
    """The scheme, the host and the port. A missing scheme is empty, and a missing port is 0."""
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


class RobotError(Exception):
    """The robot cannot be reached, or has refused a call. Trying again may work."""


class LoginError(RobotError):
    """The robot was reached, and did not let us in."""


def import_qi() -> Any:
    try:
        qi = importlib.import_module("qi")
    except ImportError:
        raise MissingDependencyError(
            "the naoqi driver needs the qi library: pip install qi (the naoqi extra), which has "
            "no wheel for Linux arm64 or for Python 3.13 and later"
        ) from None
    # It logs to standard output, and its failures reach us as errors anyway.
    qi.logging.setLevel(qi.logging.SILENT)
    return qi


class Connection:
    """Methods are named in full, as in `ALMotion.wakeUp`."""

    def __init__(self, address: RobotAddress) -> None:
        self._session = import_qi().Session()
        self._services: dict[str, Any] = {}
        if address.login:
            self._session.setClientAuthenticatorFactory(_Authenticator(*address.login))
        try:
            answer(self._session.connect(address.url, _async=True), _TO_CONNECT)
            self._offered = {
                each["name"] for each in answer(self._session.services(_async=True), _TO_CONNECT)
            }
        except RobotError as error:
            self.close()
            raise _explained(error, address) from None

    def offers(self, service: str) -> bool:
        return service in self._offered

    def start(self, method: str, *arguments: Any) -> Any:
        """Make a call, and return its future."""
        service, _, name = method.partition(".")
        if service not in self._services:
            self._services[service] = answer(self._session.service(service, _async=True))
        try:
            return getattr(self._services[service], name)(*arguments, _async=True)
        except (AttributeError, RuntimeError) as error:
            raise RobotError(f"{method}: {error}") from None

    def call(self, method: str, *arguments: Any, seconds: float = TO_ANSWER) -> Any:
        return answer(self.start(method, *arguments), seconds)

    def close(self) -> None:
        self._services.clear()
        with suppress(RobotError):
            answer(self._session.close(_async=True))


def answer(future: Any, seconds: float = TO_ANSWER) -> Any:
    """Wait for a call's result. An error or a lapsed deadline raises `RobotError`."""
    future.wait(round(1000 * seconds))
    if not future.isFinished():
        raise RobotError(f"no answer in {seconds:g} s")
    try:
        return future.value()
    except RuntimeError as error:
        raise RobotError(" ".join(str(error).split())) from None


def _explained(error: RobotError, address: RobotAddress) -> RobotError:
    """Add a likely cause to a failed connection. A refusal may quote the login, so is reworded."""
    # libqi hangs up when a login is refused, and usually reports only that.
    if address.login and (str(error) == "disconnected" or "Authentication" in str(error)):
        return LoginError(
            f"{address.url} refused the login; check {PASSWORD_VARIABLE} and {USER_VARIABLE}"
        )
    hint = "before NAOqi 2.9, unset" if address.login else "for NAOqi 2.9, set"
    return RobotError(f"{error} ({hint} {PASSWORD_VARIABLE})")


class _Authenticator:
    """Both the factory and the authenticator, under the names that libqi calls."""

    def __init__(self, user: str, password: str) -> None:
        self._login = {"user": user, "token": password}

    def newAuthenticator(self) -> "_Authenticator":  # noqa: N802
        return self

    def initialAuthData(self) -> dict[str, str]:  # noqa: N802
        return self._login
