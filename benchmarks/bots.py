"""How often each level wins a round on the classic deck, and how long `hard` thinks."""

import argparse
import math
import statistics
import time
from collections.abc import Callable

from uno_access.bots.bot import Bot
from uno_access.bots.easy import EasyBot, RandomBot
from uno_access.bots.hard import HardBot
from uno_access.bots.normal import NormalBot
from uno_access.engine.chance import Chance
from uno_access.engine.moves import Move
from uno_access.engine.rules import PRESETS
from uno_access.engine.view import View
from uno_access.table.simulation import BATCH, Tally, play_batch

Maker = Callable[[Chance], Bot]

SEED = 2026  # The tuner's is negative.
PAIRS: dict[str, tuple[Maker, Maker]] = {
    "hard against random": (HardBot, RandomBot),
    "hard against normal": (HardBot, NormalBot),
    "normal against easy": (NormalBot, EasyBot),
}


def play(seats: list[Maker], rounds: int, preset: str = "classic") -> Tally:
    tally = Tally()
    for start in range(0, rounds, BATCH):
        batch = range(start, min(start + BATCH, rounds))
        tally.add(play_batch(PRESETS[preset], seats, SEED, batch))
    return tally


def report_wins(pair: str, players: int, rounds: int) -> None:
    one, other = PAIRS[pair]
    began = time.perf_counter()
    share = play([one, *[other] * (players - 1)], rounds).wins[0] / rounds
    seconds = time.perf_counter() - began
    margin = 1.96 * math.sqrt(share * (1 - share) / rounds)
    print(
        f"{pair}, {players} players: {share:.1%}, give or take {margin:.1%}."
        f" {rounds:,} rounds in {seconds:.0f} s.",
        flush=True,
    )


def report_thinking(preset: str, players: int, rounds: int) -> None:
    milliseconds: list[float] = []

    class TimedBot(HardBot):
        def move(self, view: View) -> Move:
            """The time includes reading the events since its last move."""
            began = time.perf_counter()
            move = super().move(view)
            milliseconds.append(1000 * (time.perf_counter() - began))
            return move

    play([TimedBot, *[RandomBot] * (players - 1)], rounds, preset)
    print(
        f"A move under {preset}, {players} players:"
        f" {statistics.quantiles(milliseconds, n=100)[-1]:.1f} ms at the 99th percentile,"
        f" {max(milliseconds):.0f} ms at most.",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20_000)
    rounds = parser.parse_args().rounds
    for pair in PAIRS:
        for players in (2, 4):
            report_wins(pair, players, rounds)
    for preset, players in (("classic", 2), ("classic", 4), ("party", 10)):
        report_thinking(preset, players, min(rounds, 1000))


if __name__ == "__main__":
    main()
