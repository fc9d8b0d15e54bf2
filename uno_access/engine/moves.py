"""This module defines the moves that a player can make."""

from dataclasses import dataclass

from uno_access.engine.cards import Card, Color


@dataclass(frozen=True)
class Play:
    card: Card
    color: Color | None = None
    chosen: int | None = None


@dataclass(frozen=True)
class NameColor:
    color: Color


@dataclass(frozen=True)
class Draw:
    pass


@dataclass(frozen=True)
class Pass:
    pass


@dataclass(frozen=True)
class Challenge:
    pass


@dataclass(frozen=True)
class CallUno:
    pass


@dataclass(frozen=True)
class Catch:
    pass


Move = Play | NameColor | Draw | Pass | Challenge | CallUno | Catch

# As a position file, a save and a program write them.
VERBS: dict[type[Move], str] = {
    Play: "play",
    NameColor: "color",
    Draw: "draw",
    Pass: "pass",
    Challenge: "challenge",
    CallUno: "uno",
    Catch: "catch",
}
