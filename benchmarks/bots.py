"""How often one `normal` bot wins a round against `easy` ones, under the official rules."""

import argparse
import math

from uno_access.bots import LEVELS
from uno_access.engine.chance import Chance
from uno_access.engine.match import Match
from uno_access.engine.rules import PRESETS
from uno_access.table.bot_seat import BotSeat
from uno_access.table.table import Table


def normal_wins(players: int, seed: int) -> bool:
    chance = Chance(seed)
    match = Match(PRESETS["quick"], players, chance)
    levels = ["normal", *["easy"] * (players - 1)]
    table = Table(match, [BotSeat(LEVELS[level](chance.split())) for level in levels])
    table.open()
    while table.tick(0) is not None:
        pass
    return match.winners == (0,)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5000)
    rounds = parser.parse_args().rounds
    for players in (2, 4):
        share = sum(normal_wins(players, seed) for seed in range(rounds)) / rounds
        margin = 1.96 * math.sqrt(share * (1 - share) / rounds)
        print(
            f"{players} players: {share:.1%}, give or take {margin:.1%}. Chance: {1 / players:.0%}."
        )


if __name__ == "__main__":
    main()
