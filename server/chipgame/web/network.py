"""The address at which other devices can reach this computer."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from chipgame.web.config import Config

# Interfaces that containers, virtual machines and VPNs add, and that a phone cannot reach.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "tailscale",
    "wg",
    "hyper-v",
    "virtual",
)


def lan_address(port: int) -> str | None:
    """Read from the interfaces, so that it works in a classroom with no route to the internet."""
    found = []
    for adapter in ifaddr.get_adapters():
        for address in (ip_address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not address.is_loopback:
                found.append(
                    (adapter.nice_name.lower().startswith(_VIRTUAL), address.is_link_local, str(address))
                )
    return f"http://{min(found)[-1]}:{port}" if found else None


def reachable_address(config: Config, requested: str) -> str | None:
    """Where to send other people, given the root address that this visitor used. None if they cannot connect."""
    if config.public_url:
        return config.public_url.rstrip("/")
    host = urlsplit(requested).hostname or ""
    if not (
        host in ("localhost", "::1", "0.0.0.0") or host.startswith("127.") or host.endswith(".localhost")
    ):
        return requested.rstrip("/")
    return lan_address(config.port) if config.share else None
