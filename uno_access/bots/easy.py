"""A bot with no plan."""

from uno_access.bots.bot import Bot
from uno_access.engine.cards import Card, Color
from uno_access.engine.view import View


class EasyBot(Bot):
    FORGETS_UNO = 0.3
    CATCHES = 0.3

    def card(self, view: View, cards: list[Card]) -> Card:
        return self.chance.pick(cards)

    def color(self, view: View) -> Color:
        return self.chance.pick(view.rules.edition.colors)
