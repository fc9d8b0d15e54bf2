"""What cards look like. The page draws whatever it is given, so a new card is a row here."""

from typing import NamedTuple

from uno_access.engine.cards import Color, Face
from uno_access.session.screen import ShownCard
from uno_access.terminal.cards.theme import SUITS

WILD = "wild"


class Paint(NamedTuple):
    ground: str
    ink: str  # On the ground.
    deep: str  # On white.


_PAINTS = {
    Color.RED: Paint("#d2232f", "#ffffff", "#b3121e"),
    Color.YELLOW: Paint("#ffc61a", "#241a00", "#6b4a00"),
    Color.GREEN: Paint("#12853f", "#ffffff", "#0a6a30"),
    Color.BLUE: Paint("#1565d8", "#ffffff", "#0d4fb0"),
    None: Paint("#1d1b2b", "#ffffff", "#1d1b2b"),
}
# SVG paths around the origin, each with room for a sign, by the terminal's own shapes.
_SHAPES = {
    "◆": "M0-44 38 0 0 44-38 0Z",
    "●": "M-34 0a34 34 0 1 0 68 0a34 34 0 1 0-68 0Z",
    "▲": "M0-44 38 26H-38Z",
    "■": "M-29-29H29V29H-29Z",
    "★": "M0-42 16-21 40-12 26 10 25 36 0 28-25 36-26 10-40-12-16-21Z",
}
# These are strokes, since a phone may have no font for the signs.
_ICONS = {
    Face.SKIP: "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0M-10 10 10-10",
    Face.REVERSE: "M-14-8H14M7-15 14-8 7-1M14 9H-14M-7 2-14 9-7 16",
    Face.SHUFFLE_HANDS: "M13 7A14.5 14.5 0 1 1 11-9M13-17V-7H3",
}
_SIGNS = {
    Face.WILD: "",
    Face.WILD_DRAW_FOUR: "+4",
    Face.CUSTOM_1: "1",
    Face.CUSTOM_2: "2",
    Face.CUSTOM_3: "3",
}


def suits() -> dict[str, object]:
    return {
        suit_of(color): {"shape": _SHAPES[SUITS[color].shape], **paint._asdict()}
        for color, paint in _PAINTS.items()
    }


def suit_of(color: Color | None) -> str:
    return color.value if color else WILD


def art(shown: ShownCard, colors: tuple[Color, ...]) -> dict[str, object]:
    """A wild carries the shapes of all the `colors` that it can become."""
    face = shown.card.face
    return {
        "suit": suit_of(shown.color),
        "sign": "" if face in _ICONS else _SIGNS.get(face, face.value),
        "icon": _ICONS.get(face, ""),
        "word": shown.color_name,
        "becomes": [suit_of(color) for color in colors] if shown.card.is_wild else [],
    }
