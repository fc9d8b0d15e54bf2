"""This module lays text and labels out on pages for an embosser."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from uno_access.outputs.braille.brf import BraillePage
from uno_access.outputs.braille.cells import BLANK
from uno_access.outputs.braille.liblouis import Translator
from uno_access.outputs.braille.windows import wrap

Label = Sequence[str]  # Its lines.

GAP = 2 * BLANK  # Room for scissors.


class Paper:
    """Paper fills pages, each headed with its title and number so that sheets can be sorted."""

    def __init__(self, translator: Translator, cells: int, lines: int) -> None:
        self.pages: list[list[str]] = []
        self._translator = translator
        self._cells = cells
        self._lines = lines

    def add_text(self, title: str, paragraphs: Iterable[str]) -> None:
        """Add paragraphs on a new page. The lines that a paragraph runs on to are indented."""
        lines = (line for cells in paragraphs for line in wrap(cells, self._cells, indent=2))
        self._add_part(title, ([line] for line in lines))

    def add_labels(self, title: str, groups: Sequence[Sequence[Label]]) -> None:
        """Add labels in columns, with a blank line above each row. A group starts a new row."""
        width = max(len(line) for group in groups for label in group for line in label)
        rows = (row for group in groups for row in self._rows(group, width))
        self._add_part(title, (["", *row] for row in rows))

    def _rows(self, labels: Sequence[Label], width: int) -> Iterator[BraillePage]:
        across = (self._cells + len(GAP)) // (width + len(GAP))
        for start in range(0, len(labels), across):
            lines = zip_longest(*labels[start : start + across], fillvalue="")
            yield [GAP.join(part.ljust(width, BLANK) for part in line) for line in lines]

    def _add_part(self, title: str, blocks: Iterable[BraillePage]) -> None:
        """Add the blocks from a new page on, and split none of them between two pages."""
        self._start_page(title)
        for block in blocks:
            if len(self.pages[-1]) + len(block) > self._lines:
                self._start_page(title)
            self.pages[-1] += block

    def _start_page(self, title: str) -> None:
        number = self._translator.cells(str(len(self.pages) + 1))
        room = self._cells - len(number)
        heading = wrap(self._translator.cells(title), room - 1)[0]
        self.pages.append([heading.ljust(room, BLANK) + number])
