"""The commands and their flags: what each means, and how its value is read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import Any

from uno_access.bots import LEVELS, LEVELS_AND_YARDSTICK
from uno_access.engine.rules import Rules
from uno_access.files.rules_file import read_rules
from uno_access.files.rules_folder import RulesFolder
from uno_access.files.settings_values import read_setting
from uno_access.narration.errors import BadInputError
from uno_access.narration.language import Language, languages, phrase
from uno_access.narration.names import read_names, read_new_name
from uno_access.narration.text import folded, quoted
from uno_access.narration.values import SEEDS, read_choice, read_number
from uno_access.outputs.home import home
from uno_access.session.preferences import WORDS, Braille, Preferences
from uno_access.table.setup import Setup

_MOST_PLAYERS = Rules().table_sizes[-1]
_MOST_JOBS = 64

Read = Callable[[Language, str, str], object]  # From the flag's name and its text.


@dataclass(frozen=True)
class Options:
    """What was asked for. None is a flag that was left out, where that matters."""

    preferences: Preferences  # The saved settings, under the flags.
    given: Mapping[str, Any] = field(default_factory=dict)  # Those that the flags set.
    operands: tuple[str, ...] = ()
    help: bool = False
    fix: bool = False
    bots: int | None = None
    level: str = Setup.level
    rules: Rules | None = None
    seed: int | None = None
    position: str | None = None
    listener: str | None = None
    json: bool = False
    table: str | None = None
    cells: int | None = None
    deck: bool = False
    lines: int | None = None
    output: str | None = None
    seats: tuple[str, ...] = ("hard", "random")
    rounds: int = 1000
    jobs: int = 1
    people: int | None = None
    players: Mapping[str, Language | None] = field(default_factory=dict)  # At one keyboard.
    bind: str | None = None
    port: int | None = None
    proxy: str | None = None
    watch: bool = False

    @property
    def language(self) -> Language:
        return self.preferences.language

    @property
    def wants_display(self) -> bool:
        return self.preferences.braille is Braille.DISPLAY


@dataclass(frozen=True)
class Flag:
    name: str
    field: str
    purpose: str
    read: Read | None = None  # With none, the flag is a switch.
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Subcommand:
    name: str
    purpose: str
    flags: tuple[Flag, ...]
    example: str
    operands: range = range(1)


def _setting(name: str, purpose: str, key: str = "") -> Flag:
    """A flag that replaces a saved setting for one run."""
    key = key or name
    return Flag(
        f"--{name}",
        key,
        purpose,
        lambda language, flag, text: read_setting(language, key, text, flag),
        tuple(WORDS[key]),
    )


def _number(name: str, purpose: str, allowed: range) -> Flag:
    return Flag(
        f"--{name}",
        name,
        purpose,
        lambda language, flag, text: read_number(language, flag, text, allowed),
    )


def _as_typed(language: Language, flag: str, text: str) -> str:
    return text


def _read_ip(language: Language, flag: str, text: str) -> str:
    try:
        return "127.0.0.1" if folded(text) == "localhost" else str(ip_address(text.strip(" []")))
    except ValueError:
        message = phrase("{flag} cannot be {text}. Give an IP address, such as {example}.")
        raise BadInputError(
            language.say(message, flag=flag, text=quoted(text), example="127.0.0.1")
        ) from None


def _read_seats(language: Language, flag: str, text: str) -> tuple[str, ...]:
    words = text.replace(",", " ").split()
    if not 2 <= len(words) <= _MOST_PLAYERS:
        raise BadInputError(
            language.say(
                "{flag} needs {least} to {most} levels with commas between, such as {example}.",
                flag=flag,
                least=2,
                most=_MOST_PLAYERS,
                example=",".join(Options.seats),
            )
        )
    levels = {name: name for name in LEVELS_AND_YARDSTICK}
    return tuple(read_choice(language, flag, word, levels) for word in words)


def _read_players(language: Language, flag: str, text: str) -> dict[str, Language | None]:
    parts = [part.partition(":") for part in text.split(",") if part.strip()]
    names = read_names(language, ",".join(name.strip() or colon for name, colon, _ in parts))
    return {
        name: read_choice(language, flag, code, languages()) if colon else None
        for name, (_, colon, code) in zip(names, parts, strict=True)
    }


_EVERYWHERE = (
    _setting("lang", phrase("the language"), "language"),
    Flag("--help", "help", phrase("this help")),
)
_VERBOSITY = _setting("verbosity", phrase("how much is said"))
_STYLE = _setting("style", phrase("how cards are written in braille"), "braille_style")
_TABLE = Flag("--table", "table", phrase("a liblouis table"), _as_typed)
_BRAILLE = _setting("braille", phrase("where braille goes"))
_RULES = Flag(
    "--rules",
    "rules",
    phrase("a preset, the name of your saved rules, or a rules file"),
    lambda language, flag, text: read_rules(language, text, RulesFolder(home()).paths()),
)
_SEED = _number("seed", phrase("a number that makes the deals repeatable"), SEEDS)
_JSON = Flag("--json", "json", phrase("print only the result, as JSON"))
_ROUTES = (
    _VERBOSITY,
    _setting("speech", phrase("who speaks")),
    _setting("view", phrase("what the screen shows")),
    _BRAILLE,
    _STYLE,
    _TABLE,
    _setting("pace", phrase("how soon bots move")),
    _setting("sounds", phrase("the sound cues")),
)
_NAME = Flag(
    "--name",
    "name",
    phrase("your name"),
    lambda language, flag, text: read_new_name(language, text),
)
_POSITION = Flag("--position", "position", phrase("start from a position file"), _as_typed)
_PLAYERS = Flag(
    "--players",
    "players",
    phrase("the people at this keyboard, with a language if you like, as in Ali:uz,Bea"),
    _read_players,
)
_LISTENING = (
    Flag("--bind", "bind", phrase("the one address of this computer to listen at"), _read_ip),
    _number("port", phrase("the port to listen at, or 0 for any"), range(2**16)),
)
_MATCH = (
    _number("bots", phrase("how many opponents"), range(_MOST_PLAYERS)),
    Flag(
        "--level",
        "level",
        phrase("how well they play"),
        lambda language, flag, text: read_choice(language, flag, text, {n: n for n in LEVELS}),
        tuple(LEVELS),
    ),
    _RULES,
    _NAME,
    _SEED,
    *_ROUTES,
)

MENU = Subcommand("", phrase("the spoken main menu"), (*_MATCH, *_EVERYWHERE), "--lang uz")
PLAY = Subcommand(
    "play",
    phrase("start a match at once"),
    (_PLAYERS, *_MATCH, _POSITION, *_EVERYWHERE),
    "play --bots 2",
)
RESUME = Subcommand(
    "resume",
    phrase("go on with the latest unfinished match"),
    (*_ROUTES, *_LISTENING, *_EVERYWHERE),
    "resume",
)
HOST = Subcommand(
    "host",
    phrase("open a table for others to join, and sit at it"),
    (
        _number(
            "people", phrase("start when so many people are seated"), range(1, _MOST_PLAYERS + 1)
        ),
        *_LISTENING,
        *_MATCH,
        _POSITION,
        *_EVERYWHERE,
    ),
    "host --name Ali",
)
JOIN = Subcommand(
    "join",
    phrase("sit at a table nearby, or at the one with that code or address"),
    (_NAME, Flag("--watch", "watch", phrase("only watch")), *_ROUTES, *_EVERYWHERE),
    "join 123456",
    operands=range(8),
)
SERVE = Subcommand(
    "serve",
    phrase("run many tables, with no player of your own"),
    (
        *_LISTENING,
        Flag("--proxy", "proxy", phrase("the address of the nginx in front of it"), _read_ip),
        *_EVERYWHERE,
    ),
    "serve --port 8765",
)
SIMULATE = Subcommand(
    "simulate",
    phrase("let bots play each other, and count their wins"),
    (
        Flag("--bots", "seats", phrase("a level for each seat, with commas between"), _read_seats),
        _number("rounds", phrase("how many rounds"), range(1, 10**9 + 1)),
        _RULES,
        _SEED,
        _number("jobs", phrase("how many processes share the work"), range(1, _MOST_JOBS + 1)),
        _JSON,
        *_EVERYWHERE,
    ),
    "simulate --bots hard,random --rounds 1000",
)
REPLAY = Subcommand(
    "replay",
    phrase("narrate the moves of a position file"),
    (
        Flag("--as", "listener", phrase("the player whose narration to give"), _as_typed),
        _JSON,
        _VERBOSITY,
        *_EVERYWHERE,
    ),
    "replay position.toml",
    operands=range(1, 2),
)
BRAILLE = Subcommand(
    "braille",
    phrase("print cards in braille"),
    (
        _STYLE,
        _TABLE,
        _number("cells", phrase("the width of your display or page"), range(1, 1001)),
        Flag("--deck", "deck", phrase("write labels for a real deck, as a BRF file to emboss")),
        _number("lines", phrase("how many lines a page of labels has"), range(10, 1001)),
        Flag("--output", "output", phrase("a new file for the labels"), _as_typed),
        _RULES,
        *_EVERYWHERE,
    ),
    "braille r5 g3",
    operands=range(1001),
)
DOCTOR = Subcommand(
    "doctor",
    phrase("check speech, braille and sound"),
    (
        Flag("--fix", "fix", phrase("install what is missing, and mend the settings")),
        _BRAILLE,
        *_EVERYWHERE,
    ),
    "doctor --fix",
)

SUBCOMMANDS = {
    c.name: c for c in (PLAY, RESUME, HOST, JOIN, SERVE, REPLAY, SIMULATE, BRAILLE, DOCTOR)
}
