"""What every command that plays has in common: a session, wired to a terminal or to a pipe."""

import gc
import sys
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any

from uno_access.cli.match import setup_for
from uno_access.cli.network import network_for
from uno_access.cli.options import Options
from uno_access.cli.piped import play_through_a_pipe
from uno_access.files.rules_folder import RulesFolder
from uno_access.files.saves.store import SavedMatches
from uno_access.files.settings_file import SettingsFile
from uno_access.files.settings_of_people import PeopleSettings
from uno_access.narration.language import Language
from uno_access.outputs.braille.display import is_plugged_in
from uno_access.outputs.braille.languages import translator_for
from uno_access.outputs.chatter import no_chatter
from uno_access.outputs.home import home, saves_folder
from uno_access.outputs.readers.finding import ReaderWatch
from uno_access.present.route_connector import RouteConnector
from uno_access.present.sounds import Sounds
from uno_access.present.speech_pacer import SpeechPacer
from uno_access.session.first_run import FirstRun
from uno_access.session.one_keyboard.keyboard import OneKeyboard
from uno_access.session.preferences import Braille, Preferences
from uno_access.session.session import Session

Begin = Callable[[Session], None]

_SECONDS_FOR_GOODBYE = 2
# The voice's thread wins the interpreter back this soon, instead of after the default 5 ms.
_SWITCH_INTERVAL = 0.0001


def sit_down(
    options: Options,
    begin: Begin,
    in_a_pipe: Begin | None = None,
    after_the_first_run: Begin | None = None,
    people: int = 1,
) -> None:
    """Without `after_the_first_run`, even a newcomer is asked nothing."""
    setup, chance = setup_for(options, people)
    preferences, settings = _preferences(options), SettingsFile(home())
    notice = settings.mend(options.language)
    own_settings = _own_settings(options)
    with closing(SavedMatches(saves_folder())) as store, closing(network_for(options)) as network:

        def new_keyboard(switchboard: RouteConnector | None) -> OneKeyboard:
            has_keys, shelf = bool(switchboard), RulesFolder(home()) if switchboard else None
            session = Session(preferences, setup, chance, store, has_keys, switchboard, shelf)
            keyboard = OneKeyboard(session, store, own_settings.read, switchboard)
            session.together.network, session.together.keyboard = network, keyboard
            return keyboard

        def save(language: Language, changes: Mapping[str, object]) -> str | None:
            file = own_settings.file(keyboard.name) if keyboard.name else settings
            return file.save(language, changes)

        if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
            if notice:
                print(notice, file=sys.stderr)
            play_through_a_pipe(new_keyboard(None), in_a_pipe or begin, settings)
            return
        sys.setswitchinterval(_SWITCH_INTERVAL)
        is_new, watch = not notice and settings.is_untouched(options.language), ReaderWatch()
        found = _found_routes(preferences, watch) if is_new else {}
        preferences = replace(preferences, **found)
        with no_chatter(), closing(RouteConnector(preferences, watch, save)) as switchboard:
            keyboard = new_keyboard(switchboard)
            session = keyboard.home
            session.dialogue.prefer(**found)
            switchboard.prepare(session)
            if is_new and after_the_first_run:
                first_run = FirstRun(session.dialogue, partial(after_the_first_run, session))
                first_run.begin(knows_the_language="language" in options.given)
            else:
                session.greet(notice)
                begin(session)
            _at_the_terminal(keyboard, switchboard)


def _found_routes(preferences: Preferences, watch: ReaderWatch) -> dict[str, Any]:
    """A display that a screen reader drives is left to it."""
    is_free = preferences.braille is Braille.AUTO and not watch.reader
    return {"braille": Braille.DISPLAY} if is_free and is_plugged_in() else {}


def _own_settings(options: Options) -> PeopleSettings:
    flags = {*options.given, *(["braille_table"] if options.table else [])}
    languages = {name: language for name, language in options.players.items() if language}
    return PeopleSettings(home(), flags, languages)


def _preferences(options: Options) -> Preferences:
    preferences, language = options.preferences, options.language
    if options.table is None:
        return preferences
    translator_for(language, options.table)  # A name that is mistyped is refused now.
    tables = {**preferences.braille_table, language.voice: options.table}
    return replace(preferences, braille_table=tables)


def _at_the_terminal(keyboard: OneKeyboard, switchboard: RouteConnector) -> None:
    if keyboard.gate:
        switchboard.prepare(keyboard.gate)
    with closing(Sounds()) as sounds:
        conductor = SpeechPacer(keyboard.session, switchboard.voice, sounds)
        conductor.speak()
        # The first words are on their way while the slowest imports load.
        from uno_access.terminal.app import App

        gc.freeze()  # Sweeping all that was imported would now and then hold up a key.
        App(conductor, switchboard, keyboard).run()
    if keyboard.home.finished:
        switchboard.voice.wait_until_silent(_SECONDS_FOR_GOODBYE)
