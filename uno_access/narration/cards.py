"""The names of colours and cards, in words, in short and compact."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from itertools import groupby

from uno_access.engine.cards import Card, Color, Face, by_color
from uno_access.narration.language import Language, phrase
from uno_access.narration.uzbek import to_cyrillic


class Style(StrEnum):
    """How a card is written for braille."""

    WORDS = "words"
    SHORT = "short"
    COMPACT = "compact"


Written = Mapping[Face, str]
"""The names that a family has given to custom cards."""

_COLORS = {
    Color.RED: phrase("red"),
    Color.YELLOW: phrase("yellow"),
    Color.GREEN: phrase("green"),
    Color.BLUE: phrase("blue"),
}
_FACES = {
    Face.SKIP: phrase("skip"),
    Face.REVERSE: phrase("reverse"),
    Face.DRAW_TWO: phrase("draw two"),
    Face.WILD: phrase("wild"),
    Face.WILD_DRAW_FOUR: phrase("wild draw four"),
    Face.SHUFFLE_HANDS: phrase("wild shuffle hands"),
    Face.CUSTOM_1: phrase("wild custom 1"),
    Face.CUSTOM_2: phrase("wild custom 2"),
    Face.CUSTOM_3: phrase("wild custom 3"),
}
# For a card that has just been played, in the briefest narration.
_NICKNAMES = {
    Face.WILD_DRAW_FOUR: phrase("draw four"),
    Face.SHUFFLE_HANDS: phrase("shuffle"),
    **dict.fromkeys((Face.CUSTOM_1, Face.CUSTOM_2, Face.CUSTOM_3), phrase("custom")),
}
_SHORT_COLORS = {
    # Translators: red's letter in short card names. In any language r, y, g and b keep their
    # English meaning when typed, so give none of them to another colour.
    Color.RED: phrase("r"),
    # Translators: yellow's letter.
    Color.YELLOW: phrase("y"),
    # Translators: green's letter.
    Color.GREEN: phrase("g"),
    # Translators: blue's letter.
    Color.BLUE: phrase("b"),
}
_SHORT_FACES = {
    # Translators: this and the next seven are card codes. Change them only for another alphabet.
    Face.SKIP: phrase("sk"),
    Face.REVERSE: phrase("rv"),
    Face.WILD: phrase("wi"),
    Face.WILD_DRAW_FOUR: phrase("wi+4"),
    Face.SHUFFLE_HANDS: phrase("wish"),
    Face.CUSTOM_1: phrase("wic1"),
    Face.CUSTOM_2: phrase("wic2"),
    Face.CUSTOM_3: phrase("wic3"),
}
# A face is one sign. A wild has no colour, so W stands in its place.
_COMPACT_FACES = {
    Face.SKIP: "s",
    Face.REVERSE: "r",
    Face.DRAW_TWO: "+",
    Face.WILD: "wi",
    Face.WILD_DRAW_FOUR: "w4",
    Face.SHUFFLE_HANDS: "ws",
    Face.CUSTOM_1: "w1",
    Face.CUSTOM_2: "w2",
    Face.CUSTOM_3: "w3",
}


def color_name(language: Language, color: Color, style: Style = Style.WORDS) -> str:
    name = language.say((_COLORS if style is Style.WORDS else _SHORT_COLORS)[color])
    # Uzbek's "ya" is one letter in Cyrillic, and so one cell.
    return to_cyrillic(name) if style is Style.COMPACT and len(name) > 1 else name


def face_name(language: Language, face: Face, style: Style = Style.WORDS) -> str:
    if style is Style.COMPACT:
        return _COMPACT_FACES.get(face, face.value)
    names = _FACES if style is Style.WORDS else _SHORT_FACES
    return language.say(names[face]) if face in names else face.value


def card_name(
    language: Language, card: Card, style: Style = Style.WORDS, written: Written | None = None
) -> str:
    if written and card.face in written and style is Style.WORDS:
        # Translators: a custom card with the name that was written on it.
        return language.say("wild {name}", name=written[card.face])
    face = face_name(language, card.face, style)
    if card.color is None:
        return face
    color = color_name(language, card.color, style)
    if style is not Style.WORDS:
        return color + face
    # Translators: a card's name, such as "red 5".
    return language.say("{color} {face}", color=color, face=face)


def card_nickname(language: Language, card: Card, written: Written) -> str:
    nickname = None if card.face in written else _NICKNAMES.get(card.face)
    return language.say(nickname) if nickname else card_name(language, card, written=written)


def top_name(
    language: Language, card: Card, color: Color | None, style: Style, written: Written
) -> str:
    """A card on the discards: a wild is followed by the colour that was named for it."""
    name = card_name(language, card, style, written)
    return f"{name} {color_name(language, color, style)}" if card.is_wild and color else name


def hand_name(
    language: Language, cards: Iterable[Card], brief: bool = False, written: Written | None = None
) -> str:
    """Cards grouped so that each colour is said once: "red 1, 5, skip; green 3; wild"."""
    groups = []
    for color, group in groupby(sorted(cards, key=by_color), key=lambda card: card.color):
        names = [
            face_name(language, card.face)
            if place and color
            else card_name(language, card, written=written)
            for place, card in enumerate(group)
        ]
        groups.append((" " if brief and color else ", ").join(names))
    return (", " if brief else "; ").join(groups)
