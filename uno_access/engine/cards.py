"""This module defines colours, faces and cards."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, Self


class Color(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PINK = "pink"
    TEAL = "teal"
    ORANGE = "orange"
    PURPLE = "purple"

    @property
    def code(self) -> str:
        return "v" if self is Color.PURPLE else self.value[0]


USUAL_COLORS = (Color.RED, Color.YELLOW, Color.GREEN, Color.BLUE)


class Face(StrEnum):
    """A face is what is printed on a card. Its value is its part of the card code."""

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
    DRAW_ONE = "+1"
    DRAW_TWO = "+2"
    DRAW_FOUR = "+4"
    DRAW_FIVE = "+5"
    HIT_TWO = "h2"
    SKIP_EVERYONE = "sa"
    DISCARD_ALL = "da"
    TRADE_HANDS = "th"
    FLIP = "fl"
    WILD = "wi"
    WILD_REVERSE = "wirv"
    WILD_SKIP = "wisk"
    WILD_SKIP_TWO = "wisk2"
    WILD_DRAW_TWO = "wi+2"
    WILD_TARGETED_DRAW_TWO = "wit+2"
    WILD_DRAW_FOUR = "wi+4"
    WILD_REVERSE_DRAW_FOUR = "wirv+4"
    WILD_DRAW_SIX = "wi+6"
    WILD_DRAW_TEN = "wi+10"
    WILD_DRAW_COLOR = "widc"
    WILD_ROULETTE = "wiro"
    WILD_ALL_HIT = "wiah"
    WILD_HIT_FIRE = "wihf"
    WILD_FORCED_SWAP = "wisw"
    SHUFFLE_HANDS = "wish"
    CUSTOM_1 = "wic1"
    CUSTOM_2 = "wic2"
    CUSTOM_3 = "wic3"


NUMBERS = tuple(face for face in Face if face.isdigit())
NUMBER_POINTS = {face: int(face) for face in NUMBERS}


class Card(NamedTuple):
    color: Color | None
    face: Face

    @property
    def is_wild(self) -> bool:
        return self.color is None

    @property
    def code(self) -> str:
        return (self.color.code if self.color else "") + self.face


class TwoSided(Card):
    """A two-sided card equals its front. It never leaves the engine, since its back is a secret."""

    front: Card
    back: Card

    @classmethod
    def of(cls, front: Card, back: Card) -> Self:
        card = cls(*front)
        card.front, card.back = front, back
        return card


def front(card: Card) -> Card:
    return card.front if isinstance(card, TwoSided) else card


def fronts(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(map(front, cards))


def back(card: Card) -> Card:
    assert isinstance(card, TwoSided)
    return card.back


def turned_over(cards: Iterable[Card]) -> list[Card]:
    return [TwoSided.of(back(card), front(card)) for card in cards]


_COLOR_ORDER = {color: place for place, color in enumerate([*Color, None])}
_FACE_ORDER = {face: place for place, face in enumerate(Face)}


def by_color(card: Card) -> tuple[int, int]:
    return _COLOR_ORDER[card.color], _FACE_ORDER[card.face]


def by_number(card: Card) -> tuple[int, int]:
    return _FACE_ORDER[card.face], _COLOR_ORDER[card.color]
