"""Whose request it is, when it came through proxies."""

from ipaddress import IPv4Address, IPv6Address, ip_address

from django.conf import settings


def client_address(peer: str, forwarded_for: str) -> str:
    """Each trusted proxy is believed about the hop before it. The rest of the header is the visitor's own claim."""
    address, hops = _read(peer), forwarded_for.split(",")
    while address and hops and any(address in network for network in settings.DEPLOYMENT.proxies):
        if (earlier := _read(hops.pop())) is None:
            break
        address = earlier
    return str(address or peer)


def _read(hop: str) -> IPv4Address | IPv6Address | None:
    """Some load balancers add the port: 192.0.2.7:4711 or [2001:db8::7]:4711."""
    hop = hop.strip()
    if hop.startswith("["):
        hop = hop[1:].partition("]")[0]
    elif hop.count(":") == 1:
        hop = hop.partition(":")[0]
    try:
        address = ip_address(hop.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
