"""The game at a terminal: prompt_toolkit's keys and event loop around the conductor."""

import asyncio
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from prompt_toolkit.application import Application
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout, Window
from prompt_toolkit.output.vt100 import Vt100_Output

from uno_access.session.screen import Screen, screen_of
from uno_access.session.transcript import Utterance
from uno_access.terminal.conductor import Conductor

# prompt_toolkit knows these keys by their control codes.
_KEY_NAMES = {"c-m": "enter", "c-j": "enter", "c-i": "tab", "c-h": "backspace", " ": "space"}
_ESCAPE_WAIT = 0.05  # Seconds to tell the Escape key from the start of a sequence.
_DRAWING_WAIT = 0.1  # The most seconds that drawing gives way to a speech request.


class View(Protocol):
    full_screen: bool
    window: Window

    def show(self, said: Sequence[Utterance], screen: Screen) -> None: ...


class App:
    def __init__(self, conductor: Conductor, view: View) -> None:
        self._conductor = conductor
        self._view = view
        self._timer: asyncio.TimerHandle | None = None
        self._fault: BaseException | None = None
        keys = KeyBindings()
        keys.add(Keys.Any)(self._on_key)
        self._app: Application[None] = Application(
            Layout(view.window),
            key_bindings=keys,
            full_screen=view.full_screen,
            erase_when_done=True,
            include_default_pygments_style=False,
        )
        self._app.ttimeoutlen = _ESCAPE_WAIT
        if isinstance(self._app.output, Vt100_Output):
            # Nothing here needs the cursor's row, and a terminal that gave none would be scolded.
            self._app.output.enable_cpr = False

    def run(self) -> None:
        with suppress(EOFError):  # The terminal has gone.
            self._app.run(pre_run=self._start, set_exception_handler=False)
        if self._fault:
            raise self._fault

    def _start(self) -> None:
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(lambda _, context: self._leave(context.get("exception")))
        if sys.platform != "win32":
            for number in (signal.SIGTERM, signal.SIGHUP):
                loop.add_signal_handler(number, self._leave)

        def wake() -> None:
            with suppress(RuntimeError):  # The voice may outlive the loop.
                loop.call_soon_threadsafe(self._advance_in, 0)

        self._conductor.voice.on_change = wake
        self._advance_in(0)

    def _on_key(self, event: KeyPressEvent) -> None:
        key = event.key_sequence[0].key
        if key in (Keys.ControlC, Keys.SIGINT):
            self._conductor.voice.hush()
            self._leave()
        elif key == Keys.BracketedPaste:
            self._conductor.paste(event.data)
        elif not self._conductor.session.finished:
            name = key.value if isinstance(key, Keys) else key
            self._conductor.press(_KEY_NAMES.get(name, name.strip("<>") or name))
        self._advance_in(_DRAWING_WAIT if self._conductor.voice.speaking else 0)
        return NotImplemented  # type: ignore[no-any-return]  # Means: do not redraw yet.

    def _advance_in(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        if self._timer:
            if self._timer.when() <= loop.time() + seconds:
                return
            self._timer.cancel()
        self._timer = loop.call_later(seconds, self._advance)

    def _advance(self) -> None:
        self._timer = None
        if self._app.is_done:
            return
        session = self._conductor.session
        wait = self._conductor.advance()
        if said := self._conductor.take_said():
            self._view.show(said, screen_of(session))
        if session.finished:
            self._leave()
        elif not session.dialogue.is_silent:  # Drawing had something to report.
            self._advance_in(0)
        elif wait is not None:
            self._advance_in(wait)

    def _leave(self, fault: BaseException | None = None) -> None:
        self._fault = self._fault or fault
        if self._app.is_running and not self._app.is_done:
            self._app.exit()
