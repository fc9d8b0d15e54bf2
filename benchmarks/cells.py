"""Measure from a key to changed cells, with an arrow held down, beside a bare write's delay.

The installed command runs in a pseudo-terminal, with a real BRLTTY on a simulated 40-cell display.
The arrow repeats 30 times a second and sweeps the hand, so that each key moves the selection. The
baseline writes as often from a bare BrlAPI client.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import pexpect

from benchmarks.latency import drain
from tests.rigs.display import Display
from tests.rigs.sound_card import sound_card
from tests.rigs.terminal import COMMAND
from uno_access.outputs.braille.brlapi import Connection

SECONDS_BETWEEN_KEYS = 1 / 30
RIGHT, LEFT, HOME = "\x1b[C", "\x1b[D", "\x1b[H"
SWEEP = [RIGHT] * 6 + [LEFT] * 6
GAME = ["play", "--seed", "1", "--pace", "instant", "--braille", "display"]


def delays(
    display: Display, presses: Iterator[Callable[[], object]], idle: Callable[[float], object]
) -> list[float]:
    """Press the keys in rhythm, and return the time from each to the next change of the cells."""
    pressed = []
    for press in presses:
        pressed.append(time.monotonic())
        press()
        idle(max(0, pressed[-1] + SECONDS_BETWEEN_KEYS - time.monotonic()))
    idle(0.5)
    changes = [at for at, _ in display.frames]
    return [next(at for at in changes if at > key) - key for key in pressed[:-1]]


def baseline(display: Display, count: int) -> list[float]:
    os.environ.update(display.environment)
    with closing(Connection()) as connection:
        connection.take_over()
        connection.width()
        writes = (partial(connection.write, "⠿" * (1 + n % 20)) for n in range(count))
        return delays(display, writes, time.sleep)


def game(
    display: Display, environment: dict[str, str], flags: list[str], count: int
) -> list[float]:
    process = pexpect.spawn(COMMAND, [*GAME, *flags], env=environment)
    process.delaybeforesend = process.delayafterread = None

    for _ in range(24):  # Past the opening, to the player's turn.
        process.send(HOME)
        drain(process, 0.7)
    presses = (partial(process.send, key) for key in islice(cycle(SWEEP), count))
    found = delays(display, presses, partial(drain, process))
    process.close()
    return found


def p95(found: list[float]) -> float:
    return statistics.quantiles(found, n=100)[94] * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keys", type=int, default=600)
    count = parser.parse_args().keys
    with (
        tempfile.TemporaryDirectory() as folder,
        sound_card(Path(folder)) as card,
        Display(40) as display,
    ):
        own = {"TERM": "xterm-256color", "UNO_ACCESS_HOME": folder}
        environment = card.environment | display.environment | own
        bare = p95(baseline(display, count))
        print(f"A bare write: {bare:.1f} ms at the 95th percentile. Target for a key: 25 ms.")
        for speech in ("off", "auto"):
            ours = p95(game(display, environment, ["--speech", speech], count))
            print(f"A key, with --speech {speech}: {ours:.1f} ms, {ours / bare:.2f} times.")


if __name__ == "__main__":
    main()
