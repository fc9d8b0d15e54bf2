"""What all bots share: the shape of a turn, and a fallible eye for UNO."""

from abc import ABC, abstractmethod
from typing import ClassVar

from uno_access.engine.cards import Card, Color, Face
from uno_access.engine.challenge import is_bluff
from uno_access.engine.chance import Chance
from uno_access.engine.moves import Challenge, Draw, Move, NameColor, Pass, Play
from uno_access.engine.order import Step
from uno_access.engine.view import View


class Bot(ABC):
    FORGETS_UNO: ClassVar[float]
    CATCHES: ClassVar[float]

    def __init__(self, chance: Chance) -> None:
        self.chance = chance

    def move(self, view: View) -> Move:
        """The move for this seat's turn."""
        if view.step is Step.COLOR:
            return NameColor(self.color(view))
        if view.step is Step.ANSWER:
            return Challenge() if self.challenges(view) else Draw()
        # The hand's own order, not the set's, so that a seed always gives the same game.
        cards = [card for card in view.hand if card in view.fits]
        if is_bluff(view.hand, view.color) and not self.bluffs(view):
            cards = [card for card in cards if card.face is not Face.WILD_DRAW_FOUR]
        if not cards:
            return Pass() if view.step is Step.DRAWN else Draw()
        card = self.card(view, cards)
        return Play(card, self.color(view) if card.is_wild else None)

    def remembers_uno(self) -> bool:
        return not self.chance.happens(self.FORGETS_UNO)

    def notices_missed_uno(self) -> bool:
        return self.chance.happens(self.CATCHES)

    @abstractmethod
    def card(self, view: View, cards: list[Card]) -> Card: ...

    @abstractmethod
    def color(self, view: View) -> Color: ...

    def bluffs(self, view: View) -> bool:
        return False

    def challenges(self, view: View) -> bool:
        return False
