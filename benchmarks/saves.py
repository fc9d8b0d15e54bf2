"""Measure what saving adds to a move, beside a bare write and sync of a page on the same disk."""

import argparse
import os
import statistics
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from uno_access.bots import LEVELS
from uno_access.engine.chance import Chance
from uno_access.files.saves.store import SavedMatches
from uno_access.table.bot_seat import BotSeat
from uno_access.table.record import Record
from uno_access.table.setup import Setup


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", default=".", help="on the disk to measure")
    saves: list[float] = []
    syncs: list[float] = []
    with (
        TemporaryDirectory(dir=parser.parse_args().folder) as folder,
        closing(SavedMatches(Path(folder))) as store,
        Path(folder, "bare").open("wb", buffering=0) as bare,
    ):

        def keep(record: Record) -> None:
            began = time.perf_counter()
            store.keep(record)
            saves.append((saved := time.perf_counter()) - began)
            bare.write(bytes(4096))
            os.fsync(bare.fileno())
            syncs.append(time.perf_counter() - saved)

        for seed in range(5):
            player = BotSeat(LEVELS["normal"](Chance(seed)))
            table = Setup().table(("A", "B", "C", "D"), {0: player}, Chance(seed), keep)
            table.open()
            while table.tick(0) is not None:
                pass
        store.close()
        size = Path(folder, "saves.sqlite").stat().st_size
    for name, times in (("A save", saves), ("A bare sync", syncs)):
        median, worst = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        print(f"{name}: {1000 * median:.2f} ms; {1000 * worst:.2f} ms at the 99th percentile.")
    ratio = statistics.median(saves) / statistics.median(syncs)
    print(f"Times a bare sync: {ratio:.1f}. {len(saves)} saves; {size // 5000} kB a match.")


if __name__ == "__main__":
    main()
