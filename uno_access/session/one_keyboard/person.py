"""The session of one of the people. What would end it ends the match for all."""

from dataclasses import fields
from typing import TYPE_CHECKING

from uno_access.session.commands import Command
from uno_access.session.preferences import Preferences
from uno_access.session.session import Session

if TYPE_CHECKING:
    from uno_access.session.one_keyboard.keyboard import OneKeyboard

_GOING_ON = (Command.ENTER, Command.DRAW)


class Person(Session):
    def __init__(self, keyboard: "OneKeyboard", preferences: Preferences) -> None:
        home = keyboard.home
        has_keys = home.dialogue.has_keys
        super().__init__(preferences, home.setup, home.chance, None, has_keys, keyboard.equipment)
        self.saves = keyboard.saves
        # The settings are kept under the name, so it is not one of them.
        self.dialogue.settings_offered = {field.name for field in fields(Preferences)} - {"name"}
        self._keyboard = keyboard

    def press(self, key: str) -> None:
        command = self.preferences.keys.command(key)
        if self._keyboard.bounces(command is Command.ENTER):
            self.say_where_we_are()
        elif self._lets_the_chance_go(command):
            self._keyboard.go_on()
        elif self._reads_past_a_held_move(command):
            self.waiting.go_on()
        else:
            super().press(key)

    def say_where_we_are(self) -> None:
        if self._keyboard.session is self:  # Otherwise it would be stale by the time it is heard.
            super().say_where_we_are()

    def open_main_menu(self, quietly: bool = False) -> None:
        self._keyboard.leave().open_main_menu(quietly)

    def quit(self) -> None:
        self._keyboard.leave().quit()

    def _reads_past_a_held_move(self, command: Command | None) -> bool:
        """The turn is still theirs, but the key that reads on must not make another move."""
        dialogue = self.dialogue
        is_reading = dialogue.lines_wait and bool(dialogue.unread) and not dialogue.menu
        return command in _GOING_ON and is_reading and self._keyboard.holds_a_move

    def _lets_the_chance_go(self, command: Command | None) -> bool:
        """Out of turn, these keys do not wait for the reaction time to run out."""
        dialogue, player = self.dialogue, self.player
        if command not in _GOING_ON or dialogue.menu or dialogue.entry:
            return False
        if player is None or not player.waits_for_a_bot or not player.can_react:
            return False
        if dialogue.lines_wait and dialogue.unread:
            return False
        view = player.view
        jumps_in = (
            command is Command.ENTER and view.can_jump_in and player.hand.selected == view.top
        )
        # A key too many must not cost a call of UNO, or the time after one's own move.
        return not (jumps_in or view.seat in view.exposed or self._keyboard.follows_a_move)
