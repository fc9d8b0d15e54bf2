"""A game under the fingers, in this process: real liblouis, and no BRLTTY."""

from tests.helpers import Game
from uno_access.outputs.braille.display_keys import Dots
from uno_access.present.braille_line import Translators
from uno_access.present.display.cursor import DisplayCursor


class Touch:
    def __init__(self, width=20, **options):
        self.game, self.width = Game(**options), width
        self.session = self.game.session
        self.session.dialogue.unread.on_display = self.session.dialogue.reads_braille = True
        self.session.dialogue.display_width = width
        self._translators = Translators(self.session.notice)
        self._fingers = DisplayCursor(self.session, lambda act: (act(), self.game.heard()))

    @property
    def translator(self):
        return self._translators.for_display(self.game.screen)

    @property
    def cells(self):
        return self._fingers.cells(self.game.screen, self.translator, self.width)

    def press(self, *keys):
        for key in keys:
            self._fingers.press(key, self.translator, self.width)
        return self.cells

    def type(self, cells):
        return self.press(*map(Dots, cells))

    def shows(self, text):
        return self.cells == self.translator.cells(text)
