"""The address at which other devices reach this server, and opening it to them."""

import errno
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import psutil
from starlette.requests import HTTPConnection

from kani.core.messages import Message
from kani.server.refusals import Conflict
from kani.server.settings import Settings
from kani.server.visitor import host_name, is_loopback

EVERY_ADDRESS = ("0.0.0.0", "::")
_NOT_THE_HOME_NETWORK = (
    *("docker", "br-", "bridge", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware"),
    *("tun", "utun", "tap", "wg", "zt", "tailscale"),
)
_SILENCE_MILLISECONDS = 60_000


def home_address(interfaces: dict[str, list[str]]) -> str | None:
    """Of these interfaces' IPv4 addresses, the one most likely to be on the home network."""
    candidates = [
        (name.lower().startswith(_NOT_THE_HOME_NETWORK), not ip.is_private, not text.startswith("192."), text)
        for name, addresses in interfaces.items()
        for text in addresses
        if not ((ip := IPv4Address(text)).is_loopback or ip.is_link_local)
    ]
    return min(candidates)[-1] if candidates else None


def lan_address(settings: Settings) -> str | None:
    if settings.lan_address:
        return settings.lan_address
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return home_address(
        {
            name: [each.address for each in addresses if each.family == socket.AF_INET]
            for name, addresses in psutil.net_if_addrs().items()
            if name in working
        }
    )


def http_address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def listening_hosts(settings: Settings) -> list[str]:
    """Phones are given an IPv4 address, which a socket on `::` does not hear."""
    host = settings.host
    with suppress(ValueError):
        host = str(ip_address(host))
    if host == "::":
        return ["0.0.0.0", "::"]
    if not settings.lan or host in ("0.0.0.0", settings.lan_address):
        return [host]
    return [host, settings.lan_address] if settings.lan_address else ["0.0.0.0"]


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Conflict(
                Message(
                    "Port {port} is in use, perhaps by Kani already. Stop that program, or choose another "
                    "with --port.",
                    port=port,
                )
            ) from None
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise Conflict(
            Message("Cannot listen on {host}, port {port}: {cause}.", host=host, port=port, cause=cause)
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Without it, a dropped reader that never takes its last bytes keeps its connection.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _SILENCE_MILLISECONDS)
    return listener


class Network:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._opened: str | None = None
        self.serve_also: Callable[[socket.socket], Callable[[], Awaitable[None]]] | None = None
        """Set by whatever runs the server, if it can take another listening socket. Gives a way to stop."""
        self._stop: Callable[[], Awaitable[None]] | None = None

    def address(self) -> str | None:
        """Where other devices reach the server; None if they cannot."""
        settings = self._settings
        if settings.public_url:
            return settings.public_url
        if settings.lan or settings.host in EVERY_ADDRESS:
            host = lan_address(settings)
        else:
            host = self._opened if is_loopback(settings.host) else settings.host
        return host and http_address(host, settings.port)

    def address_for(self, connection: HTTPConnection) -> str | None:
        """Whoever came from another device has shown an address that works."""
        name = host_name(connection)
        if self._settings.public_url or is_loopback(name) or name in EVERY_ADDRESS:
            return self.address()
        return _as_asked(connection)

    def link(self, connection: HTTPConnection, path: str) -> str:
        return (self.address_for(connection) or _as_asked(connection)) + path

    def let_phones_in(self) -> None:
        if self.address():
            return
        host = lan_address(self._settings)
        if host is None:
            raise Conflict(Message("This computer is not on a network. Join a Wi-Fi network and try again."))
        if self.serve_also is None:
            raise Conflict(Message("To let phones in, start this server again with --lan."))
        self._stop = self.serve_also(listen(host, self._settings.port))
        self._opened = host

    async def close(self) -> None:
        if self._stop:
            await self._stop()


def _as_asked(connection: HTTPConnection) -> str:
    scheme = connection.scope["scheme"].replace("ws", "http")
    return f"{scheme}://{connection.headers.get('host', 'localhost')[:260]}"
