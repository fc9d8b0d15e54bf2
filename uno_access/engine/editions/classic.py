"""The deck of 108."""

from uno_access.engine.cards import NUMBERS, Card, Color, Face
from uno_access.engine.editions.edition import Edition
from uno_access.engine.effects import Hit, HitThatMayBeABluff, Reverse, Skip

_COLORS = (Color.RED, Color.YELLOW, Color.GREEN, Color.BLUE)
_ACTIONS = (Face.SKIP, Face.REVERSE, Face.DRAW_TWO)
_WILDS = (Face.WILD, Face.WILD_DRAW_FOUR)
_EACH_COLOR = (Face.ZERO, *2 * (*NUMBERS[1:], *_ACTIONS))

CLASSIC = Edition(
    name="classic",
    colors=_COLORS,
    deck=(
        *(Card(color, face) for color in _COLORS for face in _EACH_COLOR),
        *(Card(None, face) for face in 4 * _WILDS),
    ),
    points={
        **{face: int(face) for face in NUMBERS},
        **dict.fromkeys(_ACTIONS, 20),
        **dict.fromkeys(_WILDS, 50),
    },
    effects={
        Face.SKIP: (Skip(),),
        Face.REVERSE: (Reverse(),),
        Face.DRAW_TWO: (Hit(2),),
        Face.WILD_DRAW_FOUR: (HitThatMayBeABluff(4),),
    },
    refused_options=frozenset({"custom", "shuffle_wins"}),
)
