"""`uno-access host`: open a table, and sit at it."""

from uno_access.cli.options import Options
from uno_access.cli.sit_down import sit_down
from uno_access.net.network import SocketNetwork
from uno_access.session.session import Session


def run(options: Options) -> None:
    sit_down(options, _open_the_table, people=options.people or 0)


def _open_the_table(session: Session) -> None:
    network = session.together.network
    assert isinstance(network, SocketNetwork)
    link = network.host_or_go_on(session.language, session.name, session.setup, session.chance)
    session.together.enter(link, is_at_home=True)
