"""`uno-access learn` gives the lessons, from where they were left."""

from uno_access.cli.options import Options
from uno_access.cli.sit_down import sit_down
from uno_access.session import Activity, Begin


def run(options: Options) -> None:
    sit_down(options, Begin(Activity.LEARN))
