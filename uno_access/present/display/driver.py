"""Keeps a display and the session in touch, whether or not it is plugged in."""

from uno_access.outputs.braille.display import Display
from uno_access.outputs.program import command_line
from uno_access.present.braille_line import Translators
from uno_access.present.display.cursor import Answer, DisplayCursor
from uno_access.session.commands import Command
from uno_access.session.screen import screen_of
from uno_access.session.session import Session
from uno_access.session.shown import Screen

_BROWSING = {Command.NEXT, Command.PREVIOUS, Command.NEXT_FIT, Command.PREVIOUS_FIT}


class DisplayDriver:
    def __init__(
        self, session: Session, answer: Answer, translators: Translators, display: Display
    ) -> None:
        self._session = session
        self._translators = translators
        self._display = display
        self._fingers = DisplayCursor(session, answer)
        self._width: int | None = None
        self._was_there = self._is_being_read = self._is_closed = False
        session.dialogue.unread.on_display = True

    def take_over(self) -> None:
        """From the last person, who has found the display or been told that it is out."""
        dialogue, self._width = self._session.dialogue, self._display.width
        self._was_there, dialogue.display_width = self.is_there, self._width
        dialogue.unread.on_display = dialogue.reads_braille = not self.is_missing

    @property
    def is_there(self) -> bool:
        return bool(self._width)

    @property
    def is_missing(self) -> bool:
        """Not yet so while the first connection is being made."""
        return self._width == 0

    @property
    def holds_the_table(self) -> bool:
        """Someone who follows the game by touch must not be caught while their display is out."""
        return self._was_there and not self.is_there and self._session.dialogue.reads_braille

    def take_keys(self) -> bool:
        """Returns whether the display had anything to report."""
        has_changed = self._follow_the_plug()
        keys = self._display.take_keys()
        for key in keys:
            translator = self._translators.for_display(screen_of(self._session))
            if self._width and translator and not (self._session.finished or self._is_closed):
                self._session.dialogue.reads_braille = self._is_being_read = True
                self._fingers.press(key, translator, self._width)
        return has_changed or bool(keys)

    def key_elsewhere(self, key: str, aloud: bool) -> bool:
        """Lines wait for someone who reads them. A listener shows otherwise by browsing past.

        Returns whether the key was used up, on the rest of a message.
        """
        dialogue = self._session.dialogue
        if dialogue.unread and dialogue.preferences.keys.command(key) in _BROWSING:
            self._is_being_read = False
        dialogue.unread.on_display = not self.is_missing
        dialogue.reads_braille = not self.is_missing and (self._is_being_read or not aloud)
        if dialogue.reads_braille and self._fingers.reads_on(key):
            return True
        self._fingers.key_elsewhere()
        return False

    def show(self, screen: Screen) -> None:
        translator = self._translators.for_display(screen)
        if self._width and translator:
            self._display.show(self._fingers.cells(screen, translator, self._width))

    def close(self) -> None:
        self._is_closed = True
        self._session.dialogue.unread.is_half_read = False
        self._session.dialogue.unread.on_display = self._session.dialogue.reads_braille = False

    def _follow_the_plug(self) -> bool:
        dialogue, say = self._session.dialogue, self._session.language.say
        before, self._width = self._width, self._display.width
        dialogue.display_width = self._width
        if self._width == before:
            return False
        if self._width:
            dialogue.unread.on_display = self._was_there = True
            if before == 0:
                dialogue.aside(say("The braille display is connected."))
        elif self._was_there:
            dialogue.aside(say("The braille display has gone. Plug it in to go on with it."))
        else:
            dialogue.aside(
                say(
                    "No braille display answers. Plug it in, or run {command}.",
                    command=command_line("doctor"),
                )
            )
        return True
