"""The computer's keys, by the names that the session knows."""

import asyncio
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

# prompt_toolkit knows these keys by their control codes.
_KEY_NAMES = {"c-m": "enter", "c-j": "enter", "c-i": "tab", "c-h": "backspace", " ": "space"}
_ESCAPE_WAIT = 0.05  # Seconds to tell the Escape key from the start of a sequence.


class KeyReader:
    def __init__(
        self, press: Callable[[str], None], paste: Callable[[str], None], leave: Callable[[], None]
    ) -> None:
        self._press, self._paste, self._leave = press, paste, leave
        self._input = _input()
        self._flushing: asyncio.TimerHandle | None = None

    @contextmanager
    def listening(self) -> Iterator[None]:
        with self._input.raw_mode(), self._input.attach(self._read):
            yield

    def _read(self) -> None:
        self._deliver(self._input.read_keys())
        if self._input.closed:  # The terminal has gone.
            self._leave()
        if self._flushing:
            self._flushing.cancel()
        self._flushing = asyncio.get_running_loop().call_later(
            _ESCAPE_WAIT, lambda: self._deliver(self._input.flush_keys())
        )

    def _deliver(self, presses: Iterable[KeyPress]) -> None:
        for press in presses:
            if press.key == Keys.ControlC:
                self._leave()
            elif press.key == Keys.BracketedPaste:
                self._paste(press.data)
            else:
                name = press.key.value if isinstance(press.key, Keys) else press.key
                self._press(_KEY_NAMES.get(name, name.strip("<>") or name))


def _input() -> Input:
    keys = create_input()
    if sys.platform == "win32":
        from prompt_toolkit.input.win32 import ConsoleInputReader, Win32Input

        if isinstance(keys, Win32Input):
            # Wine's console agrees to send escape sequences, and then loses the arrows. Key
            # records work in every console. Guessing at a paste would swallow quick typing.
            keys._use_virtual_terminal_input = False
            records = keys.console_input_reader = ConsoleInputReader(recognize_paste=False)
            records.keycodes = {**records.keycodes, 27: Keys.Escape}  # Wine's has no character.
    return keys
