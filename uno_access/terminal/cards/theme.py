"""Colours and shapes. The colours are among a terminal's 256, so none is rounded."""

from typing import NamedTuple

from uno_access.engine.cards import Color


class Suit(NamedTuple):
    shape: str
    card: str
    faded: str  # A card that does not fit.
    ink: str  # The shape alone, on a dark ground.


SUITS = {
    Color.RED: Suit("◆", "bg:#d70000 #ffffff", "bg:#5f0000 #d0d0d0", "#ff5f5f"),
    Color.YELLOW: Suit("●", "bg:#ffd700 #000000", "bg:#5f5f00 #d0d0d0", "#ffd700"),
    Color.GREEN: Suit("▲", "bg:#008700 #ffffff", "bg:#005f00 #d0d0d0", "#5fd75f"),
    Color.BLUE: Suit("■", "bg:#005fd7 #ffffff", "bg:#00005f #d0d0d0", "#5fafff"),
    None: Suit("★", "bg:#000000 #ffffff", "bg:#000000 #a8a8a8", "#ffffff"),
}

TABLE = "bg:#1c1c1c #d0d0d0"
QUIET = "#9e9e9e"
STRONG = "bold #ffffff"
ACCENT = "bold #ffd700"
BAR = "bg:#3a3a3a #eeeeee"
PANEL = "bg:#303030 #eeeeee"
CHOSEN = "bold reverse"
CARD_BACK = "bg:#000000 #d70000"

ROUND_EDGES = "╭╮╰╯─│"
DOUBLE_EDGES = "╔╗╚╝═║"
POINTER = "▶"
FITS = "✓"
