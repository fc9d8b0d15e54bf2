"""pyttsx3, the voice of last resort, with a process of its own for each utterance.

On Linux pyttsx3 cannot be interrupted, and on Windows 2.99 speaks only a process's first
utterance. A process can be killed, and the next one warms up while this one speaks.
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from uno_access.outputs.speech import pyttsx_process
from uno_access.outputs.speech.driver import SpeechError


class Pyttsx:
    def __init__(self) -> None:
        # A killed process leaves its sound file behind, so they all go in one folder.
        self._folder = tempfile.TemporaryDirectory(prefix="uno-access-", ignore_cleanup_errors=True)
        self._speaker: subprocess.Popen[bytes] | None = None
        self._spare = self._spawn()
        self._language = ""
        self._lacking: set[str] = set()

    def start(self, text: str, language: str, done: Callable[[], None]) -> None:
        speaker = self._speaker = self._spare
        self._language = language
        request = json.dumps([text, language]).encode()

        def speak() -> None:
            speaker.communicate(request)
            done()

        threading.Thread(target=speak, daemon=True).start()
        self._spare = self._spawn()

    def check(self) -> None:
        status = self._speaker.returncode if self._speaker else None
        if status == pyttsx_process.SPOKE_IN_ANOTHER_LANGUAGE:
            self._lacking.add(self._language)
        elif status:
            raise SpeechError(f"exit status {status}")

    def stop(self) -> None:
        if self._speaker:
            _kill(self._speaker)
            self._speaker = None

    def lacks(self, language: str) -> bool:
        return language in self._lacking

    def close(self) -> None:
        self.stop()
        _kill(self._spare)
        self._spare.communicate()
        self._folder.cleanup()

    def _spawn(self) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [sys.executable, "-P", str(Path(pyttsx_process.__file__))],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "TMPDIR": self._folder.name},
            start_new_session=True,  # So that the player it starts can be killed with it.
        )


def _kill(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is not None:
        return
    with suppress(ProcessLookupError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
