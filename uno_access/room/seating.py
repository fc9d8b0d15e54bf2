"""This module decides who sits where, and under which name."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from uno_access.narration.language import Language
from uno_access.narration.names import LONGEST_NAME, find_player
from uno_access.table.setup import Setup


class Seating(NamedTuple):
    names: tuple[str, ...]
    seats: tuple[int, ...]  # Of each person in turn. Any beyond these found no seat.


def seating(setup: Setup, people: Sequence[str], language: Language) -> Seating:
    """Seat the people first and then the bots, which are named in `language`."""
    if setup.opening:
        return _in_a_position(setup.opening.names, people)
    most = setup.rules.table_sizes[-1]
    # Translators: ten names for bots: short, and unlike each other by ear.
    bots = language.words("Nur, Bek, Ali, Lola, Timur, Zara, Omar, Dina, Sami, Kamol")
    free = [bot for bot in bots if find_player(bot, people) is None]
    return Seating((*people, *free[: setup.bots])[:most], tuple(range(min(len(people), most))))


def free_name(name: str, taken: Sequence[str]) -> str:
    """Return `name`, with a number after it if it is taken."""
    numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
    while find_player(name, taken) is not None:
        name = next(numbered)
    return name


def _in_a_position(written: Sequence[str], people: Sequence[str]) -> Seating:
    """Give each person the seat that has their name, and the rest the other seats in order."""
    people = people[: len(written)]
    own = [find_player(name, written) for name in people]
    spare = (seat for seat in range(len(written)) if seat not in own)
    seats = tuple(next(spare) if seat is None else seat for seat in own)
    names = dict(enumerate(written)) | dict(zip(seats, people, strict=True))
    return Seating(tuple(names.values()), seats)
