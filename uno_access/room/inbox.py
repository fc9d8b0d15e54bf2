"""An `Inbox` keeps the notices for one member, so that a lost connection loses none."""

from collections import deque

from uno_access.room.notices import RoomNotice

MOST_KEPT = 200  # Whoever has missed more is told how things stand instead.


class Inbox:
    """Notices are numbered from 1, and kept until their reader is known to have them."""

    def __init__(self) -> None:
        self.latest = 0
        self._kept: deque[RoomNotice] = deque(maxlen=MOST_KEPT)

    def add(self, notice: RoomNotice) -> int:
        self._kept.append(notice)
        self.latest += 1
        return self.latest

    def has_all_after(self, seen: int) -> bool:
        return 0 <= self.latest - seen <= len(self._kept)

    def after(self, seen: int) -> list[tuple[int, RoomNotice]]:
        first = max(seen, self.latest - len(self._kept)) + 1
        return [(n, self._kept[n - self.latest - 1]) for n in range(first, self.latest + 1)]

    def forget_up_to(self, seen: int) -> None:
        while self._kept and self.latest - len(self._kept) < seen:
            self._kept.popleft()
