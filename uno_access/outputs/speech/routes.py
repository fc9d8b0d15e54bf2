"""Which drivers to try, in order, for each choice of `--speech`."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from uno_access.outputs.speech.driver import Driver
from uno_access.outputs.speech.estimate import Estimate


class Speech(StrEnum):
    AUTO = "auto"
    READER = "reader"
    SYSTEM = "system"
    OFF = "off"


@dataclass(frozen=True)
class Route:
    name: str
    open: Callable[[], Driver]
    optional: bool = False  # Its absence at the start is no news.


def _reader() -> Driver:
    from uno_access.outputs.speech.reader import Reader

    return Reader()


def _dispatcher() -> Driver:
    from uno_access.outputs.speech.dispatcher import Dispatcher

    return Dispatcher()


def _pyttsx() -> Driver:
    from uno_access.outputs.speech.pyttsx import Pyttsx

    return Pyttsx()


READER = "accessible-output2"
DISPATCHER = Route("speech-dispatcher", _dispatcher)
PYTTSX = Route("pyttsx3", _pyttsx)


def readers_take_speech(platform: str = sys.platform) -> bool:
    """Elsewhere a reader cannot be sent speech, and reads what is printed instead."""
    return platform in ("win32", "darwin")


def routes(speech: Speech, platform: str = sys.platform) -> list[Route]:
    if speech is Speech.OFF:
        return []
    if not readers_take_speech(platform):
        return [Route("lines", Estimate)] if speech is Speech.READER else [DISPATCHER, PYTTSX]
    if speech is Speech.SYSTEM:
        return [PYTTSX]
    return [Route(READER, _reader, optional=speech is Speech.AUTO), PYTTSX]
