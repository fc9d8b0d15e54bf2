"""The one source of luck."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Built on `Random.random` alone: only its numbers are the same in every Python release."""

    def __init__(self, seed: int | None = None) -> None:
        # Seeded with text, because `Random` would treat 5 and -5 alike.
        self._random = Random(None if seed is None else str(seed)).random

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._random() * len(items))]

    def happens(self, probability: float) -> bool:
        return self._random() < probability

    def split(self) -> "Chance":
        """A separate stream, so that one user's appetite does not change another's luck."""
        return Chance(int(self._random() * 2**53))
