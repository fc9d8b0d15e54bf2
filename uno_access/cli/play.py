"""`uno-access play` starts a match against bots, or among people at one keyboard."""

from uno_access.cli.options import Options
from uno_access.cli.sit_down import sit_down
from uno_access.narration.errors import BadInputError
from uno_access.narration.language import phrase
from uno_access.session import Activity, Begin


def run(options: Options) -> None:
    if options.players and "name" in options.given:
        message = phrase("{players} names everyone. Leave out {name}.")
        raise BadInputError(options.language.say(message, players="--players", name="--name"))
    sit_down(options, Begin(Activity.PLAY, tuple(options.players)), len(options.players) or 1)
