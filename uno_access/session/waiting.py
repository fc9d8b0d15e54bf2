"""What waits for the player: lines that wait to be read, and a table that waits for a key."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from uno_access.engine.order import Step
from uno_access.engine.view import View
from uno_access.session.commands import Command
from uno_access.session.controls import QUESTIONS
from uno_access.session.preferences import UNTIL_A_KEY
from uno_access.session.unread import Kind

if TYPE_CHECKING:
    from uno_access.session.session import Session

_REACTIONS = (Command.UNO_OR_CATCH, Command.JUMP_IN)
# These keep their meaning while something waits. None of them can lose a turn.
_ASIDES = {
    *QUESTIONS,
    *_REACTIONS,
    Command.RECENT,
    Command.HINT,
    Command.EARLIER,
    Command.LATER,
    Command.TYPE,
    Command.CHAT,
    Command.WHO,
    Command.BACK,
    Command.HELP,
    Command.DESCRIBE,
    Command.LANGUAGE,
    Command.QUIT,
}


class Waiting:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._dialogue = session.dialogue
        self._menus_then: int | None = None  # How many were open when lines were set aside.
        self._hurried: View | None = None

    @property
    def is_hurried(self) -> bool:
        """A key tried to go on during the time to react. Its answer must not renew that time."""
        player = self._session.player
        return player is not None and player.view is self._hurried

    @property
    def holds_the_table(self) -> bool:
        """Bots may run ahead of a braille reader, but a reaction time starts at the last line."""
        dialogue, player = self._dialogue, self._session.player
        may_react = dialogue.reads_braille and player is not None and player.can_react
        return bool(dialogue.unread) and (dialogue.unread.one_at_a_time or may_react)

    @property
    def is_between_steps(self) -> bool:
        """The last line has been read and a bot moves at once, so there is nothing to show."""
        dialogue, player = self._dialogue, self._session.player
        if player is None or dialogue.unread or dialogue.focus or self._is_choosing:
            return False
        if player.has_company:  # They may take their time.
            return False
        return dialogue.unread.one_at_a_time and player.waits_for_a_bot and not player.can_react

    def goes_on(self, key: str) -> bool:
        """Whether the key means "go on" now, instead of what it usually does."""
        dialogue, player = self._dialogue, self._session.player
        # In a colour list, Uzbek's Q and S are colours before they are commands.
        is_a_shortcut = dialogue.menu and dialogue.menu.shortcut(dialogue.language, key)
        command = None if is_a_shortcut else dialogue.preferences.keys.command(key)
        if command in _ASIDES:
            return False
        if dialogue.lines_wait and dialogue.unread:
            return len(dialogue.unread) > 1 or self._leaves_the_last_line(command)
        if player is None or self._is_choosing or not player.waits_for_a_bot:
            return False
        if command in (Command.ENTER, Command.DRAW):
            return player.keeps_the_table_waiting or dialogue.unread.one_at_a_time
        # A key that was meant for the hand must not end the wait before its reason has been heard.
        return player.keeps_the_table_waiting and player.attention() is not None

    def go_on(self) -> None:
        dialogue, player = self._dialogue, self._session.player
        if not dialogue.lines_wait:  # A listener has heard what is still on their display.
            dialogue.unread.skip()
        was_reading, line = bool(dialogue.unread), dialogue.unread.message
        dialogue.unread.read_on()
        if dialogue.unread or not dialogue.is_silent:
            return
        if player is None or self._is_choosing:
            self._session.say_where_we_are()
        elif player.keeps_the_table_waiting:
            if not was_reading or player.way_on().endswith(line or ""):
                player.stop_reacting()
            else:
                dialogue.say(player.way_on())
        elif (was_reading and player.view.my_step) or self._has_time_to_react:
            dialogue.echo_card(player.selection(), shown=False)
            self._hurried = None if was_reading else player.view
        if player and player.has_company and dialogue.is_silent:
            dialogue.echo_card(player.situation())
        # Otherwise a bot's move is the answer.

    def pan_on(self) -> None:
        """The player has panned past the end of what was under their fingers."""
        dialogue = self._dialogue
        if dialogue.unread:
            dialogue.unread.read_on()
        elif dialogue.focus and dialogue.focus.kind is Kind.ECHO:
            dialogue.focus = None

    @contextmanager
    def set_aside(self, command: Command | None = None) -> Iterator[None]:
        """The answer to a key comes first, and a menu that it opens. Then the lines return."""
        dialogue, self._hurried = self._dialogue, None
        if self._menus_then is None:
            self._menus_then = len(dialogue.menus)
        if dialogue.lines_wait:
            only_asks = command in _ASIDES and command not in _REACTIONS
            # What was said in a menu would outlive it.
            is_in_a_menu = dialogue.menu is not None and not dialogue.menu.is_for_a_move
            dialogue.unread.set_aside(keep_a_half_read_line=only_asks and not is_in_a_menu)
        else:
            dialogue.unread.skip()
        yield
        if not dialogue.entry and len(dialogue.menus) <= self._menus_then:
            dialogue.unread.take_back()
        if not dialogue.unread.has_set_aside:
            self._menus_then = None

    @property
    def _is_choosing(self) -> bool:
        return bool(self._dialogue.menu or self._dialogue.entry)

    @property
    def _has_time_to_react(self) -> bool:
        player, seconds = self._session.player, self._dialogue.preferences.reaction_time
        return player is not None and player.can_react and seconds != UNTIL_A_KEY

    def _leaves_the_last_line(self, command: Command | None) -> bool:
        """The last line may be a prompt, whose keys work at once. But nothing is chosen unseen."""
        player = self._session.player
        if player is None or self._is_choosing:
            return command is Command.ENTER
        if (tutor := self._session.tutor) and tutor.is_over:
            return command is Command.DRAW
        if player.view.my_step is Step.PLAY:
            return command is Command.ENTER or (command is Command.DRAW and bool(player.view.fits))
        if player.view.my_step is Step.ANSWER:
            return command is Command.ENTER and bool(player.view.fits)
        return player.waits_for_a_bot
