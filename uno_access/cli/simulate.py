"""`uno-access simulate` has bots play bots, on one core or several."""

import json
import sys
import time
from contextlib import closing
from functools import partial

from uno_access.bots import LEVELS_AND_RANDOM
from uno_access.cli.jobs import Jobs
from uno_access.cli.options import Options, warn
from uno_access.engine.chance import Chance
from uno_access.engine.rules import Rules
from uno_access.files.rules_file import rules_from, rules_table
from uno_access.narration.language import ENGLISH, languages
from uno_access.narration.rule_checks import check_table
from uno_access.narration.simulation import Progress, report
from uno_access.table.simulation import BATCH, Tally, play_batch


def run(options: Options) -> None:
    language, rules = options.language, options.rules or Rules()
    check_table(language, rules, len(options.seats))
    warn(*options.notices)
    seed = Chance().seed % 10**6 if options.seed is None else options.seed
    work = partial(_play, rules_table(rules), options.seats, seed, options.rounds)
    batches = range(0, options.rounds, BATCH)
    total, progress = Tally(), Progress(language, options.rounds)
    with closing(Jobs(min(options.jobs, len(batches)))) as workers:
        workers.start()
        began = time.perf_counter()
        for tally in workers.results(work, batches):
            total.add(tally)
            line = progress.after(total.rounds, time.perf_counter() - began)
            if line and not options.json:
                print(line, file=sys.stderr, flush=True)
        seconds = time.perf_counter() - began
    if options.json:
        wins = [total.wins[seat] for seat in range(len(options.seats))]
        result = {"rounds": total.rounds, "wins": wins, "moves": total.moves, "seconds": seconds}
        print(json.dumps(result))
    else:
        print(*report(language, rules, options.seats, total, seconds, seed), sep="\n")


def _play(
    rules: dict[str, object], levels: tuple[str, ...], seed: int, rounds: int, first: int
) -> Tally:
    """Play one batch of rounds. The rules come as a table, which another process can receive."""
    bots = [LEVELS_AND_RANDOM[level] for level in levels]
    batch = range(first, min(first + BATCH, rounds))
    return play_batch(rules_from(languages()[ENGLISH], rules), bots, seed, batch)
