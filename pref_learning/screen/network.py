"""This machine's addresses, as phones see them."""

import ipaddress
from dataclasses import replace

from pref_learning.console.address import Address

_VIRTUAL = ("docker", "br-", "virbr", "veth", "lxc", "lxd", "vmnet", "vbox", "tun", "tailscale")


def is_this_machine(address: str) -> bool:
    return address in ("127.0.0.1", "::1")


def vote_url(address: Address) -> str:
    """A phone does not know this machine's name, so "every interface" becomes one's number."""
    listening = ipaddress.ip_address(address.ip)
    numbers = _own_numbers(listening.version) if listening.is_unspecified else []
    return replace(address, name=numbers[0], ip=numbers[0]).url if numbers else address.url


def _own_numbers(version: int) -> list[str]:
    """Wi-Fi first, since a cable often leads only to the robot, and virtual networks last."""
    import ifaddr

    adapters = sorted(
        ifaddr.get_adapters(),
        key=lambda each: (each.name.startswith(_VIRTUAL), not each.name.startswith("wl")),
    )
    numbers = (
        ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
        for adapter in adapters
        for each in adapter.ips
    )
    return [
        str(each)
        for each in numbers
        if each.version == version and not (each.is_loopback or each.is_link_local)
    ]
