"""The one source of luck."""

from collections.abc import Iterable, Sequence
from functools import partial
from random import Random, SystemRandom
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Built on `Random.random` alone: only its numbers are the same in every Python release.

    `Chance(other.seed, other.used)` goes on where `other` is.
    """

    def __init__(self, seed: int | None = None, used: int = 0) -> None:
        self.seed = SystemRandom().getrandbits(128) if seed is None else seed
        self.used = used
        # Seeded with text, because `Random` would treat 5 and -5 alike.
        self._random = Random(str(self.seed)).random
        for _ in range(used):
            self._random()

    def shuffled(self, items: Iterable[T]) -> list[T]:
        # The key ignores its item, as a lambda would, in half the time.
        shuffled = sorted(items, key=partial(next, iter(self._random, None)))
        self.used += len(shuffled)
        return shuffled

    def pick(self, items: Sequence[T]) -> T:
        self.used += 1
        return items[int(self._random() * len(items))]

    def happens(self, probability: float) -> bool:
        self.used += 1
        return self._random() < probability

    def split(self) -> "Chance":
        """A separate stream, so that one user's appetite does not change another's luck."""
        self.used += 1
        return Chance(int(self._random() * 2**53))
