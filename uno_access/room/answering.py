"""This module carries out a member's requests. One that is declined changes nothing."""

from dataclasses import replace
from functools import singledispatch

from uno_access.bots import LEVELS
from uno_access.engine.moves import CallUno
from uno_access.narration.text import printable
from uno_access.room import requests
from uno_access.room.member import Member
from uno_access.room.notices import (
    Change,
    Declined,
    Dismissed,
    RefusedEntryError,
    Role,
    Said,
    Stage,
    Why,
)
from uno_access.room.room import Room


def answer(room: Room, member: Member, request: requests.Request, seen: int, now: float) -> None:
    """Carry out or decline the request. `seen` is the last notice that the member had by then."""
    room.clock.now = now
    seen = min(seen, member.inbox.latest)
    member.inbox.forget_up_to(seen)
    if not member.is_listed or not member.is_here:
        return
    if isinstance(request, requests.HostRequest) and member is not room.host:
        member.inbox.add(Declined(Why.NOT_THE_HOST))
    elif why := _do(request, room, member, seen):
        member.inbox.add(Declined(why))


@singledispatch
def _do(request: requests.Request, room: Room, member: Member, seen: int) -> Why | None:
    return Why.MALFORMED


@_do.register
def _make(request: requests.SendMove, room: Room, member: Member, seen: int) -> Why | None:
    if room.match is None or member.seat is None:
        return Why.NO_SEAT
    seat = room.match.seats[member.seat]
    if seat.is_stale(request.move, seen):
        return Why.STALE
    if request.move == CallUno() and member.seat in seat.view.called:
        return Why.CALLED  # Each call would start everyone's time afresh.
    if member.is_lent:
        _reclaim(requests.Reclaim(), room, member, seen)
    room.match.table.move(member.seat, request.move)
    return None


@_do.register
def _heard(request: requests.Listened, room: Room, member: Member, seen: int) -> None:
    if room.match and (seat := room.match.seat_of(member)):
        seat.hears(request, seen)


@_do.register
def _ready(request: requests.Ready, room: Room, member: Member, seen: int) -> Why | None:
    if (match := room.match) is None or (seat := match.seat_of(member)) is None:
        return Why.NO_SEAT
    if seat.view.turn is not None or not seat.has_seen_the_turn(seen):
        return None  # The deal that was asked for is on its way.
    was_ready, member.is_ready = member.is_ready, True
    if room.all_want_a_rematch:
        member.is_ready = False
        return None if room.start() else Why.WRONG_NUMBER
    if not match.is_over and all(seat.wants_next_round for seat in match.seats.values()):
        match.table.deal_if_wanted()
        return None
    if was_ready:  # It is no news to the others, but the key still needs its answer.
        room.tell(member, Change.READY)
    else:
        room.announce(Change.READY, member)
    return None


@_do.register
def _say(request: requests.Say, room: Room, member: Member, seen: int) -> Why | None:
    text = printable(request.text)
    if not 0 < len(text) <= requests.LONGEST_CHAT:
        return Why.MALFORMED
    for listener in room.members:
        if not listener.is_removed:
            listener.inbox.add(Said(member.number, member.name, text))
    return None


@_do.register
def _rename(request: requests.Rename, room: Room, member: Member, seen: int) -> Why | None:
    if room.stage is not Stage.LOBBY:
        return Why.NOT_NOW
    try:
        member.name = room.name_for(request.name, member)
    except RefusedEntryError as refused:
        return refused.why
    room.announce(Change.RENAMED, member)
    return None


@_do.register
def _watch(request: requests.Watch, room: Room, member: Member, seen: int) -> None:
    member.role = Role.WATCHER if request.watches else Role.PLAYER
    room.announce(Change.WATCHES if request.watches else Change.PLAYS, member)


@_do.register
def _reclaim(request: requests.Reclaim, room: Room, member: Member, seen: int) -> None:
    if member.is_lent and room.match and (seat := room.match.seat_of(member)):
        member.is_lent = False
        seat.start_afresh()
        room.announce(Change.RECLAIMED, member)


@_do.register
def _leave(request: requests.Leave, room: Room, member: Member, seen: int) -> None:
    room.remove(member, Change.LEFT)


# The host's orders.


@_do.register
def _arrange(request: requests.Arrange, room: Room, member: Member, seen: int) -> Why | None:
    old = room.setup
    new = replace(old, rules=request.rules, bots=request.bots, level=request.level)
    if room.stage is Stage.PLAYING:
        return Why.NOT_NOW
    if new.bots not in new.possible_bots or new.level not in LEVELS:
        return Why.MALFORMED
    fits_the_position = (new.rules, new.bots) == (old.rules, old.bots)
    room.setup = new if fits_the_position else replace(new, opening=None)
    room.announce(Change.BOTS if new.rules == old.rules else Change.RULES, member)
    return None


@_do.register
def _start(request: requests.Start, room: Room, member: Member, seen: int) -> Why | None:
    if room.stage is Stage.PLAYING:
        return Why.NOT_NOW
    return None if room.start() else Why.WRONG_NUMBER


@_do.register
def _stop(request: requests.Stop, room: Room, member: Member, seen: int) -> None:
    room.stop()
    room.announce(Change.STOPPED, member)


@_do.register
def _set_timer(request: requests.SetTimer, room: Room, member: Member, seen: int) -> Why | None:
    if request.seconds is not None and request.seconds not in requests.TIMERS:
        return Why.MALFORMED
    room.clock.timer, room.clock.timer_set_at = request.seconds, room.clock.now
    room.announce(Change.TIMER, member)
    return None


@_do.register
def _waive(request: requests.Waive, room: Room, member: Member, seen: int) -> Why | None:
    if (other := room.member(request.member)) is None:
        return Why.NO_SUCH_PERSON
    other.is_waived = request.is_waived
    if room.match and (seat := room.match.seat_of(other)):
        seat.restart_the_timer()
    room.announce(Change.WAIVED if request.is_waived else Change.TIMED, other)
    return None


@_do.register
def _lend(request: requests.Lend, room: Room, member: Member, seen: int) -> Why | None:
    other = room.member(request.member)
    if other is None or other.seat is None or not room.match or room.match.is_over:
        return Why.NO_SUCH_PERSON
    other.is_lent = True
    room.match.table.ask_again()
    room.announce(Change.LENT, other)
    return None


@_do.register
def _remove(request: requests.Remove, room: Room, member: Member, seen: int) -> Why | None:
    if (other := room.member(request.member)) is None:
        return Why.NO_SUCH_PERSON
    if other is member:
        return Why.NOT_YOURSELF
    other.inbox.add(Dismissed(Why.REMOVED))
    room.remove(other, Change.REMOVED)
    return None
