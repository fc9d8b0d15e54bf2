"""`uno-access learn`: the lessons, from where they were left."""

from uno_access.cli.options import Options
from uno_access.cli.sit_down import sit_down
from uno_access.session.session import Session


def run(options: Options) -> None:
    sit_down(options, _resume, after_the_first_run=_resume)


def _resume(session: Session) -> None:
    session.course.resume()
