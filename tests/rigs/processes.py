"""Starting a rig's programs, waiting for them, and stopping them."""

import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


@contextmanager
def running(
    command: Sequence[object], environment: Mapping[str, str], folder: Path, **options: Any
) -> Iterator[subprocess.Popen[bytes]]:
    """What the program prints goes to a log of its name in `folder`."""
    words = [str(word) for word in command]
    with (folder / f"{Path(words[0]).name}.log").open("ab") as log:
        process = subprocess.Popen(
            words, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **options
        )
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(3)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def poll(ready: Callable[[], T | None], what: object, seconds: float = 60) -> T:
    """For programs that give no sign but a file. Returns as soon as `ready` has an answer."""
    deadline = time.monotonic() + seconds
    while not (answer := ready()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what() if callable(what) else what}")
        time.sleep(0.02)
    return answer
