"""`uno-access host` opens a table, and sits at it."""

from uno_access.cli.options import Options
from uno_access.cli.sit_down import sit_down
from uno_access.session import Activity, Begin


def run(options: Options) -> None:
    sit_down(options, Begin(Activity.HOST), people=options.people or 0)
