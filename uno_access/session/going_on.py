"""When a key means "go on", because a line waits to be read or the table waits for a key."""

from uno_access.engine.order import Step
from uno_access.session.commands import Command
from uno_access.session.controls import QUESTIONS
from uno_access.session.dialogue import Dialogue
from uno_access.session.player import Player

# These keep their meaning while something waits. None of them can lose a turn.
_ASIDES = {
    *QUESTIONS,
    Command.UNO_OR_CATCH,
    Command.RECENT,
    Command.EARLIER,
    Command.LATER,
    Command.TYPE,
    Command.BACK,
    Command.HELP,
    Command.LANGUAGE,
    Command.QUIT,
}


def goes_on(command: Command | None, dialogue: Dialogue, player: Player | None) -> bool:
    if command in _ASIDES:
        return False
    if dialogue.lines_wait and dialogue.unread:
        return len(dialogue.unread) > 1 or _leaves_the_last_line(command, dialogue, player)
    if player is None or dialogue.menu or dialogue.entry or not player.keeps_the_table_waiting:
        return False
    # A key that was meant for the hand must not end the wait before its reason has been heard.
    return command in (Command.ENTER, Command.DRAW) or player.attention() is not None


def _leaves_the_last_line(
    command: Command | None, dialogue: Dialogue, player: Player | None
) -> bool:
    """The last line may be a prompt, whose keys work at once. But nothing is chosen unseen."""
    if player is None or dialogue.menu or dialogue.entry:
        return command is Command.ENTER
    view = player.view
    if view.my_step is Step.PLAY:
        return command is Command.ENTER or (command is Command.DRAW and bool(view.fits))
    return view.my_step is None and view.turn is not None
