"""`uno-access join` sits at someone's table."""

from uno_access.cli.options import Options
from uno_access.cli.sit_down import sit_down
from uno_access.room.address import read_address
from uno_access.session import Activity, Begin


def run(options: Options) -> None:
    text = " ".join(options.operands)
    address = read_address(options.language, text) if text else None
    sit_down(options, Begin(Activity.JOIN, address=address))
