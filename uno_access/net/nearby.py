"""This module announces and finds tables on the local network, through multicast DNS."""

import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from ipaddress import ip_address
from threading import Event

from zeroconf import Error, IPVersion, ServiceBrowser, ServiceInfo, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncZeroconf

from uno_access.narration.names import LONGEST_NAME
from uno_access.narration.text import printable
from uno_access.room.address import Address, read_code, server_at
from uno_access.room.notices import RefusedEntryError, Why
from uno_access.session import Nearby

SERVICE = "_uno-access._tcp.local."
_SECONDS_TO_SEARCH = 2.5
_MOST_FOUND = 20
_MILLISECONDS_TO_ASK = 1500
_FAULTS = (OSError, RuntimeError, Error)


@asynccontextmanager
async def announced(addresses: list[str], port: int, facts: dict[str, str]) -> AsyncIterator[None]:
    shared = [a for a in addresses if ip_address(a).version == 4 and not ip_address(a).is_loopback]
    name = f"uno-{secrets.token_hex(4)}"
    zeroconf = None
    with suppress(*_FAULTS):
        if shared:
            zeroconf = AsyncZeroconf(interfaces=shared)
            service = ServiceInfo(
                SERVICE,
                f"{name}.{SERVICE}",
                port,
                properties=facts,
                server=f"{name}.local.",
                parsed_addresses=shared[:1],
            )
            # The name is random, so there is no need to spend a second asking if it is free.
            await zeroconf.async_register_service(service, cooperating_responders=True)
    try:
        yield
    finally:
        with suppress(*_FAULTS):
            if zeroconf:
                await zeroconf.async_close()


class Search:
    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._found: dict[str, Nearby] = {}
        self._zeroconf: Zeroconf | None = None
        with suppress(*_FAULTS):
            # Asked from a port of its own, the question is answered there, and nothing listens.
            self._zeroconf = Zeroconf(unicast=True)
            self._browser = ServiceBrowser(self._zeroconf, SERVICE, handlers=[self._on_change])

    @property
    def found(self) -> list[Nearby]:
        return [*dict.fromkeys(self._found.copy().values())]

    def close(self) -> None:
        with suppress(*_FAULTS):
            if self._zeroconf:
                self._browser.cancel()
                self._zeroconf.close()

    def _on_change(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if state_change is ServiceStateChange.Removed or len(self._found) >= _MOST_FOUND:
            return
        with suppress(*_FAULTS):
            service = zeroconf.get_service_info(service_type, name, _MILLISECONDS_TO_ASK)
            if service and (hosts := service.parsed_addresses(IPVersion.V4Only)):
                facts = service.decoded_properties
                code = read_code(facts.get("code") or "")
                host = printable(facts.get("host") or "?")[:LONGEST_NAME]
                address = Address(server_at(hosts[0], service.port), code)
                self._found[name] = Nearby(address, host if code else None)
                self._wake()


def find(code: str | None) -> Address:
    """Find the table with that code, the only table or a server, or raise `RefusedEntryError`."""
    has_news, deadline = Event(), time.monotonic() + _SECONDS_TO_SEARCH
    with closing(Search(has_news.set)) as search:
        while has_news.wait(deadline - time.monotonic()):
            has_news.clear()
            if code and any(nearby.address.code == code for nearby in search.found):
                break
        found = [nearby.address for nearby in search.found]
    tables = [address for address in found if address.code and code in (None, address.code)]
    servers = [address._replace(code=code) for address in found if address.code is None]
    if len(choices := tables or servers) != 1:
        raise RefusedEntryError(Why.SEVERAL_NEARBY if choices else Why.NONE_NEARBY)
    return choices[0]
