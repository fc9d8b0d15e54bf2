"""The voice. It has a thread of its own, so that a slow or dead engine never holds up a key."""

import re
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from uno_access.narration.language import Language
from uno_access.outputs.speech.driver import Driver, SpeechError
from uno_access.outputs.speech.estimate import seconds_to_say
from uno_access.outputs.speech.routes import Route

_SECONDS_BETWEEN_CHECKS = 0.5
# Engines take these for markup: SSML, SAPI's XML, and the [[commands]] of eSpeak and macOS.
_MARKUP = re.compile(r"[<>\[\]]")


@dataclass
class _Speech:
    text: str
    language: Language
    cut: bool = False
    wake: threading.Event = field(default_factory=threading.Event)


class Voice:
    """`on_change` is called on the voice's thread when it starts, falls silent or has a notice."""

    def __init__(self, routes: Sequence[Route]) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self._routes = deque(routes)  # The first is the one in use.
        self._driver: Driver | None = None
        self._queue: deque[_Speech] = deque()  # The first is the one being spoken.
        self._notices: deque[Callable[[Language], str]] = deque()
        self._failed: list[str] = []
        self._lacking: set[str] = set()
        self._changed = threading.Condition()
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    @property
    def works(self) -> bool:
        return bool(self._routes)

    @property
    def speaking(self) -> bool:
        return bool(self._queue)

    def say(self, text: str, language: Language) -> None:
        with self._changed:
            if self.works:
                self._queue.append(_Speech(_MARKUP.sub(" ", language.for_voice(text)), language))
                self._changed.notify_all()

    def hush(self) -> None:
        with self._changed:
            for speech in self._queue:
                speech.cut = True
                speech.wake.set()

    def lacks(self, language: Language) -> bool:
        return language.voice in self._lacking

    def take_notices(self, language: Language) -> list[str]:
        """What the player should be told about the voice itself."""
        return [self._notices.popleft()(language) for _ in range(len(self._notices))]

    def wait_until_silent(self, seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._queue, seconds)

    def close(self) -> None:
        self.on_change = lambda: None
        self.hush()
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join(timeout=1)

    def _run(self) -> None:
        self._open()  # At once, while the rest of the program loads.
        while speech := self._next():
            while not speech.cut and (driver := self._open()):
                try:
                    self._speak(driver, speech)
                    break
                except Exception:  # Each engine fails in ways of its own.
                    self._give_up()
            with self._changed:
                self._queue.popleft()
                self._changed.notify_all()
            if not self.speaking:
                self.on_change()
        self._close_driver()

    def _next(self) -> _Speech | None:
        with self._changed:
            self._changed.wait_for(lambda: self._queue or self._closing)
            return self._queue[0] if self._queue else None

    def _speak(self, driver: Driver, speech: _Speech) -> None:
        with self._changed:
            wake = speech.wake = threading.Event()  # A failed driver may still set the old one.
            if speech.cut:
                return
        driver.start(speech.text, speech.language.voice, wake.set)
        self.on_change()
        # Time enough for the slowest rate. An engine that takes longer has hung.
        deadline = time.monotonic() + 5 + 3 * seconds_to_say(speech.text)
        while not wake.wait(_SECONDS_BETWEEN_CHECKS):
            driver.check()
            self._announce_fallback()
            if time.monotonic() > deadline:
                raise SpeechError("the speech never ended")
        if speech.cut:
            driver.stop()
            return
        driver.check()
        self._announce_fallback()
        self._announce_lack(driver, speech.language)

    def _open(self) -> Driver | None:
        while self._driver is None and self._routes:
            try:
                self._driver = self._routes[0].open()
            except Exception:
                self._give_up()
        return self._driver

    def _give_up(self) -> None:
        route = self._routes.popleft()
        if self._driver or not route.optional:
            self._failed.append(route.name)
        self._close_driver()
        if not self._routes:
            self._announce_fallback()

    def _close_driver(self) -> None:
        driver, self._driver = self._driver, None
        if driver:
            with suppress(Exception):
                driver.close()

    def _announce_fallback(self) -> None:
        """Called once the next route has proved itself, so that the player is told only once."""
        failed, self._failed = self._failed, []
        if not failed:
            return
        successor = self._routes[0].name if self._routes else None
        self._notices.append(lambda language: _fallback_notice(language, failed, successor))
        self.on_change()

    def _announce_lack(self, driver: Driver, wanted: Language) -> None:
        if not self.lacks(wanted) and driver.lacks(wanted.voice):
            self._lacking.add(wanted.voice)
            self._notices.append(
                lambda language: language.say(
                    "There is no voice for {language}. Run uno-access doctor for the remedy.",
                    language=wanted.name,
                )
            )


def _fallback_notice(language: Language, failed: list[str], successor: str | None) -> str:
    names = language.all_of(failed)
    if successor:
        return language.say(
            "{failed} failed, so {route} speaks now.", failed=names, route=successor
        )
    return language.say(
        "No speech: {failed} failed. Run uno-access doctor for the remedy.", failed=names
    )
