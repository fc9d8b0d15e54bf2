"""A `Canvas` is a grid of styled characters, which drops whatever falls outside it."""

import textwrap
from itertools import groupby

from prompt_toolkit.utils import get_cwidth

Row = list[tuple[str, str]]  # Runs of text, each after its style.


class Canvas:
    def __init__(self, width: int, height: int, background: str) -> None:
        self.width, self.height = width, height
        self.background = background
        self.cursor = (0, 0)  # On the selection, for a magnifier to follow.
        self._rows = [[(background, " ")] * width for _ in range(height)]

    def write(self, x: int, y: int, text: str, style: str = "") -> int:
        """Write the text, and return the column after it."""
        style = f"{self.background} {style}"
        for sign in text:
            width = get_cwidth(sign)
            if 0 <= y < self.height and 0 <= x <= self.width - width and width:
                self._put(self._rows[y], x, [(style, sign), (style, "")][:width])
            x += width
        return x

    @staticmethod
    def _put(row: list[tuple[str, str]], x: int, cells: list[tuple[str, str]]) -> None:
        # A wide character has an empty cell after it. Half of one must not be left over.
        end = x + len(cells)
        if not row[x][1]:
            row[x - 1] = (row[x - 1][0], " ")
        if end < len(row) and not row[end][1]:
            row[end] = (row[end][0], " ")
        row[x:end] = cells

    def centre(self, x: int, width: int, y: int, text: str, style: str = "") -> int:
        text = clipped(text, width)
        return self.write(x + (width - get_cwidth(text)) // 2, y, text, style)

    def box(self, x: int, y: int, width: int, height: int, style: str, edges: str) -> None:
        for row in range(y, y + height):
            self.write(x, row, " " * width, style)
        self.frame(x, y, width, height, style, edges)

    def frame(self, x: int, y: int, width: int, height: int, style: str, edges: str) -> None:
        """Draw a frame of `edges`: four corners, then the horizontal and the vertical line."""
        top_left, top_right, bottom_left, bottom_right, across, down = list(edges)
        self.write(x, y, top_left + across * (width - 2) + top_right, style)
        for row in range(y + 1, y + height - 1):
            self.write(x, row, down, style)
            self.write(x + width - 1, row, down, style)
        self.write(x, y + height - 1, bottom_left + across * (width - 2) + bottom_right, style)

    def rows(self) -> list[Row]:
        return [
            [
                (style, "".join(sign for _, sign in cells))
                for style, cells in groupby(row, key=lambda cell: cell[0])
            ]
            for row in self._rows
        ]


def in_sight(count: int, most: int, selected: int) -> range:
    """Return which `most` of `count` things to show, with the selected one near their middle."""
    first = max(0, min(selected - most // 2, count - most))
    return range(first, first + most)


def clipped(text: str, width: int) -> str:
    if get_cwidth(text) <= width:
        return text
    text = text[:width]
    while text and get_cwidth(text) >= width:
        text = text[:-1]
    return f"{text}…"


def wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, max(1, width))
