"""The top card, the hand and messages, for a braille display that follows the terminal."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from uno_access.narration.language import Language
from uno_access.outputs.braille.languages import NoBrailleError, translator_for
from uno_access.outputs.braille.liblouis import BLANK
from uno_access.outputs.braille.windows import windows
from uno_access.session.screen import Screen, ShownTable


class Line(NamedTuple):
    text: str
    cursor: int = 0


class BrailleLine:
    """As `dots`, or else as text that the player's own reader translates.

    If liblouis fails, it goes on as text and says so through `notice`.
    """

    def __init__(self, dots: bool, notice: Callable[[str], None]) -> None:
        self.dots = dots
        self._notice = notice
        self._translator_for = cache(translator_for)

    def hand(self, language: Language, table: ShownTable, width: int) -> Line:
        """The part that holds the selected card, with the cursor on that card."""
        texts = [f"{table.top.braille_text}:", *(card.braille_text for card in table.hand)]
        items = [self._translate(language, text) for text in texts]
        selected = min(table.selected + 1, len(items) - 1)
        before = windows(items[: selected + 1], width)
        line = windows(items, width)[len(before) - 1]
        cursor = max(0, len(before[-1]) - len(items[selected]))
        return Line(line if self.dots else line.replace(BLANK, " "), cursor)

    def message(self, screen: Screen) -> str:
        """The latest words, as dots. As text they are on the screen already."""
        text = screen.typing or " ".join(utterance.text for utterance in screen.latest)
        cells = self._translate(screen.language, text)
        return cells if self.dots else ""

    def _translate(self, language: Language, text: str) -> str:
        if self.dots:
            try:
                return self._translator_for(language).cells(text)
            except NoBrailleError as error:
                self.dots = False
                self._notice(str(error))
        return text
