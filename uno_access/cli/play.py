"""`uno-access play`: a match against bots, or among people at one keyboard."""

from uno_access.cli.options import Options
from uno_access.cli.sit_down import sit_down
from uno_access.narration.errors import BadInputError
from uno_access.narration.language import phrase
from uno_access.session.one_keyboard.keyboard import OneKeyboard
from uno_access.session.session import Session


def run(options: Options) -> None:
    if not options.players:
        sit_down(options, Session.start_match)
        return
    if "name" in options.given:
        message = phrase("{players} names everyone. Leave out {name}.")
        raise BadInputError(options.language.say(message, players="--players", name="--name"))

    def begin(session: Session) -> None:
        assert isinstance(session.together.keyboard, OneKeyboard)
        session.together.keyboard.start([*options.players], session.setup.bots)

    sit_down(options, begin, people=len(options.players))
