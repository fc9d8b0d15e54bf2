"""Typed play at a shared table, where others move in their own time."""

import threading
import time
from collections.abc import Callable

from uno_access.engine.moves import CallUno, Catch
from uno_access.narration.errors import CannotError
from uno_access.room import words
from uno_access.room.notices import Why
from uno_access.session.commands import Command
from uno_access.session.session import Session
from uno_access.session.shared_table.client import SharedTableClient
from uno_access.session.typed import table_command
from uno_access.terminal.pipes.reading import NextLine
from uno_access.terminal.pipes.timing import meaning, waits_for_the_turn

# When the input has ended, what the others do is still told, until the table is still for so long.
_SECONDS_TO_LINGER = 2
_SECONDS_OF_PATIENCE = 30
_IN_THE_LOBBY = (Command.HELP, Command.LANGUAGE, Command.RULES)


class SharedPipe:
    def __init__(
        self, session: Session, visit: SharedTableClient, write: Callable[[str], None]
    ) -> None:
        self.woken = threading.Event()
        self._session = session
        self._visit = visit
        self._write = write
        self._still_since = time.monotonic()

    def play(self, next_line: NextLine) -> None:
        line: str | None = None
        while True:
            self.woken.clear()
            self._tell()
            player = self._session.player
            if self._session.finished or (player and player.view.match_winners):
                self._session.together.leave()
                return
            if line is None and (line := next_line(0)):
                self._session.reclaims_the_seat()  # Only a new line shows that someone is there.
            if line is None or self._visit.awaits_an_answer or not self._visit.is_connected:
                if line is not None and self._gives_up(line):
                    return
                self.woken.wait(_SECONDS_TO_LINGER)
            elif self._is_the_end(line) and (self._is_my_turn or self._has_lingered):
                self._leave(line)
                return
            elif self._is_due(line):
                self._do(line.strip())
                line = None
            else:
                self._let_the_table_go_on()

    @property
    def _is_my_turn(self) -> bool:
        player, visit = self._session.player, self._visit
        return bool(player and player.view.my_step and not (visit.has_moved or visit.is_lent))

    @property
    def _has_lingered(self) -> bool:
        """A move that waits for the others gets longer."""
        seconds = _SECONDS_OF_PATIENCE if self._visit.has_moved else _SECONDS_TO_LINGER
        return time.monotonic() >= self._still_since + seconds

    def _gives_up(self, line: str) -> bool:
        """On a table that is lost, since a script has nobody to stop it."""
        if self._visit.roll is None or self._visit.is_connected:
            return False
        if self._is_the_end(line):
            return self._has_lingered
        if time.monotonic() >= self._still_since + _SECONDS_OF_PATIENCE:
            raise CannotError(words.reason(self._session.language, Why.UNREACHABLE))
        return False

    def _tell(self) -> None:
        session, visit = self._session, self._visit
        while True:
            session.advance(time.monotonic(), speaking=False, aloud=False)
            if not (said := session.dialogue.take()):
                return
            self._still_since = time.monotonic()
            why = visit.dismissal
            is_a_failure = why is not None and (why is not Why.CLOSED or visit.roll is None)
            for utterance in said[:-1] if is_a_failure else said:
                self._write(utterance.text)
            if why and is_a_failure:
                raise CannotError(words.reason(session.language, why))

    def _meaning(self, line: str) -> object:
        return table_command(line) or meaning(self._session, line)

    def _is_the_end(self, line: str) -> bool:
        return line == "" or self._meaning(line) is Command.QUIT

    def _is_due(self, line: str) -> bool:
        player, meant = self._session.player, self._meaning(line)
        if self._is_the_end(line):
            return False
        if not line.strip() or table_command(line):
            return True
        if self._visit.is_lent:
            return False
        if player is None:  # A move that names a player cannot be read until there are players.
            return meant in _IN_THE_LOBBY or (meant is None and len(line.split()) == 1)
        if self._is_my_turn or player.seat is None or meant == CallUno():
            return True
        if meant == Catch() or meant is Command.JUMP_IN:
            return player.view.can_catch if meant == Catch() else player.view.can_jump_in
        return not waits_for_the_turn(self._session, line)

    def _do(self, line: str) -> None:
        player = self._session.player
        self._still_since = time.monotonic()
        if line:
            self._session.type_line(line)
        elif player:
            player.waive_reaction()

    def _let_the_table_go_on(self) -> None:
        """The next line is for later, so the player has no use for their reaction time."""
        if player := self._session.player:
            player.waive_reaction()
            self._tell()
        self.woken.wait(_SECONDS_TO_LINGER / 4)

    def _leave(self, line: str) -> None:
        """At the end of input a guest's seat is kept, so that a script can come back to it."""
        if line:
            self._session.quit()
            self._tell()
        else:
            self._visit.leave(for_good=self._visit.is_at_home or self._session.player is None)
