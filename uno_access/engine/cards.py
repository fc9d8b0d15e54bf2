"""Colours, faces and cards."""

from enum import StrEnum
from typing import NamedTuple


class Color(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"

    @property
    def code(self) -> str:
        return self.value[0]


class Face(StrEnum):
    """What is printed on a card. The value is the face's part of the card code."""

    ZERO = "0"
    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    SKIP = "sk"
    REVERSE = "rv"
    DRAW_TWO = "+2"
    WILD = "wi"
    WILD_DRAW_FOUR = "wi+4"
    SHUFFLE_HANDS = "wish"
    CUSTOM_1 = "wic1"
    CUSTOM_2 = "wic2"
    CUSTOM_3 = "wic3"


NUMBERS = tuple(face for face in Face if face.isdigit())


class Card(NamedTuple):
    color: Color | None
    face: Face

    @property
    def is_wild(self) -> bool:
        return self.color is None

    @property
    def code(self) -> str:
        return (self.color.code if self.color else "") + self.face


_COLOR_ORDER = {color: place for place, color in enumerate([*Color, None])}
_FACE_ORDER = {face: place for place, face in enumerate(Face)}


def by_color(card: Card) -> tuple[int, int]:
    return _COLOR_ORDER[card.color], _FACE_ORDER[card.face]


def by_number(card: Card) -> tuple[int, int]:
    return _FACE_ORDER[card.face], _COLOR_ORDER[card.color]
