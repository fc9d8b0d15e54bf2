"""Measure a waiting game's processor time and memory, beside a bare prompt_toolkit prompt's.

The game has a real voice, sound device and braille display, and has used one. Memory is the
resident set of its whole process tree.
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from tests.rigs.display import Display
from tests.rigs.sound_card import sound_card
from tests.rigs.terminal import Terminal

GAME = ["play", "--seed", "1", "--pace", "instant"]
PROMPT = "import prompt_toolkit; prompt_toolkit.prompt('ready')"
SECONDS_TO_SETTLE = 6


def pids_under(pid: int) -> list[int]:
    lists = (path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(one for child in " ".join(lists).split() for one in pids_under(int(child)))]


def processor_seconds(pid: int) -> float:
    threads = (
        path for one in pids_under(pid) for path in Path(f"/proc/{one}/task").glob("*/schedstat")
    )
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def megabytes(pid: int) -> float:
    pages = sum(int(Path(f"/proc/{one}/statm").read_text().split()[1]) for one in pids_under(pid))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def report(name: str, pid: int, seconds: int) -> None:
    time.sleep(SECONDS_TO_SETTLE)
    before = processor_seconds(pid)
    time.sleep(seconds)
    share = (processor_seconds(pid) - before) / seconds
    print(f"{name}: {share:.2%} of a core, {megabytes(pid):.0f} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=15)
    seconds = parser.parse_args().seconds
    with (
        tempfile.TemporaryDirectory() as folder,
        sound_card(Path(folder)) as card,
        Display(20) as display,
    ):
        environment = card.environment | display.environment | {"UNO_ACCESS_HOME": folder}
        no_server = {"SPEECHD_ADDRESS": f"unix_socket:{folder}/none"}
        with Terminal("-c", PROMPT, command=sys.executable) as prompt:
            prompt.see("ready")
            report("A bare prompt", prompt.process.pid, seconds)
        # One at a time: games that share a speech server hold up each other's words.
        for name, flags, changes in (
            ("With speech-dispatcher", [], {}),
            ("With that and a display", ["--braille", "display"], {}),
            ("With pyttsx3", [], no_server),
        ):
            with Terminal(*GAME, *flags, environment=environment | changes) as game:
                game.see("Your turn")
                report(name, game.process.pid, seconds)
                assert ("pyttsx3" in game.raw) == bool(changes)
    print("Target: under 1% and 80 MB.")


if __name__ == "__main__":
    main()
