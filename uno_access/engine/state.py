"""This module holds the part of a round that card effects read and change.

`Round` adds the rules and the moves. The rules list the effects, so effects cannot import them.
"""

from collections import Counter
from collections.abc import Callable, Iterable

from uno_access.engine import events
from uno_access.engine.cards import Card, Color, front, turned_over
from uno_access.engine.challenge import PendingDraw
from uno_access.engine.chance import Chance
from uno_access.engine.launcher import Launcher
from uno_access.engine.options import ChallengeRule, Stacking
from uno_access.engine.order import Order
from uno_access.engine.piles import Piles

NOBODY: frozenset[int] = frozenset()
_Hands = dict[int, list[Card]]  # By seat.


class RoundState:
    # Without slots, Python is slower at every attribute once an object has more than 30.
    __slots__ = (
        "_events", "after_color", "called", "challenge", "chance", "color", "hands",
        "has_observers", "knocked_out", "launcher", "mercy_limit", "named_color", "new_hands",
        "order", "pending_draw", "piles", "replayed_shuffles", "shuffle_wins", "shuffles", "side",
        "stacking", "stuck", "top", "without_backs",
    )  # fmt: skip

    # `Round` sets these from its rules and its position.
    top: Card
    color: Color | None
    side: int
    stacking: Stacking
    challenge: ChallengeRule
    shuffle_wins: bool
    mercy_limit: int | None  # Whoever comes to hold so many cards is out of the round.
    launcher: Launcher | None
    without_backs: Callable[[Iterable[Card]], tuple[Card, ...]]  # For an event or a view.

    def __init__(
        self, hands: _Hands, piles: Piles, order: Order, chance: Chance, has_observers: bool
    ) -> None:
        self.hands, self.piles, self.order = hands, piles, order
        self.chance = chance
        self.has_observers = has_observers  # If not, the commonest events are left out, for speed.
        self.shuffles: list[tuple[Card, ...]] = []  # How each fell, for the record.
        self.replayed_shuffles: list[tuple[Card, ...]] = []  # How the next must fall, in a replay.
        self.named_color: Color | None = None  # The colour of the play whose effects are under way.
        # An effect sets this to have a colour named. It is called with who named which.
        self.after_color: Callable[[RoundState, int, Color], None] | None = None
        self.pending_draw: PendingDraw | None = None
        self.called = self.knocked_out = NOBODY
        self.stuck = NOBODY  # Who has drawn nothing and passed since a card last moved.
        self.new_hands: list[int] = []  # Whose hands the card in play has replaced.
        self._events: list[events.Event] = []

    def take_events(self) -> list[events.Event]:
        news, self._events = self._events, []
        return news

    def emit(self, event: events.Event) -> None:
        self._events.append(event)

    def turn_over(self) -> None:
        self.side = 1 - self.side
        self.piles.turn_over()
        self.top = front(self.piles.discards[-1])
        self.emit(events.Flipped(self.side, self.top))
        for seat, hand in self.hands.items():
            hand[:] = turned_over(hand)
            if hand and self.has_observers:
                self.emit(events.Dealt(seat, self.without_backs(hand)))

    def shuffled(self, cards: list[Card]) -> list[Card]:
        if self.replayed_shuffles and Counter(self.replayed_shuffles[0]) == Counter(cards):
            cards = list(self.replayed_shuffles.pop(0))
        else:
            cards = self.chance.shuffled(cards)
        self.shuffles.append(tuple(cards))
        return cards

    def replace_hand(self, seat: int, cards: list[Card]) -> None:
        self.hands[seat] = cards
        self.called -= {seat}
        self.new_hands.append(seat)
        if cards:
            self.emit(events.Dealt(seat, self.without_backs(cards)))
