"""Someone in a room, and the notices that wait for them."""

import secrets
from collections import deque
from dataclasses import dataclass, field

from uno_access.room.notices import Notice, Role

MOST_KEPT = 200  # Whoever has missed more is told how things stand instead.


class Post:
    """Notices are numbered from 1, and kept until their reader is known to have them."""

    def __init__(self) -> None:
        self.latest = 0
        self._kept: deque[Notice] = deque(maxlen=MOST_KEPT)

    def add(self, notice: Notice) -> int:
        self._kept.append(notice)
        self.latest += 1
        return self.latest

    def has_all_after(self, seen: int) -> bool:
        return 0 <= self.latest - seen <= len(self._kept)

    def after(self, seen: int) -> list[tuple[int, Notice]]:
        first = max(seen, self.latest - len(self._kept)) + 1
        return [(n, self._kept[n - self.latest - 1]) for n in range(first, self.latest + 1)]

    def forget_up_to(self, seen: int) -> None:
        while self._kept and self.latest - len(self._kept) < seen:
            self._kept.popleft()


@dataclass(eq=False)
class Member:
    """The fields that have a part in `__init__` are those that are saved."""

    number: int
    name: str
    role: Role
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    seat: int | None = None
    is_waived: bool = False
    is_lent: bool = False
    is_removed: bool = False
    away_since: float | None = field(default=None, init=False)
    is_missed: bool = field(default=False, init=False)  # The others know that they are away.
    is_ready: bool = field(default=False, init=False)
    post: Post = field(default_factory=Post, init=False)

    @property
    def is_here(self) -> bool:
        return self.away_since is None

    @property
    def has_gone(self) -> bool:
        """A bot has their seat, and no next match will wait for them."""
        return self.is_removed or (self.is_lent and not self.is_here)

    @property
    def is_listed(self) -> bool:
        return self.role is not Role.SCREEN and not self.is_removed
