"""This machine's addresses on the local network, found without sending a packet."""

import ipaddress
from typing import Final

import ifaddr

_VIRTUAL: Final = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tailscale")


def lan_addresses() -> list[str]:
    """IPv4 addresses, the likeliest home network first."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or "virtual" in name
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue
            address = ipaddress.IPv4Address(ip.ip)
            if not (address.is_loopback or address.is_link_local):
                at_home = ip.ip.startswith("192.168.")
                found.append((virtual, not at_home, not address.is_private, ip.ip))
    return [address for *_, address in sorted(found)]
