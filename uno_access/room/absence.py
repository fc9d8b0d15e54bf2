"""What a room does when someone stays away. A short break in a connection is no news."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from uno_access.room.notices import Change, Role

if TYPE_CHECKING:
    from uno_access.room.room import Room

_MISSED_AFTER = 5  # Seconds away before the others are told,
_DEPOSED_AFTER = 30  # and before someone else becomes the host.


def miss_people(room: "Room") -> Iterator[float]:
    """Announce whoever has been away for long enough. Yields when each of the rest will be."""
    for member in room.members:
        if member.away_since is None or member.is_missed:
            continue
        if member.has_been_away(_MISSED_AFTER, room.clock.now):
            member.is_missed = True
            room.announce(Change.AWAY, member, but=member)
        else:
            yield member.away_since + _MISSED_AFTER


def pass_the_host_on(room: "Room") -> float | None:
    """Find another host if the room has lost its own, or return when it will be time to."""
    host = room.host
    if room.keeps_its_host or (host and host.is_here) or room.is_empty:
        return None
    if host and host.away_since is not None and room.clock.now < host.away_since + _DEPOSED_AFTER:
        return host.away_since + _DEPOSED_AFTER
    here = (member for member in room.people if member.is_here)
    room.host = min(here, key=lambda member: member.role is not Role.PLAYER)
    room.announce(Change.HOSTS, room.host)
    return None
