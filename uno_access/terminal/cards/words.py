"""This module draws the log of what was said, and a caption for what has the focus."""

from uno_access.narration.text import sentences
from uno_access.session import Screen
from uno_access.terminal.cards import theme
from uno_access.terminal.cards.canvas import Canvas, wrapped

_LONGEST_CAPTION = 66


def draw_log(canvas: Canvas, screen: Screen, x: int, y: int, rows: int) -> None:
    fresh = sum(not utterance.is_echo for utterance in screen.latest)
    entries = screen.log[-rows:]
    lines = [
        (line, theme.STRONG if place >= len(entries) - fresh else theme.QUIET)
        for place, entry in enumerate(entries)
        for line in wrapped(entry, canvas.width - x - 1)
    ]
    for row, (line, style) in enumerate(lines[-rows:], start=y):
        canvas.write(x, row, line, style)


def draw_caption(canvas: Canvas, screen: Screen, x: int, width: int, y: int) -> None:
    end = canvas.centre(x, width, y, caption(screen), theme.STRONG)
    if screen.question is not None:
        canvas.cursor = end - 1, y


def caption(screen: Screen) -> str:
    """Return the typed text, the question, the line of history or the selected card's name."""
    if screen.typing:
        return sentences(screen.question, f"{screen.typing}▏")[-_LONGEST_CAPTION:]
    if screen.focus:
        return screen.focus.text
    return screen.table.selection if screen.table else ""
