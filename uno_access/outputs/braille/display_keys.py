"""This module turns BrlAPI's key codes into the keys that were pressed."""

from dataclasses import dataclass

from uno_access.outputs.braille.cells import BLANK

_COMMAND = 0x2000_0000
_ROUTE_COMMAND, DOTS_COMMAND = _COMMAND | 0x01_0000, _COMMAND | 0x22_0000
_UNICODE = 0x0100_0000
_SHIFT = 1 << 32


@dataclass(frozen=True)
class Pan:
    step: int  # -1 or 1.


@dataclass(frozen=True)
class Routing:
    cell: int


@dataclass(frozen=True)
class Dots:
    cell: str


DisplayKey = Pan | Routing | Dots | str  # A `str` names one of a computer keyboard's keys.

_KEYS: dict[int, DisplayKey] = {
    **dict.fromkeys((_COMMAND | 0x17, _COMMAND | 0x19), Pan(-1)),
    **dict.fromkeys((_COMMAND | 0x18, _COMMAND | 0x1A), Pan(1)),
    # BRLTTY's commands for moving about a screen, which every display has keys for.
    _COMMAND | 0x01: "up",
    _COMMAND | 0x02: "down",
    **dict.fromkeys((_COMMAND | 0x09, _COMMAND | 0x0B), "home"),
    **dict.fromkeys((_COMMAND | 0x0A, _COMMAND | 0x0C), "end"),
    _COMMAND | 0x13: "left",
    _COMMAND | 0x14: "right",
    _COMMAND | 0x1F: "enter",
    _COMMAND | 0x31: "f1",
    # X's key symbols. Dot 7 alone arrives as Backspace, and dot 8 as Enter.
    0x20: "space",
    0xFF08: "backspace",
    0xFF09: "tab",
    0xFF0D: "enter",
    0xFF1B: "escape",
    **dict(enumerate(("home", "left", "up", "right", "down", "pageup", "pagedown", "end"), 0xFF50)),
    **{0xFFBD + number: f"f{number}" for number in range(1, 13)},
}


def decode(code: int) -> DisplayKey | None:
    """Return the key, or None for a command of BRLTTY's that means nothing here."""
    plain = code & 0xFFFF_FFFF
    block, argument = plain & 0xFFFF_0000, plain & 0xFFFF
    if plain in _KEYS:
        return "s-tab" if _KEYS[plain] == "tab" and code & _SHIFT else _KEYS[plain]
    if block == _ROUTE_COMMAND:
        return Routing(argument)
    if block == DOTS_COMMAND:
        return Dots(chr(ord(BLANK) + (argument & 0xFF))) if argument & 0xFF else "space"
    # A display with an ordinary keyboard sends characters.
    is_character = block == _UNICODE or plain < 0x100
    return chr(argument) if is_character and chr(argument).isprintable() else None
