"""`uno-access` with no command: the spoken main menu."""

from uno_access.cli import play
from uno_access.cli.flags import Options
from uno_access.session.session import Session


def run(options: Options) -> None:
    play.run(options, begin=Session.open_main_menu)
