"""A `Tab` is one page's session. It outlives a connection, so that a reload loses nothing."""

import re
import secrets
from dataclasses import replace

from uno_access.engine.chance import Chance
from uno_access.net.open_table import MemberConnection
from uno_access.net.protocol import Hello
from uno_access.net.tables import Tables
from uno_access.present.page.driver import PageDriver
from uno_access.present.page.messages import Greeting
from uno_access.present.page.settings import ServerEquipment, read_preferences
from uno_access.room.address import Address
from uno_access.room.notices import Role
from uno_access.session import Activity, Begin, Device, Preferences, Preferred, Services, Session
from uno_access.table.setup import Setup
from uno_access.web.link import PageLink

_ROLES = {"watch": Role.WATCHER, "television": Role.SCREEN}
_MOST_WAITING = 500


class Tab:
    def __init__(self, preferences: Preferences, link: PageLink) -> None:
        self.link = link
        services = Services(Chance(), equipment=ServerEquipment(), link=link)
        self.driver = PageDriver(Session(preferences, Device(), services, Setup()))
        self.driver.session.handle(Begin(Activity.JOIN))
        self._name = secrets.token_hex(4)  # Tells its marks from those of an earlier session.

    @property
    def place(self) -> MemberConnection:
        return self.link.place

    def greet(self, greeting: Greeting) -> None:
        is_a_television = self.place.member.role is Role.SCREEN
        mark = re.fullmatch(self._name + ":([0-9]{1,9})", greeting.mark)
        self.driver.start_afresh(int(mark[1]) if mark else 0, greeting.touch or is_a_television)

    def ticket(self, frame: int) -> dict[str, str]:
        """Return what the page keeps, to come back to its seat and to the news after that frame."""
        return {"token": self.place.welcome.token, "mark": f"{self._name}:{frame}"}


class Tabs:
    """A page whose session is no longer here gets a new one, and is told how things stand."""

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
            hello = replace(hello, run=known.place.welcome.run, seen=known.link.seen)
        place = self._tables.enter(address.code or "", hello, client)
        token = place.welcome.token
        if known and token == greeting.token:
            tab = known
            tab.link.move_to(place, address)
            # These two can be changed while the page is away.
            changes = {"language": preferences.language, "speech": preferences.speech}
            tab.driver.session.handle(Preferred(changes))
        else:
            tab = Tab(preferences, PageLink(place, address))
        tab.greet(greeting)
        self._waiting.pop(token, None)
        self._connected[token] = tab
        return tab

    def disconnect(self, tab: Tab, place: MemberConnection) -> None:
        place.close()
        if tab.place is not place:  # A newer connection has it.
            return
        token = place.welcome.token
        del self._connected[token]
        if not tab.driver.is_finished and place.member.role is not Role.SCREEN:
            self._waiting[token] = tab
        if len(self._waiting) > _MOST_WAITING:
            del self._waiting[next(iter(self._waiting))]
