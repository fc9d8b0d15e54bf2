"""ALSA and other C libraries complain on standard error, where a screen reader would read it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from pathlib import Path


@contextmanager
def no_chatter() -> Iterator[None]:
    """Python's own `sys.stderr` goes on working."""
    if sys.stderr is not sys.__stderr__ or sys.stderr is None:
        yield
        return
    with (
        os.fdopen(os.dup(2), "w", encoding="utf-8", errors="replace", buffering=1) as kept,
        Path(os.devnull).open("wb") as nowhere,
        redirect_stderr(kept),
    ):
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept.fileno(), 2)
