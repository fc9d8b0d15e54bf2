"""A `SavedRoom` holds what a room needs to open again after its program has stopped."""

from typing import Self

from uno_access.engine.chance import Chance
from uno_access.engine.frozen import Frozen
from uno_access.engine.rules import Rules
from uno_access.narration.language import ENGLISH, languages
from uno_access.room.clock import Clock
from uno_access.room.member import Member
from uno_access.room.notices import Role
from uno_access.room.room import Room
from uno_access.room.room_match import RoomMatch
from uno_access.table.record import Record
from uno_access.table.setup import Setup


class SavedRoom(Frozen):
    members: tuple[Member, ...]
    host: int | None
    language: str
    rules: Rules
    bots: int
    level: str
    timer: int | None

    @classmethod
    def of(cls, room: Room) -> Self:
        members = tuple(member for member in room.members if member.role is not Role.SCREEN)
        host, setup = room.host.number if room.host else None, room.setup
        language, timer = room.language.code, room.clock.timer
        return cls(members, host, language, setup.rules, setup.bots, setup.level, timer)

    def reopen(self, record: Record | None, now: float) -> Room:
        """Return the room, with everyone away until they come back with their tokens.

        Without a `record` that has the same seats, they come back to the lobby.
        """
        language = languages().get(self.language) or languages()[ENGLISH]
        room = Room(Setup(self.rules, self.bots, self.level), Chance(), language)
        room.clock = Clock(now, self.timer)
        room.members += self.members
        room.host = room.member(self.host)
        for member in room.members:
            member.away_since = now
            room.last_number = max(room.last_number, member.number)
        seats = sorted(member.seat for member in room.members if member.seat is not None)
        if record and record.people == seats:
            room.match = RoomMatch(room.members, room.clock, room.announce)
            room.match.resume(record)
        else:
            for member in room.members:
                member.seat, member.is_lent = None, False
        return room
