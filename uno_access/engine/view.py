"""What one seat may know right now."""

from dataclasses import dataclass

from uno_access.engine.cards import Card, Color
from uno_access.engine.order import Direction, Order, Step
from uno_access.engine.rules import Rules


@dataclass(frozen=True)
class View:
    seat: int | None  # None is a spectator.
    rules: Rules
    round_number: int
    scores: tuple[int, ...]
    out: frozenset[int]
    match_winners: tuple[int, ...]

    counts: tuple[int, ...]
    pile: int
    top: Card
    color: Color | None
    direction: Direction
    turn: int | None  # None once the round is over.
    step: Step
    to_draw: int  # What a waiting Wild Draw Four asks for.
    called: frozenset[int]
    exposed: frozenset[int]

    hand: tuple[Card, ...]
    fits: frozenset[Card]
    drawn: Card | None
    can_go_out: bool

    @property
    def my_step(self) -> Step | None:
        """What this seat has to do; None unless the turn is theirs."""
        return self.step if self.turn is not None and self.turn == self.seat else None

    @property
    def can_catch(self) -> bool:
        return self.seat not in self.out and bool(self.exposed - {self.seat})

    def order_from(self, seat: int) -> list[int]:
        """Everyone still in the match, in the order of play, with `seat` first."""
        everyone = Order(range(len(self.counts)), seat, self.direction).starting_at(seat)
        return [other for other in everyone if other not in self.out]
