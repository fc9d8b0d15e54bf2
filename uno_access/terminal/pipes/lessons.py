"""The lessons through a pipe: one typed command a line."""

from collections.abc import Callable

from uno_access.session.session import Session
from uno_access.terminal.pipes.reading import NextLine
from uno_access.terminal.pipes.timing import let_the_bots_move


def learn(session: Session, next_line: NextLine, write: Callable[[str], None]) -> None:
    now = 0.0
    while True:
        for utterance in session.dialogue.take():
            write(utterance.text)
        tutor = session.tutor
        if session.finished or tutor is None:
            return
        if tutor.task is None:
            now = let_the_bots_move(session, now)
        elif not (line := next_line(None)):
            return
        elif line.strip():
            session.type_line(line.strip())
        else:
            session.say_where_we_are()
