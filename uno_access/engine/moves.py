"""This module defines the moves that a player can make."""

from uno_access.engine.cards import Card, Color
from uno_access.engine.frozen import Frozen


class Play(Frozen):
    card: Card
    color: Color | None = None
    chosen: int | None = None


class NameColor(Frozen):
    color: Color


class Draw(Frozen):
    pass


class Pass(Frozen):
    pass


class Challenge(Frozen):
    pass


class CallUno(Frozen):
    pass


class Catch(Frozen):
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
