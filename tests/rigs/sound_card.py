"""A private sound card and speech-dispatcher, from audio-rig.sh, kept up for a `with` block."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

_RIG = Path(__file__).with_name("audio-rig.sh")
_HOLD = "import json, os, sys; print(json.dumps(dict(os.environ)), flush=True); sys.stdin.read()"
_LOUD = 300
_BLOCK_SECONDS = 0.005


@dataclass(frozen=True)
class SoundCard:
    environment: dict[str, str]

    @property
    def dispatcher_socket(self) -> str:
        return self.environment["SPEECHD_ADDRESS"].removeprefix("unix_socket:")

    @property
    def dispatcher_pid(self) -> int:
        return int(Path(self.environment["XDG_RUNTIME_DIR"], "speechd.pid").read_text())

    def loud_moments(self) -> list[float]:
        """The `time.monotonic()` of every 5 ms of the recording that had sound in it."""
        lines = Path(self.environment["RIG_LEVELS"]).read_text().split("\n")[:-1]
        rows = (line.split("\t") for line in lines)
        return [float(when) for when, left, right in rows if max(int(left), int(right)) > _LOUD]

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
