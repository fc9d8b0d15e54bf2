"""This module holds the part of a round that card effects read and change.

`Round` adds the rules and the moves. The rules list the effects, so effects cannot import them.
"""

from collections import Counter
from collections.abc import Callable, Iterable

from uno_access.engine import events
from uno_access.engine.cards import Card, Color, front, turned_over
from uno_access.engine.challenge import Threat
from uno_access.engine.chance import Chance
from uno_access.engine.launcher import Launcher
from uno_access.engine.options import ChallengeRule, Stacking
from uno_access.engine.order import Order
from uno_access.engine.piles import Piles

NOBODY: frozenset[int] = frozenset()


class RoundState:
    # Without slots, Python is slower at every attribute once an object has more than 30.
    __slots__ = (
        "_news", "after_color", "called", "challenge", "chance", "color", "faces", "foretold",
        "hands", "knocked_out", "launcher", "mercy_limit", "named", "new_hands", "order", "piles",
        "shuffle_wins", "shuffles", "side", "stacking", "stuck", "threat", "top", "watched",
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
    faces: Callable[[Iterable[Card]], tuple[Card, ...]]  # No back may get into an event or a view.

    def __init__(
        self,
        hands: dict[int, list[Card]],
        piles: Piles,
        order: Order,
        chance: Chance,
        watched: bool,
    ) -> None:
        self.hands, self.piles, self.order = hands, piles, order
        self.chance = chance
        self.watched = watched  # If nobody watches, the commonest events are left out, for speed.
        self.shuffles: list[tuple[Card, ...]] = []  # How each fell, for the record.
        self.foretold: list[tuple[Card, ...]] = []  # How the next must fall, in a replay.
        self.named: Color | None = None  # The colour of the play whose effects are under way.
        # An effect sets this to have a colour named. It is called with who named which.
        self.after_color: Callable[[RoundState, int, Color], None] | None = None
        self.threat: Threat | None = None
        self.called = self.knocked_out = NOBODY
        self.stuck = NOBODY  # Who has drawn nothing and passed since a card last moved.
        self.new_hands: list[int] = []  # Whose hands the card in play has replaced.
        self._news: list[events.Event] = []

    def take_news(self) -> list[events.Event]:
        news, self._news = self._news, []
        return news

    def tell(self, event: events.Event) -> None:
        self._news.append(event)

    def turn_over(self) -> None:
        self.side = 1 - self.side
        self.piles.turn_over()
        self.top = front(self.piles.discards[-1])
        self.tell(events.Flipped(self.side, self.top))
        for seat, hand in self.hands.items():
            hand[:] = turned_over(hand)
            if hand and self.watched:
                self.tell(events.Dealt(seat, self.faces(hand)))

    def shuffled(self, cards: list[Card]) -> list[Card]:
        if self.foretold and Counter(self.foretold[0]) == Counter(cards):
            cards = list(self.foretold.pop(0))
        else:
            cards = self.chance.shuffled(cards)
        self.shuffles.append(tuple(cards))
        return cards

    def replace_hand(self, seat: int, cards: list[Card]) -> None:
        self.hands[seat] = cards
        self.called -= {seat}
        self.new_hands.append(seat)
        if cards:
            self.tell(events.Dealt(seat, self.faces(cards)))
