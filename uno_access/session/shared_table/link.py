"""All that a session knows of the ways to other people."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

from uno_access.engine.chance import Chance
from uno_access.narration.language import Language
from uno_access.room.address import Address
from uno_access.session.saves import SaveError
from uno_access.table.record import Record
from uno_access.table.setup import Setup

if TYPE_CHECKING:
    from uno_access.room.notices import RoomNotice
    from uno_access.room.requests import Request


@dataclass(frozen=True)
class Connected:
    address: Address  # For others to join by.


@dataclass(frozen=True)
class Lost:
    """The link tries again by itself."""


@dataclass(frozen=True)
class Unsaved:
    error: SaveError


Arrival: TypeAlias = "RoomNotice | Connected | Lost | Unsaved"


class Link(Protocol):
    """The way to one room. Nothing here waits."""

    def send(self, request: "Request") -> None: ...

    def take(self) -> list[Arrival]:
        """What has come since the last call. No notice comes twice."""

    def close(self) -> None: ...


class Nearby(NamedTuple):
    address: Address
    host: str | None  # None for a server of many tables.


class Network(Protocol):
    """What cannot be done at all raises `BadInputError`."""

    wake: Callable[[], None]  # Called, from any thread, when something has come or been found.

    def host(self, language: Language, name: str, setup: Setup, chance: Chance) -> Link: ...

    def host_again(self, language: Language, record: Record) -> Link: ...

    def join(self, language: Language, name: str, address: Address) -> Link: ...

    def nearby(self) -> list[Nearby]:
        """Those found so far. The first call starts the search."""

    def stop_looking(self) -> None: ...


class Keyboard(Protocol):
    """Several people who take turns at this computer."""

    def start(self, names: Sequence[str]) -> None:
        """Under the session's setup."""

    def resume(self, record: Record) -> None: ...
