"""Work shared among processes, with only a little of it in hand at a time."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

Task = TypeVar("Task")
Result = TypeVar("Result")

_TASKS_AHEAD = 4  # For each job: enough to keep it busy, and few enough to keep memory flat.


class Jobs:
    """One job needs no other process. More have all started by the time this is made."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._pool = None
        if count > 1:
            from concurrent.futures import ProcessPoolExecutor, wait

            self._pool = ProcessPoolExecutor(count, initializer=_become_a_worker)
            wait([self._pool.submit(int) for _ in range(count)])

    def results(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        if self._pool is None:
            yield from map(work, tasks)
            return
        from concurrent.futures import BrokenExecutor

        waiting: deque[Future[Result]] = deque()
        try:
            for task in tasks:
                waiting.append(self._pool.submit(work, task))
                if len(waiting) > _TASKS_AHEAD * self._count:
                    yield waiting.popleft().result()
            yield from (future.result() for future in waiting)
        except BrokenExecutor:
            raise JobLostError from None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


class JobLostError(Exception):
    """Something ended one of the processes."""


def _become_a_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer.
    threading.Thread(target=_leave_with_the_parent, daemon=True).start()


def _leave_with_the_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
