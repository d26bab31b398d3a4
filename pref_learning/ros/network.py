"""Which networks ROS may use, and the Fast DDS profile that keeps it to them.

Whoever can reach a show's DDS ports can start the robot and send it trajectories. So a show stays
on loopback unless it needs another machine, and even then keeps off the network on which the
audience votes. ROS's own `ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST` is not enough for that: it still
listens on every interface, and answers any machine that names this one as a static peer.
"""

import ipaddress
import os
import socket
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

import psutil

from pref_learning.common import shipped
from pref_learning.errors import InputError
from pref_learning.registry import DRIVERS
from pref_learning.settings import Settings

_LOOPBACK = "127.0.0.1"
_DISCOVERY_GROUP = "239.255.0.1"
"""The multicast address on which DDS processes announce themselves."""
_EVERY_INTERFACE = "all"

# Fast DDS 3 renamed both the variable and the file.
_PROFILE_VARIABLES = ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE")
_PROFILE_FILES = ("DEFAULT_FASTRTPS_PROFILES.xml", "DEFAULT_FASTDDS_PROFILES.xml")
_RANGE = "ROS_AUTOMATIC_DISCOVERY_RANGE"
_NO_PEERS = {"ROS_STATIC_PEERS": "", "ROS_DISCOVERY_SERVER": ""}
_LOCAL_PROCESSES = 32
"""How many ROS processes on this machine are greeted without multicast, as in rmw_fastrtps."""

_Interface = ipaddress.IPv4Interface | ipaddress.IPv6Interface


@dataclass(frozen=True)
class Confinement:
    """How a show's nodes are kept to their networks."""

    environment: dict[str, str] = field(default_factory=dict)
    """The variables that each node must start with. An empty value counts as unset."""
    notice: str = ""
    """A line that tells the user so, and how to change it."""


def use_dds_profile() -> None:
    """Use our Fast DDS profile, unless another is set. Call this before the first node is made."""
    if os.environ.get("ROS_DISCOVERY_SERVER"):
        # Otherwise a node is told only of its own topics, and the doctor finds no controller.
        os.environ.setdefault("ROS_SUPER_CLIENT", "TRUE")
    if not _has_other_profile():
        os.environ.update(dict.fromkeys(_PROFILE_VARIABLES, str(shipped.DDS_PROFILE)))


def needs_another_machine(settings: Settings, nodes: Sequence[str] = ()) -> bool:
    """Whether the robot, a node, the sound, the URDF or a client may come from elsewhere."""
    driver = DRIVERS[settings.driver]
    if not driver.node or settings.nodes or settings.microphone == "topic" or "presenter" in nodes:
        return True
    if driver.is_simulated or settings.urdf:
        return False
    # Imported only here, as NumPy would slow the start of every launch.
    from pref_learning.robot.profile import load_profile

    return not load_profile(settings.robot).urdf


@contextmanager
def confinement(settings: Settings, nodes: Sequence[str] = ()) -> Iterator[Confinement]:
    """Work out where these nodes may talk. The profile's file lasts as long as the context.

    Raises:
        InputError: ROS must be kept to certain interfaces, and we cannot see to that.
    """
    addresses = _allowed_addresses(settings, nodes)
    is_demanded = bool(settings.ros_interfaces or _audience_addresses(settings))
    is_all_simulated = settings.robot_is_simulated and not settings.is_live
    if addresses is None:
        yield Confinement()
    elif not is_demanded and (is_all_simulated or not _is_fast_dds()):
        yield Confinement(_local_discovery(), "" if is_all_simulated else _notice(settings, []))
    else:
        _require_our_profile(addresses)
        with tempfile.NamedTemporaryFile("w", prefix="pref_learning_", suffix=".xml") as file:
            print(_profile_for(addresses), file=file, flush=True)
            environment = dict.fromkeys(_PROFILE_VARIABLES, file.name) | {
                # A profile in the working folder would override ours.
                "SKIP_DEFAULT_XML_FILE": "1",
                # For "localhost", rmw_fastrtps would add its own transport, on every interface.
                _RANGE: "SUBNET",
                "ROS_LOCALHOST_ONLY": "",
            }
            if not addresses:
                environment |= _NO_PEERS
            yield Confinement(environment, _notice(settings, addresses))


def _allowed_addresses(settings: Settings, nodes: Sequence[str]) -> list[str] | None:
    """This machine's IPv4 addresses that ROS may use besides loopback. None means no limit."""
    if _EVERY_INTERFACE in settings.ros_interfaces:
        return None
    if settings.ros_interfaces:
        return _addresses_of(settings.ros_interfaces)
    if not needs_another_machine(settings, nodes):
        return []
    audience = _audience_addresses(settings)
    if not audience:
        return None
    if any(address.is_unspecified for address in audience) or _user_keeps_ros_local():
        return []
    return _addresses_of(
        [
            name
            for name, interfaces in _interfaces().items()
            if not any(address in each.network for each in interfaces for address in audience)
        ]
    )


def _audience_addresses(settings: Settings) -> list[ipaddress.IPv4Address | ipaddress.IPv6Address]:
    """Where phones reach the vote page. The list is empty if they cannot."""
    if not settings.votes:
        return []
    try:
        found = socket.getaddrinfo(settings.votes_host or None, 0, flags=socket.AI_PASSIVE)
    except (OSError, UnicodeError):
        raise InputError(
            f"votes_host is {settings.votes_host!r}; use 0.0.0.0, or this machine's address on "
            "the audience's network"
        ) from None
    addresses = (ipaddress.ip_address(entry[4][0]) for entry in found)
    return [address for address in addresses if not address.is_loopback]


