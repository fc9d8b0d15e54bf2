"""Typed play by several people. A line names who is awaited, and the next line is theirs."""

from collections.abc import Callable

from uno_access.engine.moves import CallUno, Catch, Move, Play
from uno_access.session.commands import Command
from uno_access.session.one_keyboard.chair import Chair
from uno_access.session.one_keyboard.gate import Gate
from uno_access.session.one_keyboard.keyboard import OneKeyboard
from uno_access.session.preferences import UNTIL_A_KEY
from uno_access.terminal.pipes.reading import NextLine
from uno_access.terminal.pipes.timing import meaning


class OneKeyboardPipe:
    """A line that is no reaction waits for the turn, so a script need list only the moves."""

    def __init__(
        self, keyboard: OneKeyboard, next_line: NextLine, write: Callable[[str], None]
    ) -> None:
        self._keyboard = keyboard
        self._next_line = next_line
        self._write = write
        self._line: str | None = None  # Read, and not yet used. "" is the end of input.
        self._has_moved = False  # Then a question is the next person's.
        self._now = 0.0

    def play(self) -> None:
        keyboard, goes_on = self._keyboard, True
        while goes_on:
            for utterance in keyboard.session.dialogue.take():
                self._write(utterance.text)
            if keyboard.gate:
                goes_on = self._at_the_gate(keyboard.gate)
            else:
                goes_on = keyboard.holder is not None and self._with(keyboard.holder)

    def _at_the_gate(self, gate: Gate) -> bool:
        chair, line = gate.chair, self._peek(None)
        if not line:
            return False
        meant = meaning(chair.session, line)
        only_reacts = chair.is_owed_time and not chair.view.my_step
        if meant is Command.QUIT:
            gate.quit()
        elif only_reacts and _is_for_a_turn(chair, meant):
            self._keyboard.go_on()
        else:
            self._keyboard.let_in()
            self._line, self._has_moved = line if line.strip() else None, False
        return True

    def _with(self, chair: Chair) -> bool:
        if chair.view.match_winners:
            return False
        if self._keyboard.is_to_move(chair):
            if line := self._peek(None):
                self._obey(chair, line)
            return bool(line)
        if chair.is_owed_time:
            self._react(chair)
        # The table's clock jumps straight to the moment that it is waiting for.
        elif (due := chair.session.advance(self._now, speaking=False, aloud=False)) is not None:
            self._now = max(self._now, due)
        return True

    def _react(self, chair: Chair) -> None:
        patience = chair.session.preferences.reaction_time
        line = self._peek(None if patience == UNTIL_A_KEY else patience)
        if line and line.strip():
            meant = meaning(chair.session, line)
            is_theirs = not self._has_moved or _is_a_reaction(chair, meant)
            if is_theirs and not _is_for_a_turn(chair, meant):
                self._obey(chair, line)
                return
        elif line:
            self._line = None
        chair.has_reacted = True
        chair.player.waive_reaction()

    def _obey(self, chair: Chair, line: str) -> None:
        self._line = None
        if line.strip():
            self._has_moved |= chair.view.my_step is not None
            chair.session.type_line(line.strip())

    def _peek(self, seconds: float | None) -> str | None:
        if self._line is None:
            self._line = self._next_line(seconds)
        return self._line


def _is_a_reaction(chair: Chair, meant: Move | Command | None) -> bool:
    view = chair.view
    if isinstance(meant, CallUno):
        return chair.seat in view.exposed
    if isinstance(meant, Catch):
        return view.can_catch
    names_the_twin = isinstance(meant, Play) and meant.card == view.top
    return view.can_jump_in and (names_the_twin or meant is Command.JUMP_IN)


def _is_for_a_turn(chair: Chair, meant: Move | Command | None) -> bool:
    """Or is someone else's reaction."""
    is_a_question = isinstance(meant, Command) and meant not in (Command.PLAY, Command.JUMP_IN)
    return not (meant is None or is_a_question or _is_a_reaction(chair, meant))
