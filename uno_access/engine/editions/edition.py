"""What an edition is made of."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from uno_access.engine.cards import Card, Color, Face
from uno_access.engine.effects import Effect, Hit, HitThatMayBeABluff


@dataclass(frozen=True, eq=False)
class Edition:
    name: str
    colors: tuple[Color, ...] = field(repr=False)
    deck: tuple[Card, ...] = field(repr=False)
    points: Mapping[Face, int] = field(repr=False)
    effects: Mapping[Face, tuple[Effect, ...]] = field(repr=False)
    players: range = range(2, 11)
    refused_options: frozenset[str] = frozenset()

    @cached_property
    def matching(self) -> Mapping[tuple[Color | None, Face], frozenset[Card]]:
        """The cards that match each current colour and top face."""
        return {
            (color, face): frozenset(
                card for card in self.deck if card.color in (None, color) or card.face is face
            )
            for color in (*self.colors, None)
            for face in self.points
        }

    @cached_property
    def stacking_cards(self) -> frozenset[Card]:
        return self._cards_with(Hit)

    @cached_property
    def bluffing_cards(self) -> frozenset[Card]:
        return self._cards_with(HitThatMayBeABluff)

    def can_be_first(self, card: Card) -> bool:
        return all(effect.can_be_first_card for effect in self.effects.get(card.face, ()))

    def points_in(self, hand: Iterable[Card]) -> int:
        return sum(self.points[card.face] for card in hand)

    def _cards_with(self, kind: type[Effect]) -> frozenset[Card]:
        return frozenset(
            card
            for card in self.deck
            if any(isinstance(effect, kind) for effect in self.effects.get(card.face, ()))
        )
