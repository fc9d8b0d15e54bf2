"""This module draws a menu as a panel, and the title picture beside the main one."""

from prompt_toolkit.utils import get_cwidth

from uno_access.engine.cards import Color
from uno_access.session import ShownItem, ShownMenu
from uno_access.terminal.cards import art, theme
from uno_access.terminal.cards.canvas import Canvas, in_sight, wrapped

_LEAST_WIDTH = 30  # Enough to cover the log at 80 columns.
_FRAME = 6
TITLE_WIDTH = 3 * art.LARGE_WIDTH - 4


def width_of(menu: ShownMenu) -> int:
    widest = max(get_cwidth(text) for text in (menu.title, *(item.label for item in menu.items)))
    return max(_LEAST_WIDTH, widest + _FRAME + 2)


def draw(canvas: Canvas, menu: ShownMenu, x: int, y: int, width: int, rows: int) -> None:
    lines = [
        (place, item, line, number == 0)
        for place, item in enumerate(menu.items)
        for number, line in enumerate(wrapped(_label(item), width - _FRAME))
    ]
    room = min(len(lines), rows - 2)
    start = next(row for row, line in enumerate(lines) if line[0] == menu.place)
    first = in_sight(len(lines), room, start).start
    canvas.box(x, y, width, room + 2, theme.PANEL, theme.ROUND_EDGES)
    title = f" {menu.title.removesuffix('.')} "
    canvas.centre(x + 1, width - 2, y, title, f"{theme.PANEL} {theme.ACCENT}")
    for row, (place, item, line, opens) in enumerate(lines[first : first + room], start=y + 1):
        style = theme.SUITS[item.color].card if item.color else theme.PANEL
        if place == menu.place:
            canvas.write(x + 1, row, theme.POINTER * opens, f"{theme.PANEL} {theme.ACCENT}")
            style += " bold" if item.color else f" {theme.CHOSEN}"
        canvas.write(x + 2, row, f" {line}".ljust(width - _FRAME + 2), style)
    canvas.cursor = x + 2, y + 1 + start - first
    if first + room < len(lines):
        canvas.centre(x, width, y + room + 1, " ▼ ", theme.PANEL)


def draw_title(canvas: Canvas, x: int, y: int) -> int:
    """Draw three cards that spell UNO, and return the column after them."""
    for place, (letter, color) in enumerate(zip("UNO", Color, strict=False)):
        left = x + place * (art.LARGE_WIDTH - 2)
        art.title_card(canvas, left, y + place, letter, color)
    return left + art.LARGE_WIDTH


def _label(item: ShownItem) -> str:
    return f"{theme.SUITS[item.color].shape} {item.label}" if item.color else item.label
