"""Between two people: a spectator's table, in the next person's language and by their routes."""

from typing import TYPE_CHECKING

from uno_access.engine.view import View
from uno_access.narration.text import sentences
from uno_access.session.commands import Command
from uno_access.session.controls import QUESTIONS
from uno_access.session.one_keyboard.chair import Chair
from uno_access.session.one_keyboard.person import Person
from uno_access.session.player import Player

if TYPE_CHECKING:
    from uno_access.session.one_keyboard.keyboard import OneKeyboard

_PUBLIC = {*QUESTIONS, Command.LANGUAGE, Command.QUIT} - {Command.HAND, Command.FITS}


class Gate(Person):
    def __init__(self, keyboard: "OneKeyboard", chair: Chair, view: View) -> None:
        super().__init__(keyboard, chair.session.preferences)
        self.chair = chair
        self.player = _Onlooker(self, view)

    @property
    def call(self) -> str:
        name, say = self.chair.name, self.language.say
        if self.dialogue.has_keys:
            return sentences(self.dialogue.hint("{name}, press {play_key}.", name=name), self._why)
        if self.chair.view.my_step:
            return say("It is {name}'s turn.", name=name)
        return sentences(say("{name} is next.", name=name), self._why)

    @property
    def _why(self) -> str | None:
        """The keyboard comes out of turn."""
        chair, say = self.chair, self.language.say
        if chair.view.my_step or not chair.is_owed_time:
            return None
        if chair.seat in chair.view.exposed:
            return say("Time to call UNO.")
        return say("Time to catch.") if chair.view.can_catch else say("Time to jump in.")

    def press(self, key: str) -> None:
        dialogue, command = self.dialogue, self.preferences.keys.command(key)
        is_reading = dialogue.lines_wait and dialogue.unread
        if dialogue.menu or command in _PUBLIC:
            super().press(key)
        elif command is Command.BACK:
            dialogue.unread.skip()
            dialogue.open(self.menus.in_match())
        elif is_reading:
            dialogue.unread.read_on()
            if dialogue.is_silent and not dialogue.unread:
                self.say_where_we_are()
        elif command is not Command.ENTER or not self._keyboard.knock():
            self.say_where_we_are()

    def hand_on_the_routes(self) -> None:
        """The news that has waited is worded for them, and they may have changed here."""
        ours, theirs = self.dialogue, self.chair.session.dialogue
        theirs.preferences, theirs.reads_braille = ours.preferences, ours.reads_braille
        theirs.unread.width = ours.unread.width
        theirs.prefer()

    def say_where_we_are(self) -> None:
        if self.dialogue.menu or self.dialogue.entry or self.dialogue.waiting_line:
            super().say_where_we_are()
        else:
            self.dialogue.echo(self.call)

    def advance(self, now: float, speaking: bool, aloud: bool) -> None:
        """The table stands still."""


class _Onlooker(Player):
    """Wherever a view would show the selected card or the way on, it shows whom we wait for."""

    def __init__(self, gate: Gate, view: View) -> None:
        super().__init__(gate.dialogue, gate.chair.player.names, view.rules, None, has_company=True)
        self.view = view
        self._gate = gate

    def situation(self) -> str:
        return self._gate.call

    def selection(self) -> str:
        return self._gate.call
