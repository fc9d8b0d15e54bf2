"""What the lesson on braille signs teaches. The signs come from the cards' own names."""

from collections.abc import Iterable

from uno_access.engine.cards import USUAL_COLORS, Face
from uno_access.narration.cards import Style, color_name, face_name
from uno_access.narration.language import Language
from uno_access.narration.text import sentences

_SIGNS = (Style.SHORT, Style.COMPACT)


def colors(language: Language) -> str:
    meanings = {
        color_name(language, color): [color_name(language, color, Style.SHORT)]
        for color in USUAL_COLORS
    }
    return sentences(
        language.say("In braille a card is its colour's letter, then its number."),
        _key(language, meanings),
        language.say("On a short display the digit is low, with no number sign."),
    )


def actions(language: Language) -> str:
    return _faces(language, (Face.SKIP, Face.REVERSE, Face.DRAW_TWO))


def wilds(language: Language) -> str:
    return _faces(language, (Face.WILD, Face.WILD_DRAW_FOUR))


def _faces(language: Language, faces: Iterable[Face]) -> str:
    meanings = {
        face_name(language, face): [face_name(language, face, style) for style in _SIGNS]
        for face in faces
    }
    return _key(language, meanings)


def _key(language: Language, meanings: dict[str, list[str]]) -> str:
    entries = (
        language.say("{sign} is {name}", sign=language.one_of([*dict.fromkeys(signs)]), name=name)
        for name, signs in meanings.items()
    )
    return f"{', '.join(entries)}."
