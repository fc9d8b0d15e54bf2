"""This module reads the computer's keys, and gives them the names that the session knows."""

import asyncio
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

# prompt_toolkit knows these keys by their control codes.
_KEY_NAMES = {"c-m": "enter", "c-j": "enter", "c-i": "tab", "c-h": "backspace", " ": "space"}
_ESCAPE_WAIT = 0.05  # Seconds to tell the Escape key from the start of a sequence.
_ESCAPE = "\x1b"
_END_A_SEQUENCE = (Keys.Escape, Keys.ControlC, Keys.BracketedPaste)
_NOT_KEYS = (Keys.Ignore, Keys.CPRResponse, Keys.Vt100MouseEvent)  # The first is the keypad's 5.
# An escape sequence that has more to come: a control sequence, a function key or a string.
_UNFINISHED = re.compile(r"\x1b(\[\[?[ -?]*|O[0-9;]*|[\]P_][^\a]*)")


class KeyReader:
    def __init__(
        self, press: Callable[[str], None], paste: Callable[[str], None], leave: Callable[[], None]
    ) -> None:
        self._press, self._paste, self._leave = press, paste, leave
        self._input = _input()
        self._flushing: asyncio.TimerHandle | None = None
        self._sequence = ""  # What has come so far of an escape sequence that is no key of ours.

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
        self._flushing = asyncio.get_running_loop().call_later(_ESCAPE_WAIT, self._flush)

    def _flush(self) -> None:
        self._deliver(self._input.flush_keys())
        self._sequence = ""

    def _deliver(self, presses: Iterable[KeyPress]) -> None:
        """Pass the keys on, but for Alt with a key and for unknown sequences.

        prompt_toolkit gives both as Escape and then other keys, all at once.
        """
        for press in presses:
            # An arrow that was typed ahead, straight after Escape, is a sequence of its own.
            if press.key in _END_A_SEQUENCE or press.data.startswith(_ESCAPE):
                self._press_a_lone_escape()
                self._sequence = _ESCAPE if press.key == Keys.Escape else ""
            if press.key == Keys.ControlC:
                self._leave()
            elif press.key == Keys.BracketedPaste:
                self._paste(press.data)
            elif self._sequence and press.key != Keys.Escape:
                longer = self._sequence + press.data
                self._sequence = longer if _UNFINISHED.fullmatch(longer) else ""
            elif press.key not in (Keys.Escape, *_NOT_KEYS):
                name = press.key.value if isinstance(press.key, Keys) else press.key
                self._press(_KEY_NAMES.get(name, name.strip("<>") or name))
        self._press_a_lone_escape()

    def _press_a_lone_escape(self) -> None:
        if self._sequence == _ESCAPE:
            self._sequence = ""
            self._press("escape")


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
