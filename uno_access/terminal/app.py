"""The game at a terminal: one event loop around the keys, the conductor and the views.

The loop is ours and not prompt_toolkit's, since the view can change during a match, and `lines`
must control every byte that a screen reader meets.
"""

import asyncio
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial

from uno_access.present.route_connector import RouteConnector
from uno_access.present.speech_pacer import SpeechPacer
from uno_access.session.one_keyboard.keyboard import OneKeyboard
from uno_access.session.session import Session
from uno_access.terminal.console import open_console
from uno_access.terminal.keyboard import KeyReader
from uno_access.terminal.views import Views

_DRAWING_WAIT = 0.1  # The most seconds that drawing gives way to a speech request.


class App:
    def __init__(
        self, conductor: SpeechPacer, switchboard: RouteConnector, people: OneKeyboard
    ) -> None:
        self._conductor = conductor
        self._people = people
        self._switchboard = switchboard
        self._timer: asyncio.TimerHandle | None = None

    @property
    def _session(self) -> Session:
        return self._conductor.session

    def run(self) -> None:
        asyncio.run(self._run())

    async def _run(self) -> None:
        self._loop = loop = asyncio.get_running_loop()
        self._left: asyncio.Future[None] = loop.create_future()
        loop.set_exception_handler(lambda _, context: self._leave(context.get("exception")))
        self._conductor.voice.on_change = self._switchboard.watch.on_change = self._from_a_thread(
            partial(self._advance_in, 0)
        )
        if network := self._people.home.together.network:
            network.wake = self._from_a_thread(partial(self._advance_in, 0))
        on_display = self._from_a_thread(self._on_display)
        with ExitStack() as stack:
            stack.enter_context(
                KeyReader(self._on_key, self._on_paste, self._interrupt).listening()
            )
            self._stage = Views(
                open_console(), self._session, self._switchboard, self._answer, on_display
            )
            stack.callback(lambda: self._stage.close(wipes=self._session is not self._people.home))
            if sys.platform == "win32":
                interrupt = self._from_a_thread(self._interrupt)
                signal.signal(signal.SIGINT, lambda *_: interrupt())
            else:
                for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                    loop.add_signal_handler(number, self._interrupt)
                loop.add_signal_handler(signal.SIGWINCH, self._stage.redraw)
            self._advance_in(0)
            await self._left

    def _on_key(self, key: str) -> None:
        self._at_the_keyboard(key, partial(self._session.press, key))

    def _on_paste(self, text: str) -> None:
        self._at_the_keyboard("", partial(self._session.paste, text))

    def _at_the_keyboard(self, key: str, act: Callable[[], None]) -> None:
        if self._session.finished or self._left.done():
            return
        if not self._stage.takes_key(key):
            self._answer(act)
        self._after_a_key()

    def _on_display(self) -> None:
        if not self._left.done() and self._stage.display and self._stage.display.take_keys():
            self._after_a_key()

    def _answer(self, act: Callable[[], None]) -> None:
        """The whole way of a key: silence, the session's answer, and then the voice."""
        self._people.key_at(self._loop.time())
        self._conductor.hush()
        act()
        self._follow_the_keyboard()
        self._switchboard.follow(self._session)
        self._conductor.speak()

    def _follow_the_keyboard(self) -> bool:
        """Returns whether it has changed hands."""
        session = self._people.session
        if session is self._session:
            return False
        self._conductor.turn_to(session)
        self._switchboard.prepare(session)
        self._stage.turn_to(session)
        return True

    def _after_a_key(self) -> None:
        self._stage.show_cells()
        self._advance_in(_DRAWING_WAIT if self._conductor.voice.speaking else 0)

    def _advance_in(self, seconds: float) -> None:
        if self._timer:
            if self._timer.when() <= self._loop.time() + seconds:
                return
            self._timer.cancel()
        self._timer = self._loop.call_later(seconds, self._advance)

    def _advance(self) -> None:
        self._timer = None
        if self._left.done():
            return
        session, stage = self._session, self._stage
        self._switchboard.follow(session)
        stage.follow()
        self._conductor.sounds.prepare(session.preferences)
        wait = self._conductor.advance(held=bool(stage.display and stage.display.holds_the_table))
        if self._follow_the_keyboard():
            self._advance_in(0)
            return
        was_silent = session.dialogue.is_silent
        stage.show(self._conductor.take_said())
        if session.finished:
            self._leave()
        elif was_silent and not session.dialogue.is_silent:  # Drawing had something to report.
            self._advance_in(0)
        elif wait is not None:
            self._advance_in(wait)

    def _from_a_thread(self, callback: Callable[[], None]) -> Callable[[], None]:
        def call() -> None:
            with suppress(RuntimeError):  # A thread may outlive the loop.
                self._loop.call_soon_threadsafe(callback)

        return call

    def _interrupt(self) -> None:
        self._conductor.voice.hush()
        self._leave()

    def _leave(self, fault: BaseException | None = None) -> None:
        if self._left.done():
            return
        if fault:
            self._left.set_exception(fault)
        else:
            self._left.set_result(None)
