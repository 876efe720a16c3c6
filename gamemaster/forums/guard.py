"""Where a connector may connect. Any GM can type an address, and must not reach the operator's own network by it."""

import socket
import ssl
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx

from gamemaster.forums.protocol import RejectedError

_NAT64 = ip_network("64:ff9b::/96")


def _resolve(host: str) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


@dataclass(frozen=True)
class Network:
    """The world as a connector meets it."""

    private: Sequence[str] = ()  # host names, addresses and networks that are allowed though they are not public
    resolve: Callable[[str], Sequence[str]] = _resolve
    sleep: Callable[[float], None] = time.sleep

    def addresses(self, host: str) -> list[str]:
        """Those of the host, if every one of them is allowed."""
        try:
            found = [ip_address(address) for address in dict.fromkeys(self.resolve(host))]
        except (OSError, UnicodeError):
            raise RejectedError(f"No server called {host} was found.") from None
        if host not in self.private and not all(_is_public(each) or self._allows(each) for each in found):
            raise RejectedError(
                f"{host} is at a private address. The operator can allow it with GAMEMASTER_PRIVATE_FORUMS."
            )
        return [str(address) for address in found]

    def _allows(self, address: IPv4Address | IPv6Address) -> bool:
        for entry in self.private:
            try:
                if address in ip_network(entry, strict=False):
                    return True
            except ValueError:
                continue  # a host's name
        return False


class GuardedTransport(httpx.HTTPTransport):
    """Speaks to one site only, and at the very address that was checked, so a second look-up cannot lead elsewhere."""

    def __init__(self, site: httpx.URL, network: Network) -> None:
        super().__init__(verify=_trust())
        self._site, self._network = site, network
        self._addresses: list[str] = []

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        url = request.url
        if (url.scheme, url.netloc) != (self._site.scheme, self._site.netloc):
            raise RejectedError(
                f"The forum sent us on to {url.scheme}://{url.netloc.decode()}, and we call only the thread's own site."
                " If the forum has moved, give its new address."
            )
        host = url.raw_host.decode()
        self._addresses = self._addresses or self._network.addresses(host)
        while True:
            pinned = httpx.Request(
                request.method,
                url.copy_with(host=self._addresses[0]),
                headers=request.headers,
                stream=request.stream,
                extensions={**request.extensions, "sni_hostname": host},
            )
            try:
                return super().handle_request(pinned)
            except (httpx.ConnectError, httpx.ConnectTimeout):
                del self._addresses[0]
                if not self._addresses:
                    raise


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        # These stand for an IPv4 address, which is the one that would be reached.
        inner = IPv4Address(address.packed[-4:]) if address in _NAT64 else address.ipv4_mapped or address.sixtofour
        if inner:
            return _is_public(inner)
        if address.is_site_local:
            return False
    return address.is_global and not (address.is_multicast or address.is_reserved)


@cache
def _trust() -> ssl.SSLContext:
    return httpx.create_ssl_context()
