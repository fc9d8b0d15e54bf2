"""Attack has 112 cards, and a launcher in place of the draw."""

from uno_access.engine import effects
from uno_access.engine.cards import NUMBER_POINTS, NUMBERS, USUAL_COLORS, Face
from uno_access.engine.editions.edition import USUALLY_REFUSED, Edition, FirstCard, deck_of
from uno_access.engine.options import ChallengeRule

_TWICE = (Face.HIT_TWO, Face.SKIP, Face.REVERSE)
_ONCE = (Face.DISCARD_ALL, Face.TRADE_HANDS)
_WILDS = 2 * (Face.WILD, Face.WILD, Face.WILD_ALL_HIT, Face.WILD_HIT_FIRE)

ATTACK = Edition(
    name="attack",
    colors=USUAL_COLORS,
    deck=deck_of(USUAL_COLORS, 2 * (*NUMBERS[1:], *_TWICE) + _ONCE, _WILDS),
    points={
        **NUMBER_POINTS,
        **dict.fromkeys(_TWICE, 20),
        **dict.fromkeys(_ONCE, 30),
        **dict.fromkeys(_WILDS, 50),
    },
    effects={
        Face.SKIP: (effects.Skip(),),
        Face.REVERSE: (effects.Reverse(),),
        Face.HIT_TWO: (effects.NextPresses(2),),
        Face.DISCARD_ALL: (effects.DiscardAll(),),
        Face.TRADE_HANDS: (effects.TradeHands(),),
        Face.WILD_ALL_HIT: (effects.OthersPress(),),
        Face.WILD_HIT_FIRE: (effects.NextPresses(None),),
    },
    defaults={"challenge": ChallengeRule.OFF},
    refused_options=USUALLY_REFUSED
    | {"challenge", "stacking", "draw_until_playable", "force_play"},
    first_card=FirstCard.IS_A_NUMBER,
    has_a_launcher=True,
)
