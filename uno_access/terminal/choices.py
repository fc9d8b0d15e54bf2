"""The choices of `--view` and `--braille`."""

from enum import StrEnum


class ViewChoice(StrEnum):
    AUTO = "auto"
    LINES = "lines"
    CARDS = "cards"


class BrailleChoice(StrEnum):
    AUTO = "auto"
    TEXT = "text"
    DOTS = "dots"
    OFF = "off"
