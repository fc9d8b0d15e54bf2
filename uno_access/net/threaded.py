"""A `ThreadedLink` works on a thread, so that no key or word ever waits for the network."""

import asyncio
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import suppress

from uno_access.room.requests import Request
from uno_access.session import Arrival

_SECONDS_TO_FINISH = 4


class ThreadedLink(ABC):
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._inbox: list[Arrival] = []
        # A move is judged by what the session had taken when it was made, not by what had come.
        self._arrived = self._seen = 0
        self._loop = asyncio.SelectorEventLoop()
        self._outbox: asyncio.Queue[tuple[Request, int] | None] = asyncio.Queue()
        self._fault: BaseException | None = None
        self._thread = threading.Thread(target=self._work, daemon=True)

    def start(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._thread.start()

    def send(self, request: Request) -> None:
        self._post((request, self._seen))

    def take(self) -> list[Arrival]:
        if self._fault:
            raise self._fault
        with self._lock:
            taken, self._inbox, self._seen = self._inbox, [], self._arrived
        return taken

    def close(self) -> None:
        """Close the link, once what has been sent has gone out."""
        self._post(None)

    def wait_until_closed(self) -> None:
        self.close()
        self._thread.join(_SECONDS_TO_FINISH)

    @abstractmethod
    async def _run(self) -> None:
        """Work until the outbox gives None."""

    def _deliver(self, arrivals: Iterable[Arrival], number: int | None = None) -> None:
        with self._lock:
            self._inbox += arrivals
            self._arrived = self._arrived if number is None else number
        self._wake()

    def _post(self, item: tuple[Request, int] | None) -> None:
        with suppress(RuntimeError):  # The work is over.
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, item)

    def _work(self) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._run())
        except Exception as fault:  # Or the player would wait in silence for ever.
            self._fault = fault
            self._wake()
