"""What an edition is made of."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from uno_access.engine.cards import Card, Color, Face
from uno_access.engine.effects import Effect


@dataclass(frozen=True, eq=False)
class Edition:
    name: str
    colors: tuple[Color, ...] = field(repr=False)
    deck: tuple[Card, ...] = field(repr=False)
    points: Mapping[Face, int] = field(repr=False)
    effects: Mapping[Face, tuple[Effect, ...]] = field(repr=False)
    players: range = range(2, 11)
    refused_options: frozenset[str] = frozenset()

    def effects_of(self, card: Card) -> tuple[Effect, ...]:
        return self.effects.get(card.face, ())

    def can_be_first(self, card: Card) -> bool:
        return all(effect.can_be_first_card for effect in self.effects_of(card))

    def points_in(self, hand: Iterable[Card]) -> int:
        return sum(self.points[card.face] for card in hand)
