"""A `Room` keeps track of who is there, who is the host, and whether a match is on."""

from collections.abc import Iterator
from dataclasses import replace

from uno_access.engine.chance import Chance
from uno_access.narration.errors import BadInputError
from uno_access.narration.language import Language
from uno_access.narration.names import read_new_name
from uno_access.room import notices
from uno_access.room.clock import Clock
from uno_access.room.member import Member
from uno_access.room.notices import Change, News, RefusedEntryError, Role, Roll, Stage, Why
from uno_access.room.room_match import RoomMatch
from uno_access.room.seating import free_name, seating
from uno_access.table.setup import Setup

MOST_MEMBERS = 30
_KNOWN_AWAY_AFTER = 5  # Seconds away before the others are told,
_NEW_HOST_AFTER = 30  # before someone else becomes the host,
_FORGOTTEN_AFTER = 120  # and before a new match starts without them.


class Room:
    def __init__(self, setup: Setup, chance: Chance, language: Language) -> None:
        self.setup = replace(setup, is_shared=True)
        self.members: list[Member] = []
        self.host: Member | None = None
        self.keeps_its_host = False  # It runs on the host's own computer.
        self.starts_with: int | None = None  # It starts by itself with so many people.
        self.match: RoomMatch | None = None
        self.clock = Clock()
        self.is_unsaved = True
        self.language = language
        self.last_number = 0  # The latest that a member was given.
        self._chance = chance
        self._announced: tuple[Stage, list[int]] | None = None  # `_progress`, as last told to all.

    @property
    def stage(self) -> Stage:
        if self.match is None:
            return Stage.LOBBY
        return Stage.OVER if self.match.is_over else Stage.PLAYING

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members if member.is_listed]

    @property
    def is_empty(self) -> bool:
        return not any(member.is_here and member.is_listed for member in self.members)

    @property
    def is_abandoned(self) -> bool:
        """Tell whether everyone who came has left for good."""
        return self.last_number > 0 and not self.people

    @property
    def all_want_a_rematch(self) -> bool:
        if self.stage is not Stage.OVER:
            return False
        seated = (m for m in self.people if m.seat is not None and m.role is Role.PLAYER)
        answers = [m.is_ready for m in seated if not (m.is_lent or m.is_known_away)]
        return bool(answers) and all(answers)

    def member(self, number: int | None) -> Member | None:
        return next((member for member in self.people if member.number == number), None)

    # Coming and going.

    def admit(self, name: str, role: Role, now: float) -> Member:
        """Add a new member, or raise `RefusedEntryError`."""
        self.clock.now = now
        if role is not Role.SCREEN:
            name = self.name_for(name)
        if len(self.members) >= MOST_MEMBERS:
            self._forget([m for m in self.members if not m.is_here and m.seat is None])
        if len(self.members) >= MOST_MEMBERS:
            raise RefusedEntryError(Why.FULL)
        self.last_number += 1
        member = Member(self.last_number, "" if role is Role.SCREEN else name, role)
        self.members.append(member)
        if member.is_listed:
            self.host = self.host or member
            self.announce(Change.JOINED, member, but=member)
        self._bring_up_to_date(member)
        self._start_if_full()
        return member

    def name_for(self, wanted: str, member: Member | None = None) -> str:
        try:
            name = read_new_name(self.language, wanted)
        except BadInputError:
            raise RefusedEntryError(Why.BAD_NAME) from None
        at_the_table = self.match.record.names if self.match else ()
        return free_name(name, [*(m.name for m in self.members if m is not member), *at_the_table])

    def readmit(self, member: Member, seen: int | None, now: float) -> int:
        """Take a member back, and return the number of the notice after which they read on.

        `seen` is the last notice that they had, if they still know it.
        """
        self.clock.now = now
        # A brief break does not show that anyone is there to take a lent seat back.
        was_known_away = member.is_known_away or (member.is_lent and seen is None)
        member.away_since, member.is_known_away = None, False
        member.is_lent &= not was_known_away
        if was_known_away and member.is_listed:
            self.announce(Change.BACK, member)
        if seen is None or not member.inbox.has_all_after(seen):
            seen = member.inbox.latest
            self._bring_up_to_date(member)
        if self.match and (seat := self.match.seat_of(member)):
            seat.start_afresh()
        self._start_if_full()
        return seen

    def disconnect(self, member: Member, now: float) -> None:
        """Note that the member's connection has ended. They may come back."""
        if member.role is Role.SCREEN:
            self._forget([member])
        if member.is_here:
            member.away_since = now

    def remove(self, member: Member, change: Change) -> None:
        """Take off a member who has left or was removed. A bot keeps their seat, if any."""
        member.away_since, member.is_known_away = self.clock.now, True
        member.is_removed = change is Change.REMOVED or self.stage is not Stage.PLAYING
        if member.seat is None:
            self._forget([member])
        elif self.match:
            member.is_lent = True
            self.match.table.ask_again()
        if member is self.host and not self.keeps_its_host:
            self.host = None
        self.announce(change, member, but=member)

    def close(self) -> None:
        for member in self.members:
            member.inbox.add(notices.Dismissed(Why.CLOSED))

    def _announce_absences(self) -> Iterator[float]:
        """Announce whoever has been away for long enough, and yield when the rest will be."""
        for member in self.members:
            if member.away_since is None or member.is_known_away:
                continue
            if member.has_been_away(_KNOWN_AWAY_AFTER, self.clock.now):
                member.is_known_away = True
                self.announce(Change.AWAY, member, but=member)
            else:
                yield member.away_since + _KNOWN_AWAY_AFTER

    def _replace_the_host(self) -> float | None:
        """Find another host if the room has lost its own, or return when it will be time to."""
        host, now = self.host, self.clock.now
        if self.keeps_its_host or (host and host.is_here) or self.is_empty:
            return None
        if host and host.away_since is not None and now < host.away_since + _NEW_HOST_AFTER:
            return host.away_since + _NEW_HOST_AFTER
        here = (member for member in self.people if member.is_here)
        self.host = min(here, key=lambda member: member.role is not Role.PLAYER)
        self.announce(Change.HOSTS, self.host)
        return None

    # Matches.

    def start(self) -> bool:
        """Start a match, or return False if the rules cannot seat so many."""
        now = self.clock.now
        gone = [m for m in self.members if m.has_gone or m.has_been_away(_FORGOTTEN_AFTER, now)]
        players = [m for m in self.members if m.role is Role.PLAYER and m not in gone]
        setup = self.setup
        names, seats = seating(setup, [player.name for player in players], self.language)
        if not players or (len(names) not in setup.rules.table_sizes and not setup.opening):
            return False
        self._forget(gone)
        self.stop()
        for player, seat in zip(players, seats, strict=False):
            player.seat = seat
        self.match = RoomMatch(self.members, self.clock, self.announce)
        self.match.begin(setup, names, self._chance)
        self.setup, self.starts_with = replace(setup, opening=None), None
        self.announce()
        return True

    def stop(self) -> None:
        self.match = None
        self._forget([m for m in self.members if m.has_gone])
        for member in self.members:
            member.seat, member.is_lent, member.is_ready = None, False, False

    def tick(self, now: float) -> float | None:
        """Go on if it is time, and return when to come back, if ever."""
        self.clock.now = now
        times: list[float | None] = [*self._announce_absences(), self._replace_the_host()]
        if self.all_want_a_rematch:  # Whoever was awaited has gone.
            self.start()
        if self.match and not self.is_empty:
            times += self.match.tick()
        if self._progress() != self._announced:
            self.announce()
        return min((time for time in times if time is not None), default=None)

    # Telling.

    def announce(
        self, change: Change | None = None, about: Member | None = None, but: Member | None = None
    ) -> None:
        self.is_unsaved = True
        self._announced, roll = self._progress(), self._roll()
        news = News(change, about.number, about.name) if change and about else None
        for member in self.members:
            if member is not but and not member.is_removed:
                member.inbox.add(replace(roll, you=member.number, news=news))

    def tell(self, member: Member, change: Change | None = None) -> None:
        """Send the roll to one member, with news only of themselves."""
        news = News(change, member.number, member.name) if change else None
        member.inbox.add(replace(self._roll(), you=member.number, news=news))

    def _bring_up_to_date(self, member: Member) -> None:
        self.tell(member)
        if self.match:
            self.match.catch_up(member)

    def _progress(self) -> tuple[Stage, list[int]]:
        """Return the parts of a roll that the match changes by itself, as it ends or deals."""
        return self.stage, [member.number for member in self.members if member.is_ready]

    def _roll(self) -> Roll:
        people = tuple(member.as_person() for member in self.people)
        setup, host, timer = self.setup, self.host.number if self.host else None, self.clock.timer
        return Roll(0, host, people, self.stage, setup.rules, setup.bots, setup.level, timer, None)

    def _start_if_full(self) -> None:
        here = sum(member.is_here and member.role is Role.PLAYER for member in self.people)
        if self.starts_with and here >= self.starts_with and self.match is None:
            self.start()

    def _forget(self, members: list[Member]) -> None:
        self.members[:] = [member for member in self.members if member not in members]
        self.host = None if self.host in members else self.host
