"""Flip has 112 cards, each with a light side and a dark one."""

from uno_access.engine import effects
from uno_access.engine.cards import NUMBER_POINTS, NUMBERS, USUAL_COLORS, Color, Face
from uno_access.engine.editions.edition import Edition, Side, deck_of

_DARK_COLORS = (Color.PINK, Color.TEAL, Color.ORANGE, Color.PURPLE)
_BOTH = (*NUMBERS[1:], Face.REVERSE, Face.FLIP)
_LIGHT_FACES = 2 * (*_BOTH, Face.DRAW_ONE, Face.SKIP)
_DARK_FACES = 2 * (*_BOTH, Face.DRAW_FIVE, Face.SKIP_EVERYONE)
_LIGHT = deck_of(USUAL_COLORS, _LIGHT_FACES, 4 * (Face.WILD, Face.WILD_DRAW_TWO))
_DARK = deck_of(_DARK_COLORS, _DARK_FACES, 4 * (Face.WILD, Face.WILD_DRAW_COLOR))

FLIP = Edition(
    name="flip",
    colors=USUAL_COLORS,
    deck=_LIGHT,
    other_side=Side(_DARK_COLORS, _DARK),
    points={
        **NUMBER_POINTS,
        Face.DRAW_ONE: 10,
        **dict.fromkeys((Face.SKIP, Face.REVERSE, Face.FLIP, Face.DRAW_FIVE), 20),
        Face.SKIP_EVERYONE: 30,
        Face.WILD: 40,
        Face.WILD_DRAW_TWO: 50,
        Face.WILD_DRAW_COLOR: 60,
    },
    effects={
        Face.SKIP: (effects.Skip(),),
        Face.REVERSE: (effects.Reverse(),),
        Face.FLIP: (effects.Flip(),),
        Face.DRAW_ONE: (effects.NextPlayerDraws(1),),
        Face.DRAW_FIVE: (effects.NextPlayerDraws(5),),
        Face.SKIP_EVERYONE: (effects.SkipEveryone(),),
        Face.WILD_DRAW_TWO: (effects.DrawThatMayBeABluff(2),),
        Face.WILD_DRAW_COLOR: (effects.DrawUntilTheColor(),),
    },
)
