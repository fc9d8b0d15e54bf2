"""A line of items cut into what a display shows at once."""

import textwrap
from collections.abc import Iterable

from uno_access.outputs.braille.liblouis import BLANK


def windows(items: Iterable[str], width: int) -> list[str]:
    """An item is split only when it is wider than the display, and then between its words."""
    lines: list[str] = []
    has_room = False
    for item in items:
        if has_room and len(lines[-1]) + 1 + len(item) <= width:
            lines[-1] += BLANK + item
        else:
            lines += wrap(item, width)
            has_room = len(item) <= width
    return lines


def wrap(cells: str, width: int) -> list[str]:
    return [line.replace(" ", BLANK) for line in textwrap.wrap(cells.replace(BLANK, " "), width)]
