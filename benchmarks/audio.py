"""Measure from a key to the first audio, and to silence, beside the synthesiser's own delays.

The installed command runs in a pseudo-terminal with a real speech-dispatcher, and a private sound
card is recorded. The baseline is a bare client of the same server with the same text, taking
turns with the game. For silence, the answer to the cutting key is replaced by a blank.
"""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from tests.rigs.sound_card import SoundCard, sound_card
from tests.rigs.speech_tap import SpeechTap
from tests.rigs.terminal import Terminal
from uno_access.outputs import bindings

GAME = ["play", "--seed", "1", "--pace", "instant"]
TARGET = 1.5


def until_quiet(card: SoundCard) -> None:
    time.sleep(0.4 + random.random() / 10)  # Not in step with the sound card's buffer.
    while time.monotonic() - card.loud_moments()[-1] < 0.7:
        time.sleep(0.1)


def to_first_audio(card: SoundCard, ask: Callable[[], object]) -> float:
    asked = time.monotonic()
    ask()
    until_quiet(card)
    return next(moment for moment in card.loud_moments() if moment > asked) - asked


def to_silence(card: SoundCard, ask: Callable[[], object], cut: Callable[[], object]) -> float:
    ask()
    time.sleep(0.4 + random.random() / 5)
    asked = time.monotonic()
    cut()
    until_quiet(card)
    return card.loud_moments()[-1] - asked


def report(what: str, trials: list[tuple[float, float]]) -> None:
    baseline, ours = (statistics.median(delays) for delays in zip(*trials, strict=True))
    print(
        f"{what}: {ours * 1000:.0f} ms, against the synthesiser's {baseline * 1000:.0f} ms: "
        f"{ours / baseline:.2f} times. Target: {TARGET}."
    )


def measure(card: SoundCard, tap: SpeechTap, game: Terminal, trials: int) -> None:
    speechd = bindings.load("speechd", must_have="SSIPClient")
    bare = speechd.SSIPClient("baseline", address=f"unix_socket:{card.dispatcher_socket}")
    bare.set_priority("message")
    bare.set_language("en")
    while "Your turn" not in tap.next().text:
        pass
    game.press("h", "c")
    until_quiet(card)
    game.press("h")
    until_quiet(card)
    top, hand = (request.text for request in tap.requests[-2:])

    def ask_for_the_hand() -> None:
        tap.mutes = False
        game.press("h")

    def cut() -> None:
        tap.mutes = True
        game.press("c")

    starts = [
        (
            to_first_audio(card, lambda: bare.speak(top)),
            to_first_audio(card, lambda: game.press("c")),
        )
        for _ in range(trials)
    ]
    report("Key to first audio", starts)
    stops = [
        (
            to_silence(card, lambda: bare.speak(hand), bare.cancel),
            to_silence(card, ask_for_the_hand, cut),
        )
        for _ in range(trials)
    ]
    report("Key to silence", stops)
    bare.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=40)
    trials = parser.parse_args().trials
    with (
        tempfile.TemporaryDirectory() as folder,
        sound_card(Path(folder)) as card,
        SpeechTap(card.dispatcher_socket) as tap,
        Terminal(
            *GAME, environment=card.environment | tap.environment | {"UNO_ACCESS_HOME": folder}
        ) as game,
    ):
        measure(card, tap, game, trials)


if __name__ == "__main__":
    main()
