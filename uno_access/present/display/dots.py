"""Cells from the display's keyboard, as the keys of a computer's."""

from uno_access.outputs.braille import keyboard
from uno_access.outputs.braille.cells import dots_of
from uno_access.outputs.braille.liblouis import Translator
from uno_access.session import Screen, dots_key


class Typing:
    """In text, a cell's meaning depends on its neighbours, so the whole word is read again."""

    def __init__(self) -> None:
        self._cells = ""
        self._word = ""  # What they have typed.

    def keys_for_cell(self, typed: str, screen: Screen, translator: Translator) -> list[str]:
        if screen.typing is None:
            dots = dots_key(dots_of(typed))
            has_a_command = screen.preferences.keys.command(dots)
            return [dots if has_a_command else keyboard.letter(translator, typed) or dots]
        self._cells += typed
        word = keyboard.word(translator, self._cells, screen.language.code.endswith("-Cyrl"))
        same = max(n for n in range(len(word) + 1) if self._word.startswith(word[:n]))
        keys = [*["backspace"] * (len(self._word) - same), *word[same:]]
        self._word = word
        return keys

    def keys_for_key(self, key: str, screen: Screen) -> list[str]:
        self.end_the_word()
        if key == "backspace" and not screen.typing:
            return ["escape"]
        return [key]

    def end_the_word(self) -> None:
        self._cells = self._word = ""
