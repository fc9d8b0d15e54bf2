"""Lines from standard input, in whatever encoding they come."""

import codecs
import io
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, Queue

from uno_access.session.typed import LONGEST_LINE

NextLine = Callable[[float | None], str | None]
"""Waits up to that many seconds. Gives None if no line came, and "" at the end of input."""


def line_reader(descriptor: int, wake: Callable[[], None] = lambda: None) -> NextLine:
    """A thread does the reading, because a pipe cannot be waited on with a limit everywhere."""
    lines: Queue[str] = Queue(maxsize=1)

    def read() -> None:
        with suppress(OSError, UnicodeError), open(descriptor, "rb", closefd=False) as raw:
            utf16 = raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
            text = io.TextIOWrapper(raw, "utf-16" if utf16 else "utf-8-sig", errors="replace")
            while line := text.readline(10 * LONGEST_LINE):
                lines.put(line)
                wake()
                while line and not line.endswith("\n"):  # The rest of a line that is too long.
                    line = text.readline(io.DEFAULT_BUFFER_SIZE)
        lines.put("")
        wake()

    def next_line(seconds: float | None) -> str | None:
        try:
            return lines.get(timeout=seconds)
        except Empty:
            return None

    threading.Thread(target=read, daemon=True).start()
    return next_line
