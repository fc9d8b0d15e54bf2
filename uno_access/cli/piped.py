"""Chooses the typed play that suits what has been begun, on standard input and output."""

import sys
from collections.abc import Callable
from contextlib import suppress

from uno_access.files.settings_file import SettingsFile
from uno_access.session.one_keyboard.keyboard import OneKeyboard
from uno_access.session.saves import SaveError
from uno_access.session.session import Session
from uno_access.terminal.pipes import alone, lessons
from uno_access.terminal.pipes.one_keyboard import OneKeyboardPipe
from uno_access.terminal.pipes.reading import line_reader


def play_through_a_pipe(
    keyboard: OneKeyboard, begin: Callable[[Session], None], settings: SettingsFile
) -> None:
    session = keyboard.home
    try:
        begin(session)
    except SaveError:
        for notice in session.dialogue.take():
            print(notice.text, file=sys.stderr)
        raise
    with suppress(KeyboardInterrupt):  # One more way to leave.
        together = session.together
        if together.visit and together.network:
            from uno_access.terminal.pipes.shared_table import SharedPipe

            shared = SharedPipe(session, together.visit, _write)
            together.network.wake = shared.woken.set
            shared.play(line_reader(0, shared.woken.set))
        elif session.tutor:
            with suppress(KeyboardInterrupt):
                lessons.learn(session, line_reader(0), _write)
            if problem := settings.save(session.language, {"lesson": session.preferences.lesson}):
                print(problem, file=sys.stderr)
        elif keyboard.gate:
            OneKeyboardPipe(keyboard, line_reader(0), _write).play()
        else:
            alone.play(session, line_reader(0), _write)


def _write(line: str) -> None:
    print(line, flush=True)
