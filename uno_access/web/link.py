"""The `Link` of a browser's session, which runs in the server's own loop and needs no socket."""

from uno_access.net.open_table import MemberConnection
from uno_access.room import requests
from uno_access.room.address import Address
from uno_access.session import Arrival, Connected


class PageLink:
    def __init__(self, place: MemberConnection, address: Address) -> None:
        self.place = place
        self.seen = 0
        self._greeting: list[Arrival] = [Connected(address)]

    def move_to(self, place: MemberConnection, address: Address) -> None:
        """After a lost connection, when the same member has entered again."""
        self.place, self._greeting = place, [Connected(address)]

    def send(self, request: requests.Request) -> None:
        self.place.ask(request, self.seen)

    def take(self) -> list[Arrival]:
        arrivals, self._greeting = self._greeting, []
        for number, notice in self.place.take():
            self.seen = number or self.seen
            arrivals.append(notice)
        return arrivals

    def close(self) -> None:
        self.place.close()
