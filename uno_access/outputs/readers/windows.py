"""This module reaches NVDA, JAWS and the other Windows readers, through accessible-output2.

Its `Auto` output never brailles, has no `silence` and would settle for the system voice, so the
reader is picked here. All calls go through one thread: that keeps them in order, and JAWS's COM
object works only on the thread that made it.
"""

import sys
from contextlib import suppress
from functools import cache
from typing import Any

from uno_access.outputs.worker_thread import WorkerThread

_SECONDS_TO_LOAD = 20


class ReaderClient:
    def __init__(self) -> None:
        self._worker = WorkerThread()
        self._outputs: list[Any] = []
        self._active: Any = None
        with suppress(Exception):
            self._worker.call(self._load, _SECONDS_TO_LOAD)

    def running(self) -> str | None:
        """Return the running reader's name. One too busy to answer counts as still there."""
        with suppress(TimeoutError):
            self._worker.call(self._find)
        if self._active is None:
            return None
        name = str(self._active.name)
        return name.upper() if name.islower() else name

    def speak(self, text: str) -> None:
        self._worker.call(lambda: self._active.speak(text, interrupt=False))

    def silence(self) -> None:
        def silence() -> None:
            if hasattr(self._active, "silence"):
                self._active.silence()
            else:
                self._active.speak("", interrupt=True)

        self._worker.call(silence)

    def braille(self, text: str) -> None:
        # JAWS gets the text inside a script's quotes, where a backslash would escape.
        self._worker.post(lambda: self._active.braille(text.replace("\\", "/")))

    def _load(self) -> None:
        with suppress(ImportError):
            import pythoncom

            pythoncom.CoInitialize()
        import accessible_output2

        for output_class in accessible_output2.get_output_classes():
            # Each reader's bridge fails in a way of its own when that reader is not installed.
            with suppress(Exception):
                if not output_class.system_output:
                    self._outputs.append(output_class())

    def _find(self) -> None:
        for output in self._outputs:
            with suppress(Exception):
                if output.is_active():
                    self._active = output
                    return
        self._active = None


@cache
def reader_client() -> ReaderClient:
    return ReaderClient()


def narrator_is_running() -> bool:
    """Tell whether Narrator runs. It takes no speech from programs, but reads the console."""
    if sys.platform == "win32":
        import winreg

        place = r"Software\Microsoft\Narrator\NoRoam"
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, place) as key:
            return bool(winreg.QueryValueEx(key, "RunningState")[0])
    return False
