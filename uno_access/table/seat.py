"""All that a table knows of whoever sits at it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, Self

from uno_access.engine.events import (
    Awaited,
    Caught,
    Event,
    Held,
    Refused,
    Resumed,
    RoundEnded,
    SeatEvent,
    reaching,
)
from uno_access.engine.moves import Move, Play
from uno_access.engine.view import View


@dataclass(frozen=True)
class Update:
    """What one seat may know of the latest events, and how things stand after them."""

    events: tuple[Event, ...]
    view: View
    awaits_reaction: bool = False  # The seat gets time to jump in, whether or not it can.

    @classmethod
    def of(cls, news: Iterable[Event], view: View, awaits_reaction: bool = False) -> Self:
        return cls(reaching(view.seat, news), view, awaits_reaction)

    @property
    def is_an_answer(self) -> bool:
        """Whether it only says that the seat's own move was refused, or has to wait."""
        return isinstance(self.events[0], Refused | Held)

    @property
    def gives_time_to_react(self) -> bool:
        """Return whether the seat gets time to call, catch or jump in, whatever its hand holds."""
        view = self.view
        has_a_chance = view.seat in view.exposed or view.can_catch or self.awaits_reaction
        return has_a_chance and view.turn is not None

    @property
    def follows_my_move(self) -> bool:
        acts = (e for e in self.events if isinstance(e, SeatEvent) and not isinstance(e, Awaited))
        movers = [act.catcher if isinstance(act, Caught) else act.seat for act in acts]
        return self.is_an_answer or self.view.seat in movers

    @property
    def moves_on(self) -> bool:
        """Whether something else is awaited now. A call or a catch leaves the turn as it is."""
        return any(isinstance(event, Awaited | RoundEnded | Resumed) for event in self.events)


@dataclass(frozen=True)
class Attention:
    """How much time a seat needs, in seconds on the caller's clock."""

    heard_at: float  # When its narration ended.
    pause: float  # Wanted between that and the next move.
    reaction_time: float  # Granted, from then, to call, catch or jump in. May be infinite.

    @property
    def reacts_by(self) -> float:
        return self.heard_at + self.reaction_time


class Seat(Protocol):
    @property
    def wants_next_round(self) -> bool: ...

    @property
    def needs_time(self) -> bool:
        """A person does; a bot decides at once."""

    def witness(self, events: Sequence[Event]) -> None:
        """Each event that reaches the seat, as it happens and before anything is asked."""

    def tell(self, update: Update) -> None:
        """The same events, a breath at a time, once they have been saved."""

    def attention(self) -> Attention | None:
        """None while the table must wait: the seat is still listening, or is in a menu."""

    def follow_up(self, view: View) -> Move | None:
        """A move that belongs to the one just made, and is told in the same breath."""

    def catches(self, view: View) -> bool:
        """Asked when everyone has had their reaction time and someone is still exposed."""

    def jumps_in(self, view: View) -> Play | None:
        """Asked once of a seat that holds the twin. It may also claim through `Table.move`."""

    def take_turn(self, view: View) -> Move | None:
        """None if the move will come later, through `Table.move`."""


class PersonsSeat:
    """The half of a `Seat` that is asked for moves. A person's come through `Table.move`."""

    needs_time = True

    def witness(self, events: Sequence[Event]) -> None:
        pass

    def follow_up(self, view: View) -> Move | None:
        return None

    def catches(self, view: View) -> bool:
        return False

    def jumps_in(self, view: View) -> None:
        return None

    def take_turn(self, view: View) -> None:
        return None


def show(seats: Sequence[Seat], news: Sequence[Event]) -> None:
    """Let each seat witness the events that reach it."""
    for number, seat in enumerate(seats):
        seat.witness(reaching(number, news))
