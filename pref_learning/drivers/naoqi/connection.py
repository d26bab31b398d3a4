"""One session with a robot. Every wait has a deadline, as a cut cable gives no error."""

import importlib
from contextlib import suppress
from typing import Any

from pref_learning.drivers.naoqi.address import PASSWORD_VARIABLE, USER_VARIABLE, RobotAddress
from pref_learning.errors import MissingDependencyError

_TO_CONNECT = 4.0
TO_ANSWER = 2.0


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
    future.wait(round(1000 * seconds))
    if not future.isFinished():
        raise RobotError(f"no answer in {seconds:g} s")
    try:
        return future.value()
    except RuntimeError as error:
        raise RobotError(" ".join(str(error).split())) from None


def _explained(error: RobotError, address: RobotAddress) -> RobotError:
    """A refusal's own words are left out, in case they quote the login."""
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
