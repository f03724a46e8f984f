"""Finds the addresses that a phone on the same network can open, without sending a packet."""

from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

# Containers, virtual machines and tunnels have private addresses too, but no phone is on them.
_VIRTUAL = ("bridge", "br-", "docker", "vbox", "veth", "virbr", "vmnet")
_TUNNELS = ("tailscale", "tun", "utun", "wg")
# Windows names an adapter by its description, such as "Hyper-V Virtual Ethernet Adapter".
_ON_WINDOWS = ("tap-windows", "tunnel", "virtual", "vpn", "zerotier")


def addresses() -> list[str]:
    return ranked(
        (adapter.nice_name, found.ip)
        for adapter in ifaddr.get_adapters()
        for found in adapter.ips
        if isinstance(found.ip, str)
    )


def ranked(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """The reachable IPv4 addresses among (interface, address) pairs, the likeliest first."""
    found = [(name.lower(), IPv4Address(address)) for name, address in interfaces]
    reachable = [(name, ip) for name, ip in found if not (ip.is_loopback or ip.is_link_local)]
    reachable.sort(key=lambda pair: (_is_virtual(pair[0]), not pair[1].is_private))
    return [str(ip) for _, ip in reachable]


def _is_virtual(name: str) -> bool:
    return name.startswith(_VIRTUAL + _TUNNELS) or any(word in name for word in _ON_WINDOWS)
