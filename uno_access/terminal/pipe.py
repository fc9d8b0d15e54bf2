"""Typed play: one command a line in, and what would be spoken out."""

import codecs
import io
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, Queue

from uno_access.engine.moves import CallUno, Catch, Play
from uno_access.narration.errors import BadInputError
from uno_access.session.commands import Command
from uno_access.session.preferences import UNTIL_A_KEY
from uno_access.session.session import Session
from uno_access.session.typed import LONGEST_LINE

NextLine = Callable[[float | None], str | None]
"""Waits up to that many seconds. Gives None if no line came, and "" at the end of input."""


def play(session: Session, next_line: NextLine, write: Callable[[str], None]) -> None:
    """Bots never wait, except while the player has a chance to call UNO, catch or jump in."""
    player = session.player
    assert player
    now, patience = 0.0, session.preferences.reaction_time
    waiting: str | None = None
    while True:
        for utterance in session.dialogue.take():
            write(utterance.text)
        view = player.view
        if session.finished or view.match_winners:
            return
        is_open = (view.exposed or view.can_jump_in) and (
            patience != UNTIL_A_KEY or player.keeps_the_table_waiting
        )
        if waiting is None and (view.my_step or is_open):
            waiting = next_line(None if view.my_step or patience == UNTIL_A_KEY else patience)
        if waiting == "" and view.my_step:
            return
        if waiting and (view.my_step or not waits_for_the_turn(session, waiting)):
            if waiting.strip():
                session.type_line(waiting.strip())
            else:
                player.stop_reacting()
            waiting = None
        else:
            player.stop_reacting()
            now = let_the_bots_move(session, now)


def let_the_bots_move(session: Session, now: float) -> float:
    """The table's clock jumps straight to the moment that it is waiting for, which is returned."""
    if (due := session.advance(now, speaking=False, aloud=False)) is not None:
        session.advance(now := due, speaking=False, aloud=False)
    return now


def waits_for_the_turn(session: Session, line: str) -> bool:
    try:
        meant = session.reader().line(line.strip())
    except BadInputError:
        return False
    assert session.player
    view = session.player.view
    jumps_in = view.can_jump_in and isinstance(meant, Play) and meant.card == view.top
    at_once = jumps_in or isinstance(meant, Command | CallUno | Catch)
    return not at_once or meant in (Command.QUIT, Command.PLAY)


def line_reader(descriptor: int, wake: Callable[[], None] = lambda: None) -> NextLine:
    """A thread does the reading, because a pipe cannot be waited on with a limit everywhere."""
    lines: Queue[str] = Queue(maxsize=1)

    def read() -> None:
        with suppress(OSError, UnicodeError), open(descriptor, "rb", closefd=False) as raw:
            utf16 = raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
            text = io.TextIOWrapper(raw, "utf-16" if utf16 else "utf-8-sig", errors="replace")
            while line := text.readline(10 * LONGEST_LINE):
                lines.put(line)
                wake()
                while line and not line.endswith("\n"):  # The rest of a line that is too long.
                    line = text.readline(io.DEFAULT_BUFFER_SIZE)
        lines.put("")
        wake()

    def next_line(seconds: float | None) -> str | None:
        try:
            return lines.get(timeout=seconds)
        except Empty:
            return None

    threading.Thread(target=read, daemon=True).start()
    return next_line
