"""`uno-access play`: a match against bots, at a terminal or through a pipe."""

import gc
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial

from uno_access.cli.flags import Options
from uno_access.engine.chance import Chance
from uno_access.files.position_file import read_position
from uno_access.files.rules_folder import RulesFolder
from uno_access.files.saves.store import Store
from uno_access.files.settings_file import SettingsFile
from uno_access.narration.errors import BadInputError
from uno_access.narration.rule_checks import check_table
from uno_access.narration.vocabulary import read_new_name
from uno_access.outputs.braille.languages import translator_for
from uno_access.outputs.chatter import no_chatter
from uno_access.outputs.home import home, saves_folder
from uno_access.outputs.readers.finding import ReaderWatch
from uno_access.session.preferences import Preferences
from uno_access.session.saves import SaveError
from uno_access.session.session import Session
from uno_access.table.setup import Setup
from uno_access.terminal import pipe
from uno_access.terminal.conductor import Conductor
from uno_access.terminal.sounds import Sounds
from uno_access.terminal.switchboard import Switchboard

Begin = Callable[[Session], None]

_SECONDS_FOR_GOODBYE = 2
# The voice's thread wins the interpreter back this soon, instead of after the default 5 ms.
_SWITCH_INTERVAL = 0.0001


def run(options: Options) -> None:
    sit_down(options, Session.start_match, Session.start_match)


def sit_down(options: Options, at_a_terminal: Begin, in_a_pipe: Begin) -> None:
    setup, chance = _setup(options)
    preferences, settings = _preferences(options), SettingsFile(home())
    notice = settings.mend(options.language)
    with closing(Store(saves_folder())) as store:
        new_session = partial(Session, preferences, setup, chance, store)
        if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
            if notice:
                print(notice, file=sys.stderr)
            _through_a_pipe(new_session(has_keys=False), in_a_pipe)
            return
        sys.setswitchinterval(_SWITCH_INTERVAL)
        with (
            no_chatter(),
            closing(Switchboard(preferences, ReaderWatch(), settings.save)) as switchboard,
        ):
            session = new_session(equipment=switchboard, shelf=RulesFolder(home()))
            switchboard.prepare(session)
            session.greet(notice)
            at_a_terminal(session)
            _at_the_terminal(session, switchboard)


def _preferences(options: Options) -> Preferences:
    preferences, language = options.preferences, options.language
    if options.table is None:
        return preferences
    translator_for(language, options.table)  # A name that is mistyped is refused now.
    tables = {**preferences.braille_table, language.voice: options.table}
    return replace(preferences, braille_table=tables)


def _setup(options: Options) -> tuple[Setup, Chance]:
    language = options.language
    setup = Setup(level=options.level)
    if options.position is None:
        setup = setup.under(options.rules or setup.rules)
        bots = options.bots or setup.bots
        check_table(language, setup.rules, players=1 + bots)
        return replace(setup, bots=bots), Chance(options.seed)
    file = read_position(language, options.position, options.rules, options.seed)
    person, *bot_names = file.opening.names
    if options.bots not in (None, len(bot_names)):
        raise BadInputError(
            language.say("The position file sets the players. Leave out {flag}.", flag="--bots")
        )
    name = read_new_name(language, options.given.get("name") or person, taken=bot_names)
    opening = replace(file.opening, names=(name, *bot_names))
    return replace(setup, rules=file.rules, bots=len(bot_names), opening=opening), file.chance


def _through_a_pipe(session: Session, begin: Begin) -> None:
    try:
        begin(session)
    except SaveError:
        for notice in session.dialogue.take():
            print(notice.text, file=sys.stderr)
        raise
    with suppress(KeyboardInterrupt):  # One more way to leave.
        pipe.play(session, pipe.line_reader(0), lambda line: print(line, flush=True))


def _at_the_terminal(session: Session, switchboard: Switchboard) -> None:
    with closing(Sounds()) as sounds:
        conductor = Conductor(session, switchboard.voice, sounds)
        conductor.speak()
        # The first words are on their way while the slowest imports load.
        from uno_access.terminal.app import App

        gc.freeze()  # Sweeping all that was imported would now and then hold up a key.
        App(conductor, switchboard).run()
    if session.finished:
        switchboard.voice.wait_until_silent(_SECONDS_FOR_GOODBYE)
