"""This module hides the complaints of ALSA and its like, which a screen reader would read out."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from pathlib import Path


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """Discard what C libraries write to standard error. Python's `sys.stderr` goes on working."""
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
