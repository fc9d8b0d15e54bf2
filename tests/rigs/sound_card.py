"""A private sound card and speech-dispatcher, from audio-rig.sh, kept up for a `with` block."""

import json
import os
import subprocess
import sys
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

_RIG = Path(__file__).with_name("audio-rig.sh")
_HOLD = "import json, os, sys; print(json.dumps(dict(os.environ)), flush=True); sys.stdin.read()"
_LOUD = 300
_BLOCK_SECONDS, _BLOCK_BYTES = 0.005, 320
_WAV_HEADER = 44


@dataclass(frozen=True)
class SoundCard:
    environment: dict[str, str]

    @property
    def dispatcher_socket(self) -> str:
        return self.environment["SPEECHD_ADDRESS"].removeprefix("unix_socket:")

    @property
    def dispatcher_pid(self) -> int:
        return int(Path(self.environment["XDG_RUNTIME_DIR"], "speechd.pid").read_text())

    def levels(self) -> list[tuple[float, int, int]]:
        """For every 5 ms of the recording: its `time.monotonic()`, and the left and right peaks."""
        lines = Path(self.environment["RIG_LEVELS"]).read_text().split("\n")[:-1]
        rows = (line.split("\t") for line in lines)
        return [(float(when), int(left), int(right)) for when, left, right in rows]

    def hiss(self, since: float) -> float:
        """How often the loud samples since then change their sign: high for a whisper."""
        first = sum(when < since for when, _, _ in self.levels())
        data = Path(self.environment["RIG_LEVELS"]).with_name("audio.wav").read_bytes()
        start = _WAV_HEADER + first * _BLOCK_BYTES
        left = array("h", data[start : len(data) // 4 * 4])[::2]
        loud = [sample > 0 for sample in left if abs(sample) > _LOUD]
        return sum(one != other for one, other in pairwise(loud)) / len(loud)

    def loud_moments(self) -> list[float]:
        return [when for when, *peaks in self.levels() if max(peaks) > _LOUD]

    def audible_seconds(self, since: float = 0) -> float:
        return sum(moment >= since for moment in self.loud_moments()) * _BLOCK_SECONDS


@contextmanager
def sound_card(folder: Path, dispatcher: bool = True) -> Iterator[SoundCard]:
    # A game that finds no server must not start the user's own.
    settings = {"RIG_SPEECHD": str(int(dispatcher)), "SPEECHD_CMD": str(folder / "none")}
    with subprocess.Popen(
        ["bash", _RIG, folder, sys.executable, "-c", _HOLD],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | settings,
    ) as rig:
        assert rig.stdout
        line = rig.stdout.readline()
        if not line:
            raise RuntimeError("the audio rig did not start: run scripts/check.py to install it")
        yield SoundCard(json.loads(line))
