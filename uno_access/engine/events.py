"""Events say what happens in a match. A secret is an event of its own, told to one seat."""

from collections.abc import Iterable
from dataclasses import dataclass

from uno_access.engine.cards import Card, Color
from uno_access.engine.moves import Move
from uno_access.engine.order import Direction, Step
from uno_access.engine.refusals import Refusal


@dataclass(frozen=True)
class Event:
    def reaches(self, seat: int | None) -> bool:
        """Tell whether `seat` may know this. None is a spectator."""
        return True


@dataclass(frozen=True)
class SeatEvent(Event):
    """Everyone sees this happen to one player, or sees them do it."""

    seat: int


@dataclass(frozen=True)
class Secret(Event):
    """Only `seat` learns this."""

    seat: int

    def reaches(self, seat: int | None) -> bool:
        return seat == self.seat


@dataclass(frozen=True)
class RoundBegan(Event):
    number: int
    dealer: int


@dataclass(frozen=True)
class Dealt(Secret):
    """The seat has a whole new hand, from the deal, an exchange or a flip."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Buried(Event):
    """A card that cannot start the discards went under the pile."""

    card: Card


@dataclass(frozen=True)
class Turned(Event):
    """Play starts from this card."""

    card: Card
    color: Color | None


@dataclass(frozen=True)
class Awaited(SeatEvent):
    """The game now waits for this seat to take that step."""

    step: Step


@dataclass(frozen=True)
class Played(SeatEvent):
    card: Card
    color: Color | None
    cards_left: int
    jumped_in: bool


@dataclass(frozen=True)
class Stacked(Event):
    total: int


@dataclass(frozen=True)
class NamedColor(SeatEvent):
    color: Color


@dataclass(frozen=True)
class Drew(SeatEvent):
    count: int
    cards_held: int


@dataclass(frozen=True)
class Received(Secret):
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Revealed(SeatEvent):
    """The cards that were just drawn came face up."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Pressed(SeatEvent):
    """The launcher was pressed so many times. What it fired in all is drawn next."""

    presses: int
    fired: int


@dataclass(frozen=True)
class DiscardedAll(SeatEvent):
    """These cards went with the one that was played, and lie beneath it."""

    cards: tuple[Card, ...]
    cards_left: int


@dataclass(frozen=True)
class Flipped(Event):
    """Everything was turned over. Each seat is then dealt its hand as it now lies."""

    side: int
    top: Card


class KnockedOut(SeatEvent):
    """The seat is out of this round, for holding too many cards."""


class Passed(SeatEvent):
    pass


class Skipped(SeatEvent):
    pass


class LostTurn(SeatEvent):
    """The seat lost its turn with the penalty that it has just drawn."""


class MissedTurn(SeatEvent):
    """The seat misses a turn for an earlier bluff."""


class PlaysAgain(SeatEvent):
    pass


@dataclass(frozen=True)
class Reversed(Event):
    direction: Direction


class PileRenewed(Event):
    pass


class HandsShuffled(Event):
    pass


@dataclass(frozen=True)
class HandsSwapped(SeatEvent):
    other: int


@dataclass(frozen=True)
class HandsPassed(Event):
    seats: tuple[int, ...]  # Each gave to the next of these, and the last to the first.


@dataclass(frozen=True)
class Challenged(SeatEvent):
    accused: int
    bluffed: bool


@dataclass(frozen=True)
class Shown(Secret):
    """A challenger sees the hand as it was when the card was played."""

    owner: int
    cards: tuple[Card, ...]


class CalledUno(SeatEvent):
    pass


@dataclass(frozen=True)
class DownToOne(SeatEvent):
    exposed: bool


@dataclass(frozen=True)
class Caught(SeatEvent):
    catcher: int


@dataclass(frozen=True)
class RoundEnded(Event):
    winner: int | None
    points: tuple[int, ...]


class Eliminated(SeatEvent):
    pass


class Tied(Event):
    """The target is reached, but the lowest total is shared."""


@dataclass(frozen=True)
class MatchWon(Event):
    winners: tuple[int, ...]


class Resumed(Event):
    """The match goes on from a save, so each seat needs to hear how things stand."""


class Held(Secret):
    """The seat's move waits until the others have had their time to call, catch or jump in."""


class Overtaken(Secret):
    """The seat's move was dropped, because someone jumped in or caught them."""


@dataclass(frozen=True)
class Refused(Secret):
    move: Move
    refusal: Refusal


def reaching(seat: int | None, news: Iterable[Event]) -> tuple[Event, ...]:
    return tuple([event for event in news if event.reaches(seat)])
