"""`uno-access play`: a match against bots, at a terminal or through a pipe."""

import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from uno_access.cli.flags import Options
from uno_access.engine.chance import Chance
from uno_access.files.position_file import read_position
from uno_access.files.rules_file import check_deal
from uno_access.narration.errors import BadInputError
from uno_access.narration.vocabulary import read_new_name
from uno_access.outputs.speech.routes import Speech, routes
from uno_access.outputs.speech.voice import Voice
from uno_access.session.preferences import Preferences
from uno_access.session.session import Session
from uno_access.table.setup import Setup
from uno_access.terminal import pipe
from uno_access.terminal.braille_line import BrailleLine
from uno_access.terminal.choices import BrailleChoice, ViewChoice
from uno_access.terminal.conductor import Conductor

_SECONDS_FOR_GOODBYE = 2
# The voice's thread wins the interpreter back this soon, instead of after the default 5 ms.
_SWITCH_INTERVAL = 0.0001


def run(options: Options, begin: Callable[[Session], None] = Session.start_match) -> None:
    """A pipe has no menus, so there a match always begins at once."""
    setup, chance = _setup(options)
    style = options.style or Preferences.braille_style
    preferences = Preferences(options.language, options.verbosity, options.pace, style)
    has_keys = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    session = Session(preferences, setup, chance, has_keys)
    if has_keys:
        session.greet()
        begin(session)
        _at_the_terminal(session, options)
    else:
        session.start_match()
        with suppress(KeyboardInterrupt):  # One more way to leave.
            pipe.play(session, pipe.line_reader(0), lambda line: print(line, flush=True))


def _setup(options: Options) -> tuple[Setup, Chance]:
    language = options.language
    setup = Setup(level=options.level, name=options.name)
    if options.position is None:
        setup = replace(setup, rules=options.rules or setup.rules)
        bots = options.bots or min(setup.bots, setup.possible_bots[-1])
        check_deal(language, setup.rules, players=1 + bots)
        return replace(setup, bots=bots), Chance(options.seed)
    file = read_position(language, options.position, options.rules, options.seed)
    person, *bot_names = file.opening.names
    if options.bots not in (None, len(bot_names)):
        raise BadInputError(
            language.say("The position file sets the players. Leave out {flag}.", flag="--bots")
        )
    name = read_new_name(language, options.name or person, taken=bot_names)
    opening = replace(file.opening, names=(name, *bot_names))
    return replace(setup, rules=file.rules, bots=len(bot_names), opening=opening), file.chance


def _at_the_terminal(session: Session, options: Options) -> None:
    sys.setswitchinterval(_SWITCH_INTERVAL)
    conductor = Conductor(session, Voice(routes(options.speech)))
    try:
        conductor.speak()
        # The first words are on their way while the slowest imports load.
        from uno_access.terminal.app import App
        from uno_access.terminal.cards.view import CardsView
        from uno_access.terminal.lines import LinesView

        in_lines = _wants_lines(options)
        braille = None
        if options.braille is not BrailleChoice.OFF:
            auto = options.braille is BrailleChoice.AUTO
            dots = not in_lines if auto else options.braille is BrailleChoice.DOTS
            braille = BrailleLine(dots, session.notice)
        app = App(conductor, LinesView(braille) if in_lines else CardsView(braille))
        gc.freeze()  # Sweeping all that was imported would now and then hold up a key.
        app.run()
        if session.finished:
            conductor.voice.wait_until_silent(_SECONDS_FOR_GOODBYE)
    finally:
        conductor.voice.close()


def _wants_lines(options: Options) -> bool:
    if options.view is ViewChoice.AUTO:
        return options.speech is Speech.READER or os.environ.get("TERM") == "dumb"
    return options.view is ViewChoice.LINES
