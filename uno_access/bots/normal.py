"""A bot with a club player's habits, and no memory."""

from collections import Counter

from uno_access.bots.bot import Bot
from uno_access.bots.lore import backfires, does, draws_for_the_color
from uno_access.engine import effects
from uno_access.engine.cards import Card, Color, Face
from uno_access.engine.challenge import PENALTIES
from uno_access.engine.view import View

_NEARLY_OUT = 2
_SUSPICIOUS_HAND = 5  # So many cards seldom lack a colour.
_ATTACKS = (
    effects.Skip,
    effects.SkipEveryone,
    effects.Reverse,
    effects.Draws,
    effects.HitUntilTheColor,
    effects.Roulette,
    effects.NextPresses,
    effects.OthersPress,
)


class NormalBot(Bot):
    FORGETS_UNO = 0.1
    CATCHES = 0.8
    JUMPS_IN = 0.8

    def playable(self, view: View) -> list[Card]:
        cards, players = super().playable(view), len(view.counts) - len(view.out)
        if view.must_play:
            return cards
        return [card for card in cards if not backfires(view.rules, card, view.hand, players)]

    def card(self, view: View, cards: list[Card]) -> Card:
        return max(cards, key=lambda card: _appeal(card, view))

    def color(self, view: View) -> Color:
        held = Counter(card.color for card in view.hand)
        # The colour that it holds least of is the likeliest to come from the pile.
        pick = min if draws_for_the_color(view) else max
        return pick(self.chance.shuffled(view.colors), key=lambda color: held[color])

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
    others, rules = _other_counts(view), view.rules
    if card.face is Face.SHUFFLE_HANDS:
        # It evens out the hands, and as a last card it would not win.
        gain = len(view.hand) - 1 - min(others)
        return 20 if gain >= 3 or len(view.hand) == 2 else -20
    attacks = any(isinstance(effect, _ATTACKS) for effect in rules.effects[card.face])
    urgency = (15 if others[0] <= _NEARLY_OUT and attacks else 0) + 5 * _cards_shed(card, view)
    if card.is_wild:
        # A wild always fits, so it is the best card to end on. A stack gets the least that will do.
        return urgency - 10 - (rules.edition.stacking_cards[card] / 10 if view.to_draw else 0)
    if does(rules, card, effects.Flip):
        urgency -= 3 * _wilds_against_a_flip(view)
    same_color = sum(other.color is card.color for other in view.hand)
    # Between two players an action card earns another turn, which needs a card to follow it.
    another_turn = len(others) == 1 and attacks and same_color > 1
    return urgency + same_color + 5 * another_turn + rules.edition.points[card.face] / 100


def _wilds_against_a_flip(view: View) -> int:
    """Its own would be lost, and those on the rivals' backs would come up."""
    backs = [cards for seat, cards in enumerate(view.backs) if not view.is_my_side(seat)]
    return sum(card.is_wild for cards in (view.hand, *backs) for card in cards)


def _cards_shed(card: Card, view: View) -> int:
    """Besides the card itself: those that go with it, or by an exchange of hands."""
    others = _other_counts(view)
    for effect in view.rules.effects[card.face]:
        if isinstance(effect, effects.DiscardAll):
            return sum(other.color is card.color for other in view.hand) - 1
        if isinstance(effect, effects.SwapHands):
            rivals = others[::2] if view.rules.partners else others
            return len(view.hand) - 1 - min(rivals)
        if isinstance(effect, effects.PassHands):
            return len(view.hand) - 1 - others[-1]
    return 0


def _other_counts(view: View) -> list[int]:
    """The size of each other hand, from the next player round to the previous one."""
    assert view.seat is not None
    return [view.counts[seat] for seat in view.order_from(view.seat)[1:]]
