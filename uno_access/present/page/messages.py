"""What a page may send. Anything else is no message at all."""

import json
from dataclasses import dataclass, fields
from typing import Any, get_args

VERSION = 1


@dataclass(frozen=True)
class Arrive:
    """The first message of every connection."""

    version: int
    settings: dict  # type: ignore[type-arg]  # As in the settings file, and read as warily.
    role: str  # "play", "watch", "open" or "television".
    token: str  # Of the seat to return to, if any.
    mark: str  # From its ticket: the last frame that the page had.
    touch: bool


@dataclass(frozen=True)
class Ping:
    """A phone that wakes cannot otherwise tell whether its connection has died."""


@dataclass(frozen=True)
class Heard:
    seen: int  # The number of the frame.
    aloud: bool  # The browser's voice has said it. Otherwise it has only just been shown.


@dataclass(frozen=True)
class Act:
    """Something that the player did."""

    number: int  # Rises with each act, so that one which comes twice counts once.
    seen: int  # The frame that the player had.
    touch: bool


@dataclass(frozen=True)
class Key(Act):
    key: str


@dataclass(frozen=True)
class Button(Act):
    command: str


@dataclass(frozen=True)
class TapCard(Act):
    place: int
    code: str


@dataclass(frozen=True)
class TapItem(Act):
    place: int
    label: str


@dataclass(frozen=True)
class Text(Act):
    """The answer to a question, typed in the page's own field."""

    text: str


@dataclass(frozen=True)
class Follow(Act):
    """How the player now follows the game: a value of the setting `speech`."""

    way: str


Message = Arrive | Ping | Heard | Key | Button | TapCard | TapItem | Text | Follow
_KINDS: dict[str, Any] = {kind.__name__: kind for kind in get_args(Message)}


def read_message(text: str) -> Message | None:
    try:
        given = json.loads(text)
        kind = _KINDS[given["kind"]]
        values = {field.name: given[field.name] for field in fields(kind)}
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
    is_sound = all(type(values[field.name]) is field.type for field in fields(kind))
    return kind(**values) if is_sound else None
