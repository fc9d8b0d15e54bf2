"""This module reads lines from standard input as they come, in any form of Unicode."""

import io
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Queue

from uno_access.files.text_file import UNICODE, encoding_of
from uno_access.session import LONGEST_LINE


def line_reader(descriptor: int, wake: Callable[[], None]) -> Callable[[], str | None]:
    """Return a function that gives the next line: None if none has come, and "" at the end.

    A thread reads and calls `wake`, because not every system can wait on a pipe with a limit.
    """
    lines: Queue[str] = Queue(maxsize=1)

    def read() -> None:
        with suppress(OSError, UnicodeError), open(descriptor, "rb", closefd=False) as raw:
            text = io.TextIOWrapper(raw, encoding_of(raw.peek(), UNICODE), errors="replace")
            while line := text.readline(10 * LONGEST_LINE):
                lines.put(line)
                wake()
                while line and not line.endswith("\n"):  # The rest of a line that is too long.
                    line = text.readline(io.DEFAULT_BUFFER_SIZE)
        lines.put("")
        wake()

    threading.Thread(target=read, daemon=True).start()
    return lambda: None if lines.empty() else lines.get()
