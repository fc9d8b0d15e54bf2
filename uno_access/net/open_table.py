"""A room while a server runs it, with the connections that lead to it."""

import asyncio
import secrets
from collections.abc import Callable

from uno_access.net.limits import Limits
from uno_access.net.place import Place
from uno_access.room.member import Member
from uno_access.room.room import Room


class OpenTable:
    def __init__(self, code: str, room: Room, stirred: Callable[["OpenTable"], None]) -> None:
        self.code = code
        self.room = room
        self.run = secrets.token_hex(4)  # Tells its notices from those before a restart.
        self.places: dict[Member, Place] = {}
        self.alarm: asyncio.TimerHandle | None = None  # For the room's next tick.
        self._clock = asyncio.get_running_loop().time
        self._stirred = stirred
        self.active_at = self._clock()

    def stir(self, is_idle: bool = False) -> None:
        """Something has happened, which may need saving, telling or a move.

        What `is_idle` needs no person, and so does not keep the table from expiring.
        """
        if not is_idle:
            self.active_at = self._clock()
        self._stirred(self)

    def seat(self, member: Member, seen: int, limits: Limits | None) -> Place:
        self.places[member] = place = Place(self, member, seen, limits)
        self.stir()
        return place

    def vacate(self, place: Place) -> None:
        del self.places[place.member]
        self.room.lose(place.member, self._clock())
        self.stir()
