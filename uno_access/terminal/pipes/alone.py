"""Typed play against bots."""

from collections.abc import Callable

from uno_access.session.preferences import UNTIL_A_KEY
from uno_access.session.session import Session
from uno_access.terminal.pipes.reading import NextLine
from uno_access.terminal.pipes.timing import let_the_bots_move, waits_for_the_turn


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
