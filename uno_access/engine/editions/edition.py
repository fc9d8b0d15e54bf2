"""An `Edition` holds a deck with its points, its effects and its default rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from uno_access.engine.cards import NUMBERS, Card, Color, Face
from uno_access.engine.effects import DiscardAll, Effect, NextPlayerDraws

# These options need cards or levels that most editions lack.
USUALLY_REFUSED = frozenset({"custom", "shuffle_wins", "level"})


class Side(NamedTuple):
    colors: tuple[Color, ...]
    deck: tuple[Card, ...]


class Mercy(NamedTuple):
    cards: int  # Whoever comes to hold so many is out of the round,
    points: int  # and counts as a hand of so many points.


class Level(NamedTuple):
    """A level of Junior plays with only some of the faces."""

    faces: frozenset[Face]
    has_the_uno_penalty: bool


class FirstCard(Enum):
    ACTS = auto()
    IS_A_NUMBER = auto()
    DOES_NOTHING = auto()


@dataclass(frozen=True, eq=False, repr=False)
class Edition:
    name: str
    colors: tuple[Color, ...]
    deck: tuple[Card, ...]
    points: Mapping[Face, int]
    effects: Mapping[Face, tuple[Effect, ...]]
    players: range = range(2, 11)
    defaults: Mapping[str, object] = field(default_factory=dict)  # For the fields of `Rules`.
    refused_options: frozenset[str] = USUALLY_REFUSED
    first_card: FirstCard = FirstCard.ACTS
    other_side: Side | None = None
    mercy: Mercy | None = None
    has_a_launcher: bool = False
    levels: Mapping[int, Level] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"Edition({self.name})"

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        return Side(self.colors, self.deck), *filter(None, [self.other_side])

    @cached_property
    def all_colors(self) -> tuple[Color, ...]:
        return tuple(color for side in self.sides for color in side.colors)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Return each different card, on any side and at any level."""
        return tuple(dict.fromkeys(card for side in self.sides for card in side.deck))

    @cached_property
    def matching(self) -> Mapping[tuple[Color | None, Face], frozenset[Card]]:
        """Return the cards that match, for each current colour and top face."""
        return {
            (color, face): frozenset(
                card for card in self.cards if card.color in (None, color) or card.face is face
            )
            for color in (*self.all_colors, None)
            for face in self.points
        }

    @cached_property
    def stacking_cards(self) -> Mapping[Card, int]:
        """Return each card that can stack, with how many it makes the next player draw."""
        return {c: e.count for c, e in self._each_effect() if isinstance(e, NextPlayerDraws)}

    @cached_property
    def bluffing_cards(self) -> frozenset[Card]:
        return frozenset(c for c, effect in self._each_effect() if effect.may_be_a_bluff)

    @cached_property
    def discard_all_cards(self) -> frozenset[Card]:
        return frozenset(c for c, effect in self._each_effect() if isinstance(effect, DiscardAll))

    @cached_property
    def never_last(self) -> frozenset[Card]:
        return frozenset(c for c, effect in self._each_effect() if not effect.can_be_last_card)

    @cached_property
    def cards_that_name_a_color(self) -> frozenset[Card]:
        left_open = {card for card, effect in self._each_effect() if effect.leaves_the_color_open}
        return frozenset(card for card in self.cards if card.is_wild and self.colors) - left_open

    def can_be_first(self, card: Card) -> bool:
        if self.first_card is FirstCard.IS_A_NUMBER:
            return card.face in NUMBERS
        return all(effect.can_be_first_card for effect in self.effects_as_first(card))

    def effects_as_first(self, card: Card) -> tuple[Effect, ...]:
        return self.effects.get(card.face, ()) if self.first_card is FirstCard.ACTS else ()

    def points_in(self, hand: Iterable[Card]) -> int:
        return sum(self.points[card.face] for card in hand)

    def _each_effect(self) -> Iterable[tuple[Card, Effect]]:
        return ((card, e) for card in self.cards for e in self.effects.get(card.face, ()))


def deck_of(
    colors: Iterable[Color], in_each_color: tuple[Face, ...], wilds: Iterable[Face]
) -> tuple[Card, ...]:
    colored = (Card(color, face) for color in colors for face in in_each_color)
    return *colored, *(Card(None, face) for face in wilds)
