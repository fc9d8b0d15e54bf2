"""`uno-access` with no command: the spoken main menu."""

from uno_access.cli.options import Options
from uno_access.cli.sit_down import sit_down
from uno_access.session.session import Session


def run(options: Options) -> None:
    """A pipe has no menus, so there a match begins at once."""
    sit_down(options, Session.open_main_menu, Session.start_match, after_the_first_run=_welcome)


def _welcome(session: Session) -> None:
    dialogue = session.dialogue
    dialogue.say(dialogue.language.say("New to the game? Choose Learn to play."))
    session.open_main_menu()
