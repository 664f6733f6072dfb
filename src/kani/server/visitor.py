"""Who is asking: their secret's hash, their address and their language."""

import hashlib
import re
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from kani.core.messages import Message
from kani.locale import language_of, translate

SECRET_COOKIE = "kani_secret"
LANGUAGE_COOKIE = "kani_lang"
SECRET_IN_SCOPE = "kani.secret"
_SECRET = re.compile(r"[\w.~+/=-]{20,200}", re.ASCII)
_SIGNS_OF_A_PROXY = ("x-forwarded-for", "x-forwarded-host", "x-real-ip", "forwarded", "via")


@dataclass(frozen=True)
class Visitor:
    person: str
    """The hash of the browser's secret; empty for a socket that came without one."""
    address: str
    """What rates are counted by."""
    language: str
    local: bool
    """Whether this is the host's own machine."""

    def say(self, message: Message) -> str:
        return translate(message, self.language)


def hashed(secret: str) -> str:
    """A fast hash is enough, since secrets are random and not chosen by people."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def offered_secret(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    secret = token.strip() if scheme.lower() == "bearer" else connection.cookies.get(SECRET_COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None


def switched_language(connection: HTTPConnection) -> str | None:
    return language_of(connection.query_params.get("lang", ""))


def language_for(connection: HTTPConnection) -> str:
    return (
        switched_language(connection)
        or language_of(connection.cookies.get(LANGUAGE_COOKIE, ""))
        or _preferred(connection.headers.get("accept-language", ""))
    )


def _preferred(accepted: str) -> str:
    best, best_weight = "en", 0.0
    for entry in accepted[:500].split(","):
        tag, _, parameters = entry.partition(";")
        written = re.search(r"q\s*=\s*([01](?:\.[0-9]+)?)", parameters, re.IGNORECASE)
        weight = float(written[1]) if written else 1.0
        if weight > best_weight and (language := language_of(tag)):
            best, best_weight = language, weight
    return best


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def host_name(connection: HTTPConnection) -> str:
    """The name by which the server was asked for, without its port."""
    return re.sub(r":[0-9]*$", "", connection.headers.get("host", "")).strip("[]").lower()


def _is_local(connection: HTTPConnection, peer: str) -> bool:
    """A proxy's requests come from loopback too, and so do those of a page whose name is rebound to it."""
    settings = connection.app.state.services.settings
    return (
        is_loopback(peer)
        and is_loopback(host_name(connection))
        and not (settings.trusted_proxies or settings.public_url)
        and not any(header in connection.headers for header in _SIGNS_OF_A_PROXY)
    )


def counted_as(peer: str) -> str:
    """One IPv6 customer has a whole /64 to choose from."""
    if ":" not in peer:
        return peer
    try:
        address = IPv6Address(peer.partition("%")[0])
    except ValueError:
        return peer
    return str(address.ipv4_mapped or IPv6Network((address, 64), strict=False))


def peer_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


async def visitor_of(connection: HTTPConnection) -> Visitor:
    peer = peer_of(connection)
    secret = connection.scope[SECRET_IN_SCOPE]
    person = hashed(secret) if secret else ""
    return Visitor(person, counted_as(peer), language_for(connection), _is_local(connection, peer))


Visiting = Annotated[Visitor, Depends(visitor_of)]
