"""This module opens the game's only listening socket, and finds the addresses that reach it."""

import errno
import socket
import sys
from ipaddress import IPv4Address, ip_address

import ifaddr

from uno_access.narration.errors import CannotError
from uno_access.narration.language import Language, phrase
from uno_access.narration.text import quoted
from uno_access.room.address import server_at

EVERY_NETWORK = "0.0.0.0"
BACKLOG = 1024  # Connections that may wait to be accepted.


def listen(language: Language, bind: str | None, *ports: int) -> socket.socket:
    """Listen at the first of `ports` that is free. Port 0 means any."""
    bind = bind or EVERY_NETWORK
    problem = phrase("Port {port} is in use. Give another with {flag}.")
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    for port in ports:
        try:
            return socket.create_server((bind, port), family=family, backlog=BACKLOG)
        except OSError as error:
            if error.errno == errno.EACCES:
                problem = phrase("Port {port} may not be used. Give one above 1023 with {flag}.")
            elif error.errno != errno.EADDRINUSE:
                message = phrase("This computer has no address {text}. Leave out {flag}.")
                raise CannotError(language.say(message, text=quoted(bind), flag="--bind")) from None
    raise CannotError(language.say(problem, port=ports[0], flag="--port"))


def addresses(listener: socket.socket) -> list[str]:
    """Return the listener's addresses, with the likeliest to be the home network's first."""
    bound = listener.getsockname()[0]
    if not ip_address(bound).is_unspecified:
        return [bound]
    if listener.family == socket.AF_INET6:
        found = [ip.ip[0] for a in ifaddr.get_adapters() for ip in a.ips if ip.is_IPv6]
        return [*(ip for ip in found if ip_address(ip).is_global), "::1"]
    own = [(a.nice_name, str(ip.ip)) for a in ifaddr.get_adapters() for ip in a.ips if ip.is_IPv4]
    return [address for _, address in sorted(own, key=lambda pair: _unlikeliness(*pair))] or [bound]


def server_of(listener: socket.socket) -> str:
    return server_at(addresses(listener)[0], listener.getsockname()[1])


def allow_many_connections(count: int) -> None:
    if sys.platform != "win32":
        import resource

        least, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count + BACKLOG if most == resource.RLIM_INFINITY else min(count + BACKLOG, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(least, wanted), most))


def _unlikeliness(adapter: str, text: str) -> tuple[bool, ...]:
    address = IPv4Address(text)
    virtual = ("docker", "br-", "virbr", "veth", "vmnet", "vbox", "virtual", "tun", "wg", "vpn")
    is_virtual = any(sign in adapter.lower() for sign in virtual)
    return address.is_loopback, address.is_link_local, is_virtual, not text.startswith("192.168.")
