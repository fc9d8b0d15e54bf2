"""This module reads lines from standard input as they come, in any form of Unicode."""

import io
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, Queue

from uno_access.files.text_file import UNICODE, encoding_at_launch
from uno_access.session.typed import LONGEST_LINE

NextLine = Callable[[float | None], str | None]
"""It waits up to that many seconds, and returns None if no line came or "" at the end of input."""


def line_reader(descriptor: int, wake: Callable[[], None] = lambda: None) -> NextLine:
    """Return a function that gives the next line. `wake` is called as each one comes.

    A thread does the reading, because not every system can wait on a pipe with a limit.
    """
    lines: Queue[str] = Queue(maxsize=1)

    def read() -> None:
        with suppress(OSError, UnicodeError), open(descriptor, "rb", closefd=False) as raw:
            text = io.TextIOWrapper(raw, encoding_at_launch(raw.peek(), UNICODE), errors="replace")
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
