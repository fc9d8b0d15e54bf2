"""A lesson's opponent makes moves that can be foreseen."""

from uno_access.bots.bot import Bot
from uno_access.engine.cards import Card, Color
from uno_access.engine.view import View


class Opponent(Bot):
    FORGETS_UNO = 1.0
    CATCHES = JUMPS_IN = 0.0

    def card(self, view: View, cards: list[Card]) -> Card:
        return cards[0]

    def color(self, view: View) -> Color:
        return view.longest_color

    def player(self, view: View, card: Card, players: list[int]) -> int:
        return players[0]

    def bluffs(self, view: View) -> bool:
        return True
