"""A bot with a club player's habits, and no memory."""

from collections import Counter

from uno_access.bots.bot import Bot
from uno_access.engine.cards import NUMBERS, Card, Color, Face
from uno_access.engine.challenge import PENALTIES
from uno_access.engine.effects import Draws, PassHands, Reverse, Skip, SwapHands
from uno_access.engine.view import View

_NEARLY_OUT = 2
_SUSPICIOUS_HAND = 5  # So many cards seldom lack a colour.
_ATTACKS = (Skip, Reverse, Draws)


class NormalBot(Bot):
    FORGETS_UNO = 0.1
    CATCHES = 0.8
    JUMPS_IN = 0.8

    def card(self, view: View, cards: list[Card]) -> Card:
        return max(cards, key=lambda card: _appeal(card, view))

    def color(self, view: View) -> Color:
        held = Counter(card.color for card in view.hand)
        return max(self.chance.shuffled(view.colors), key=lambda color: held[color])

    def player(self, view: View, card: Card, players: list[int]) -> int:
        """The smallest hand is both the best to take and the first to attack."""
        return view.nearest_rival(players)

    def bluffs(self, view: View) -> bool:
        return _other_counts(view)[0] == 1

    def challenges(self, view: View) -> bool:
        if not PENALTIES[view.rules.challenge].challenger_cards:
            return True
        return _other_counts(view)[-1] >= _SUSPICIOUS_HAND and self.chance.happens(0.25)


def _appeal(card: Card, view: View) -> float:
    others, effects = _other_counts(view), view.rules.effects[card.face]
    if card.face is Face.SHUFFLE_HANDS:
        # It evens out the hands, and as a last card it would not win.
        gain = len(view.hand) - 1 - min(others)
        return 20 if gain >= 3 or len(view.hand) == 2 else -20
    attacks = any(isinstance(effect, _ATTACKS) for effect in effects)
    urgency = (15 if others[0] <= _NEARLY_OUT and attacks else 0) + 5 * _cards_shed(card, view)
    if card.is_wild:
        return urgency - 10  # A wild always fits, so it is the best card to end on.
    same_color = sum(other.color is card.color for other in view.hand)
    # Between two players an action card earns another turn, which needs a card to follow it.
    another_turn = len(others) == 1 and card.face not in NUMBERS and same_color > 1
    return urgency + same_color + 5 * another_turn + view.rules.edition.points[card.face] / 100


def _cards_shed(card: Card, view: View) -> int:
    """How much smaller the hand would be that comes in exchange, if one does."""
    others = _other_counts(view)
    for effect in view.rules.effects[card.face]:
        if isinstance(effect, SwapHands):
            rivals = others[::2] if view.rules.partners else others
            return len(view.hand) - 1 - min(rivals)
        if isinstance(effect, PassHands):
            return len(view.hand) - 1 - others[-1]
    return 0


def _other_counts(view: View) -> list[int]:
    """The size of each other hand, from the next player round to the previous one."""
    assert view.seat is not None
    return [view.counts[seat] for seat in view.order_from(view.seat)[1:]]
