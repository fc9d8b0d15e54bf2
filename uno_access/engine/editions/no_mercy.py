"""No Mercy has 168 cards and large draws that always stack. Holding 25 puts a player out."""

from uno_access.engine import effects
from uno_access.engine.cards import NUMBER_POINTS, NUMBERS, USUAL_COLORS, Face
from uno_access.engine.editions.edition import USUALLY_REFUSED, Edition, FirstCard, Mercy, deck_of
from uno_access.engine.options import ChallengeRule, Stacking

_THRICE = (Face.SKIP, Face.REVERSE, Face.DRAW_TWO, Face.DISCARD_ALL)
_TWICE = (Face.DRAW_FOUR, Face.SKIP_EVERYONE)
_WILDS = (
    *8 * (Face.WILD_REVERSE_DRAW_FOUR, Face.WILD_ROULETTE),
    *4 * (Face.WILD_DRAW_SIX, Face.WILD_DRAW_TEN),
)

NO_MERCY = Edition(
    name="no-mercy",
    colors=USUAL_COLORS,
    deck=deck_of(USUAL_COLORS, 2 * (*NUMBERS, *_TWICE) + 3 * _THRICE, _WILDS),
    points={**NUMBER_POINTS, **dict.fromkeys(_THRICE + _TWICE, 20), **dict.fromkeys(_WILDS, 50)},
    effects={
        Face.SKIP: (effects.Skip(),),
        Face.REVERSE: (effects.Reverse(),),
        Face.DRAW_TWO: (effects.NextPlayerDraws(2),),
        Face.DRAW_FOUR: (effects.NextPlayerDraws(4),),
        Face.DISCARD_ALL: (effects.DiscardAll(),),
        Face.SKIP_EVERYONE: (effects.SkipEveryone(),),
        Face.WILD_REVERSE_DRAW_FOUR: (effects.ReverseAndDraw(4),),
        Face.WILD_DRAW_SIX: (effects.NextPlayerDraws(6),),
        Face.WILD_DRAW_TEN: (effects.NextPlayerDraws(10),),
        Face.WILD_ROULETTE: (effects.Roulette(),),
    },
    players=range(2, 7),
    defaults={
        "target": 1000,
        "challenge": ChallengeRule.OFF,
        "stacking": Stacking.RISING,
        "seven_zero": True,
        "draw_until_playable": True,
        "force_play": True,
    },
    refused_options=USUALLY_REFUSED | {"challenge", "stacking", "partners"},
    first_card=FirstCard.IS_A_NUMBER,
    mercy=Mercy(cards=25, points=250),
)
