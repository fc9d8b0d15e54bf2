"""The ways to speak. Each driver is imported only when its route is opened."""

import sys
from collections.abc import Callable
from dataclasses import dataclass

from uno_access.narration.language import ENGLISH
from uno_access.outputs.speech.driver import Driver
from uno_access.outputs.speech.estimate import Estimate


@dataclass(frozen=True)
class Route:
    name: str
    open: Callable[[], Driver]
    optional: bool = False  # Its absence is no news, or is told by someone else.


def _reader() -> Driver:
    from uno_access.outputs.speech.reader import ReaderSpeech

    return ReaderSpeech()


def _dispatcher() -> Driver:
    from uno_access.outputs.speech.dispatcher import Dispatcher

    return Dispatcher()


def _pyttsx() -> Driver:
    from uno_access.outputs.speech.pyttsx import Pyttsx

    return Pyttsx()


def _espeak() -> Driver:
    from uno_access.outputs.speech.espeak import Espeak

    return Espeak()


READER = Route("accessible-output2", _reader, optional=True)
LINES = Route("lines", Estimate)
DISPATCHER = Route("speech-dispatcher", _dispatcher)
PYTTSX = Route("pyttsx3", _pyttsx)
ESPEAK = Route("eSpeak NG", _espeak, optional=True)


def system_voices(language: str, platform: str = sys.platform) -> tuple[Route, ...]:
    """In the order to try them."""
    if platform not in ("win32", "darwin"):
        return DISPATCHER, PYTTSX
    return (PYTTSX, ESPEAK) if language == ENGLISH else (ESPEAK, PYTTSX)
