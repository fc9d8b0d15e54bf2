"""`uno-access` with no command: the spoken main menu."""

from uno_access.cli import play
from uno_access.cli.options import Options
from uno_access.session.session import Session


def run(options: Options) -> None:
    """A pipe has no menus, so there a match begins at once."""
    play.sit_down(options, Session.open_main_menu, in_a_pipe=Session.start_match)
