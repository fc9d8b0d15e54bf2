"""This module lays the hand out in the windows of a display."""

from uno_access.outputs.braille.cells import BLANK, DOT_7, DOT_8, cell, with_dots
from uno_access.outputs.braille.liblouis import Translator
from uno_access.outputs.braille.windows import Window, windows
from uno_access.present.braille_line import card_cells
from uno_access.session import Screen, style_for

_BEFORE_THE_TOP_CARD = cell("123456")


def hand_windows(screen: Screen, translator: Translator, width: int) -> list[Window]:
    """Return the hand's windows. It starts at the first cell, so seven compact cards fill 20."""
    table = screen.table
    assert table
    style = style_for(screen.preferences, width)
    top, *cards = (
        card_cells(translator, card.written(screen.language, style), style)
        for card in (table.top, *table.hand)
    )
    marked = [
        _underlined(cells) if card.fits else cells
        for cells, card in zip(cards, table.hand, strict=True)
    ]
    return [
        Window(_with_top(_with_selection(window, table.selected, width), top, width), window.spans)
        for window in windows(marked, width)
    ]


def _underlined(cells: str) -> str:
    """Add dots 7 and 8, except to blanks, at which a card wider than the display breaks."""
    return BLANK.join(with_dots(word, DOT_7 | DOT_8) for word in cells.split(BLANK))


def _with_selection(window: Window, selected: int, width: int) -> str:
    """Return the window's cells, with one dot in the gap at each side of the selected card."""
    cells = list(window.cells.ljust(width, BLANK))
    if span := window.spans.get(selected):
        for place, dot in ((span.start - 1, DOT_8), (span.stop, DOT_7)):
            if 0 <= place < width:
                cells[place] = with_dots(BLANK, dot)
    return "".join(cells[: len(window.cells) + 1])


def _with_top(cells: str, top: str, width: int) -> str:
    top = _BEFORE_THE_TOP_CARD + top
    fits = len(cells) + 1 + len(top) <= width
    return cells.ljust(width - len(top), BLANK) + top if fits else cells