def _interfaces() -> dict[str, list[_Interface]]:
    """Each network interface's addresses with their subnets, by the interface's name."""
    interfaces: dict[str, list[_Interface]] = {}
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if entry.family in (socket.AF_INET, socket.AF_INET6) and entry.netmask:
                prefix = int(ipaddress.ip_address(entry.netmask)).bit_count()
                # An alias, such as wlan0:1, is on the same network as wlan0.
                own = interfaces.setdefault(name.partition(":")[0], [])
                own.append(ipaddress.ip_interface(f"{entry.address}/{prefix}"))
    return interfaces


def _addresses_of(names: Sequence[str]) -> list[str]:
    """The IPv4 addresses of these interfaces, apart from loopback."""
    interfaces = _interfaces()
    for name in names:
        if name not in interfaces:
            raise InputError(
                f"ros_interfaces names {name!r}; use {_EVERY_INTERFACE}, or one of this machine's "
                f"interfaces that has an address: {', '.join(interfaces)}"
            )
    addresses = (each.ip for name in names for each in interfaces[name])
    return [str(each) for each in addresses if each.version == 4 and not each.is_loopback]


def _user_keeps_ros_local() -> bool:
    if os.environ.get("ROS_LOCALHOST_ONLY") == "1":
        return True
    is_local = os.environ.get(_RANGE) in ("LOCALHOST", "OFF")
    return is_local and not os.environ.get("ROS_STATIC_PEERS")


def _is_fast_dds() -> bool:
    return "fastrtps" in (os.environ.get("RMW_IMPLEMENTATION") or "rmw_fastrtps_cpp")


def _is_humble() -> bool:
    return os.environ.get("ROS_DISTRO") == "humble"


def _has_other_profile() -> bool:
    named = {os.environ.get(name, "") for name in _PROFILE_VARIABLES}
    return bool(named - {"", str(shipped.DDS_PROFILE)}) or any(map(os.path.exists, _PROFILE_FILES))


def _require_our_profile(addresses: Sequence[str]) -> None:
    """On loopback alone, a user's profile has no network to describe, and ours replaces it."""
    if not _is_fast_dds():
        cause = f"RMW_IMPLEMENTATION is {os.environ['RMW_IMPLEMENTATION']}"
    elif addresses and _has_other_profile():
        cause = "you have a Fast DDS profile of your own"
    else:
        return
    raise InputError(
        f"ROS cannot be kept off the audience's network or to chosen interfaces, as {cause}; do "
        f"without that, or limit the interfaces there and give --ros-interfaces {_EVERY_INTERFACE}"
    )


def _local_discovery() -> dict[str, str]:
    """ROS's own way to look for nodes on this machine only, which any middleware knows."""
    environment = {_RANGE: "LOCALHOST", **_NO_PEERS}
    if _is_humble():
        environment["ROS_LOCALHOST_ONLY"] = "1"
    return environment


def _notice(settings: Settings, addresses: Sequence[str]) -> str:
    where = f"uses only {', '.join(addresses)}" if addresses else "stays on this machine"
    if settings.ros_interfaces:
        return f"ROS {where}."
    if _audience_addresses(settings):
        where += ", to keep off the audience's network"
    return f"ROS {where}. To reach other machines, name their interface with --ros-interfaces."


def _profile_for(addresses: Sequence[str]) -> str:
    """Our Fast DDS profile as XML, with one UDP transport on loopback and these addresses."""
    listed = "".join(f"<address>{address}</address>" for address in (_LOOPBACK, *addresses))
    participant = [
        "<userTransports><transport_id>confined</transport_id></userTransports>",
        "<useBuiltinTransports>false</useBuiltinTransports>",
    ]
    # Linux takes a packet for any of its addresses on any interface, so a phone that has this
    # machine as its gateway reaches them all. The filter answers only each address's own subnet.
    # Humble's Fast DDS lacks it, and would reject the whole profile.
    subnet_filter = ""
    if addresses and not _is_humble():
        subnet_filter = "<netmask_filter>ON</netmask_filter>"
        participant.append("<ignore_non_matching_locators>true</ignore_non_matching_locators>")
    transports = f"""
        <transport_descriptors><transport_descriptor>
          <transport_id>confined</transport_id>
          <type>UDPv4</type>
          <maxInitialPeersRange>{_LOCAL_PROCESSES}</maxInitialPeersRange>
          <interfaceWhiteList>{listed}</interfaceWhiteList>
          {subnet_filter}
        </transport_descriptor></transport_descriptors>"""
    peers = [_LOOPBACK, _DISCOVERY_GROUP] if addresses else [_LOOPBACK]
    locators = "".join(
        f"<locator><udpv4><address>{peer}</address></udpv4></locator>" for peer in peers
    )
    discovery = f"<initialPeersList>{locators}</initialPeersList>"
    if not addresses:
        # Naming a unicast locator leaves out the multicast one, which Linux would also give the
        # packets that another program has asked for on another interface.
        discovery += (
            "<metatrafficUnicastLocatorList><locator><udpv4/></locator>"
            "</metatrafficUnicastLocatorList>"
        )
    profile = shipped.DDS_PROFILE.read_text()
    profile = profile.replace("<participant ", f"{transports}<participant ")
    profile = profile.replace("<rtps>", f"<rtps>{''.join(participant)}")
    return profile.replace("<builtin>", f"<builtin>{discovery}")
