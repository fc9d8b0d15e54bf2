"""The installed command in a pseudo-terminal, with an emulator to read its screen."""

import os
import sys
import termios
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Self

import pexpect
import pyte

COMMAND = str(Path(sys.executable).with_name("uno-access"))

_SEQUENCES = {
    "enter": "\r",
    "tab": "\t",
    "space": " ",
    "escape": "\x1b",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "pageup": "\x1b[5~",
    "s-tab": "\x1b[Z",
    "f1": "\x1bOP",
    "f2": "\x1bOQ",
    "c-c": "\x03",
}


class Terminal:
    def __init__(
        self,
        *arguments: str,
        environment: Mapping[str, str] | None = None,
        command: str = COMMAND,
    ) -> None:
        self.raw = ""
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.Stream(self.screen)
        self._changed = threading.Condition()
        self.process = pexpect.spawn(
            command,
            [str(argument) for argument in arguments],
            env={**os.environ, "TERM": "xterm-256color", **(environment or {})},
            encoding="utf-8",
            dimensions=(24, 80),
        )
        self.process.delaybeforesend = None
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        if self._reader.is_alive():
            self.process.terminate(force=True)
        self._reader.join(10)
        self.process.close()

    def press(self, *keys: str) -> None:
        for key in keys:
            self.process.send(_SEQUENCES.get(key, key))

    def resize(self, rows: int, columns: int) -> None:
        with self._changed:
            self.screen.resize(rows, columns)
        self.process.setwinsize(rows, columns)

    @property
    def text(self) -> str:
        with self._changed:
            return "\n".join(line.rstrip() for line in self.screen.display)

    @property
    def cursor_line(self) -> str:
        with self._changed:
            return str(self.screen.display[self.screen.cursor.y]).rstrip()

    def until(self, ready: Callable[[], object], seconds: float = 30) -> None:
        with self._changed:
            if not self._changed.wait_for(ready, seconds):
                raise TimeoutError(f"the screen shows:\n{self.text}")

    def see(self, text: str) -> None:
        self.until(lambda: text in self.text)

    def exit_status(self) -> int:
        self._reader.join(30)
        if self._reader.is_alive():
            raise TimeoutError(f"still running:\n{self.text}")
        return int(self.process.wait())

    @property
    def is_as_it_was(self) -> bool:
        """Echo and line editing on, the cursor shown, and the normal screen back."""
        flags = termios.tcgetattr(self.process.child_fd)[3]
        cooked = bool(flags & termios.ECHO and flags & termios.ICANON)
        balanced = self.raw.count("\x1b[?1049h") == self.raw.count("\x1b[?1049l")
        return cooked and balanced and not self.screen.cursor.hidden

    def _read(self) -> None:
        with suppress(pexpect.EOF, OSError, ValueError):
            while True:
                text = self.process.read_nonblocking(65536, timeout=None)
                with self._changed:
                    self.raw += text
                    self._stream.feed(text)
                    self._changed.notify_all()
