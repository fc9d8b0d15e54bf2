"""`uno-access join`: sit at someone's table."""

from uno_access.cli.options import Options
from uno_access.cli.sit_down import sit_down
from uno_access.room.address import Address, read_address
from uno_access.session.session import Session


def run(options: Options) -> None:
    text = " ".join(options.operands)
    address = read_address(options.language, text) if text else Address()

    def join(session: Session) -> None:
        session.together.join(address)

    sit_down(options, join if text else _look_around, in_a_pipe=join)


def _look_around(session: Session) -> None:
    session.open_main_menu(quietly=True)
    session.together.look_around()
