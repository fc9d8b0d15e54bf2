"""When a typed line is due, and how the table goes on with no clock."""

from uno_access.engine.moves import CallUno, Catch, Move, Play
from uno_access.narration.errors import BadInputError
from uno_access.session.commands import Command
from uno_access.session.session import Session


def meaning(session: Session, line: str) -> Move | Command | None:
    """None for a line that cannot be read, which the session explains when it gets it."""
    try:
        return session.reader().line(line.strip())
    except BadInputError:
        return None


def waits_for_the_turn(session: Session, line: str) -> bool:
    if (meant := meaning(session, line)) is None:
        return False
    assert session.player
    view = session.player.view
    jumps_in = view.can_jump_in and isinstance(meant, Play) and meant.card == view.top
    at_once = jumps_in or isinstance(meant, Command | CallUno | Catch)
    return not at_once or meant in (Command.QUIT, Command.PLAY)


def let_the_bots_move(session: Session, now: float) -> float:
    """The table's clock jumps straight to the moment that it is waiting for, which is returned."""
    if (due := session.advance(now, speaking=False, aloud=False)) is not None:
        session.advance(now := due, speaking=False, aloud=False)
    return now
