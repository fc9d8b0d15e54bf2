"""A `Tab` is one page's session. It outlives a connection, so that a reload loses nothing."""

import re
import secrets
from dataclasses import replace

from uno_access import session
from uno_access.engine.chance import Chance
from uno_access.net.open_table import MemberConnection
from uno_access.net.protocol import Hello
from uno_access.net.tables import Tables
from uno_access.present.page.driver import PageDriver
from uno_access.present.page.messages import Greeting
from uno_access.present.page.settings import ServerEquipment, read_preferences
from uno_access.room import requests
from uno_access.room.address import Address
from uno_access.room.notices import Role
from uno_access.session import Preferences, Session
from uno_access.table.setup import Setup

_ROLES = {"watch": Role.WATCHER, "television": Role.SCREEN}
_MOST_WAITING = 500


class PageLink:
    """A page's session runs in the server's own loop, so its `Link` needs no socket."""

    def __init__(self, connection: MemberConnection, address: Address) -> None:
        self.connection = connection
        self.seen = 0
        self._unreported: list[session.Arrival] = [session.Connected(address)]

    def move_to(self, connection: MemberConnection, address: Address) -> None:
        """Go on over a new connection of the same member."""
        self.connection, self._unreported = connection, [session.Connected(address)]

    def send(self, request: requests.Request) -> None:
        self.connection.ask(request, self.seen)

    def take(self) -> list[session.Arrival]:
        arrivals, self._unreported = self._unreported, []
        for number, notice in self.connection.take():
            self.seen = number or self.seen
            arrivals.append(notice)
        return arrivals

    def close(self) -> None:
        self.connection.close()


class Tab:
    def __init__(self, preferences: Preferences, link: PageLink) -> None:
        self.link = link
        services = session.Services(Chance(), equipment=ServerEquipment(), link=link)
        self.driver = PageDriver(Session(preferences, session.Device(), services, Setup()))
        self.driver.session.handle(session.Begin(session.Activity.JOIN))
        self._name = secrets.token_hex(4)  # Tells its marks from those of an earlier session.

    def start_connection(self, greeting: Greeting) -> None:
        is_a_television = self.link.connection.member.role is Role.SCREEN
        mark = re.fullmatch(self._name + ":([0-9]{1,9})", greeting.mark)
        self.driver.start_connection(int(mark[1]) if mark else 0, greeting.touch or is_a_television)

    def ticket(self, frame: int) -> dict[str, str]:
        """Return what the page keeps, to come back to its seat and to the news after that frame."""
        return {"token": self.link.connection.welcome.token, "mark": f"{self._name}:{frame}"}


class Tabs:
    """`Tabs` keeps each page's tab. A page whose tab has been dropped gets a new one."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._connected: dict[str, Tab] = {}  # By the seat's token, as are those that wait.
        self._waiting: dict[str, Tab] = {}

    def enter(self, address: Address, greeting: Greeting, client: str) -> Tab:
        """Return the page's tab, new or as it was left, or raise `RefusedEntryError`."""
        known = self._connected.get(greeting.token) or self._waiting.get(greeting.token)
        preferences = read_preferences(greeting.settings)
        hello = Hello(
            name=preferences.name or "",
            role=_ROLES.get(greeting.role, Role.PLAYER),
            opens=greeting.role == "open",
            language=preferences.language.code,
            token=greeting.token or None,
        )
        if known:
            hello = replace(hello, run=known.link.connection.welcome.run, seen=known.link.seen)
        connection = self._tables.enter(address.code or "", hello, client)
        token = connection.welcome.token
        if known and token == greeting.token:
            tab = known
            tab.link.move_to(connection, address)
            # These two can be changed while the page is away.
            changes = {"language": preferences.language, "speech": preferences.speech}
            tab.driver.session.handle(session.Preferred(changes))
        else:
            tab = Tab(preferences, PageLink(connection, address))
        tab.start_connection(greeting)
        self._waiting.pop(token, None)
        self._connected[token] = tab
        return tab

    def disconnect(self, tab: Tab, connection: MemberConnection) -> None:
        connection.close()
        if tab.link.connection is not connection:  # A newer connection has it.
            return
        token = connection.welcome.token
        del self._connected[token]
        if not tab.driver.is_finished and connection.member.role is not Role.SCREEN:
            self._waiting[token] = tab
        if len(self._waiting) > _MOST_WAITING:
            del self._waiting[next(iter(self._waiting))]
