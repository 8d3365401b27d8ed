"""This machine's addresses on the local network, found without sending a packet."""

import ipaddress
import re
import socket
from contextlib import suppress
from typing import Final

import ifaddr

_VPN: Final = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt)|tailscale|wireguard|wintun|zerotier|vpn|\btap\b"
)
_VIRTUAL: Final = re.compile(r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|lxc|lxd)|virtual|vmware")
_NOWHERE: Final = ("198.51.100.1", 9)
"""Kept for examples, so only the default route leads there."""


def _address_of_default_route() -> str | None:
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as unused:
        # For UDP this only looks up the route.
        unused.connect(_NOWHERE)
        return str(unused.getsockname()[0])
    return None


def lan_addresses() -> list[str]:
    """IPv4 addresses, the likeliest first: the default route's, unless a VPN has taken that."""
    found, default = [], _address_of_default_route()
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        vpn, virtual = bool(_VPN.search(name)), bool(_VIRTUAL.search(name))
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue
            address = ipaddress.IPv4Address(ip.ip)
            if not (address.is_loopback or address.is_link_local):
                unlike_a_home = (not ip.ip.startswith("192.168."), not address.is_private)
                found.append((vpn, ip.ip != default, virtual, unlike_a_home, ip.ip))
    return [address for *_, address in sorted(found)]
