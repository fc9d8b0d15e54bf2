"""A player who knows only the cells of a display, and has only its keys."""

import re
from collections.abc import Callable

from tests.rigs.display import BLANK, Display
from tests.rigs.listener import Cues
from uno_access.outputs.braille.liblouis import Translator

ENTER = "⢀"
_SELECTED = re.compile("[⡀-⣿]")  # Dot 7 or 8. Only the hand has them.


def is_marked(cell: str) -> bool:
    return ord(cell) & 0xC0 == 0xC0


class Toucher:
    def __init__(self, display: Display, table: str, cues: Cues) -> None:
        self.read = ""  # All the words that have passed under the fingers.
        self.hands: list[str] = []
        self.braille = Translator(table).cells
        self._display = display
        self._cues = cues

    def do(self, press: Callable[[], None]) -> str:
        """Returns the cells that answer it."""
        display, seen = self._display, len(self._display.frames)
        press()
        display.until(lambda: len(display.frames) > seen)
        return display.cells

    def type(self, cells: str) -> str:
        return self.do(lambda: self._display.type(cells))

    def pan_to(self, words: str) -> None:
        """Read on until the line so far holds these words."""
        line = self._display.cells
        for _ in range(200):
            if self.braille(words) in line:
                return
            line += BLANK + self.do(self._display.pan)
        raise AssertionError(f"no {words} in {line}")

    def play_to_the_end(self) -> None:
        """It waits on the hand and for the deal, where a pan could pass a message as it comes."""
        cues, line = self._cues, ""
        answers: dict[str, Callable[[], object]] = {
            cues.my_turn: self._play_a_marked_card,
            cues.nothing_fits: lambda: self.type(BLANK),
            cues.drawn_fits: lambda: self.type(ENTER),
            cues.drawn_is_no_use: lambda: self.type(self.braille("p")),
            cues.deal: lambda: self.type(ENTER),
            cues.threatened: lambda: self.type(self.braille("x")),
            cues.pick_color: lambda: self.type(self.braille(cues.color_keys[0])),
            **dict.fromkeys(cues.one_card, lambda: self.type(self.braille("u"))),
        }
        while True:
            cells = self._display.cells
            line += BLANK + cells
            self.read += BLANK + cells
            if self.braille(cues.match_over) in line:
                return
            if answer := next((answers[c] for c in answers if self.braille(c) in line), None):
                line = ""
                answer()
            elif _SELECTED.search(cells) or cells.startswith(self.braille(cues.round_is_over)):
                self._display.until(lambda cells=cells: self._display.cells != cells, 90)
            else:
                self.do(self._display.pan)

    def _play_a_marked_card(self) -> None:
        display = self._display
        hand = self.do(display.pan)
        if not any(map(is_marked, hand)):
            hand = self.type("⠘")  # Dots 4 and 5 find the next card that fits.
        self.hands.append(hand)
        cell = next(place for place, dots in enumerate(hand) if is_marked(dots))
        display.route(cell)
        display.route(cell)
        display.until(lambda: not any(map(is_marked, display.cells)))
