"""`uno-access resume`: go on with the latest unfinished match."""

from uno_access.cli.options import Options
from uno_access.cli.sit_down import sit_down
from uno_access.session.saves import SaveError
from uno_access.session.session import Session


def run(options: Options) -> None:
    sit_down(options, _resume_or_say_why, in_a_pipe=Session.resume)


def _resume_or_say_why(session: Session) -> None:
    """A line on standard error would be silence to a player with no screen reader."""
    try:
        session.resume()
    except SaveError as error:
        session.saves.tell_once(error)
        session.open_main_menu()
