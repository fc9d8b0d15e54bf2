"""The commands and their flags: what each means, and how its value is read."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from uno_access.bots import LEVELS
from uno_access.engine.rules import Rules
from uno_access.files.rules_file import read_rules
from uno_access.files.values import SEEDS, read_choice, read_number
from uno_access.narration.cards import Style
from uno_access.narration.language import Language, languages, phrase
from uno_access.narration.narrator import Verbosity
from uno_access.narration.vocabulary import read_new_name
from uno_access.outputs.speech.routes import Speech
from uno_access.session.preferences import Pace
from uno_access.table.setup import Setup
from uno_access.terminal.choices import BrailleChoice, ViewChoice

Word = TypeVar("Word", bound=str)
Read = Callable[[Language, str, str], object]  # From the flag's name and its text.


@dataclass(frozen=True)
class Options:
    """What was asked for. None is a flag that was left out, where that matters."""

    language: Language
    operands: tuple[str, ...] = ()
    help: bool = False
    verbosity: Verbosity = Verbosity.NORMAL
    speech: Speech = Speech.AUTO
    view: ViewChoice = ViewChoice.AUTO
    braille: BrailleChoice = BrailleChoice.AUTO
    pace: Pace = Pace.NORMAL
    style: Style | None = None
    bots: int | None = None
    level: str = Setup.level
    name: str | None = None
    rules: Rules | None = None
    seed: int | None = None
    position: str | None = None
    listener: str | None = None
    json: bool = False
    table: str | None = None
    cells: int | None = None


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


def _choice(name: str, purpose: str, words: Iterable[Word]) -> Flag:
    choices = {str(word): word for word in words}
    return Flag(
        f"--{name}",
        name,
        purpose,
        lambda language, flag, text: read_choice(language, flag, text, choices),
        tuple(choices),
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


_EVERYWHERE = (
    Flag(
        "--lang",
        "language",
        phrase("the language"),
        lambda language, flag, text: read_choice(language, flag, text, languages()),
        tuple(languages()),
    ),
    Flag("--help", "help", phrase("this help")),
)
_VERBOSITY = _choice("verbosity", phrase("how much is said"), Verbosity)
_STYLE = _choice("style", phrase("how cards are written in braille"), Style)
_RULES = Flag(
    "--rules",
    "rules",
    phrase("a preset or a rules file"),
    lambda language, flag, text: read_rules(language, text),
)
_MATCH = (
    _number("bots", phrase("how many opponents"), Setup().possible_bots),
    _choice("level", phrase("how well they play"), LEVELS),
    _RULES,
    Flag(
        "--name",
        "name",
        phrase("your name"),
        lambda language, flag, text: read_new_name(language, text),
    ),
    _number("seed", phrase("a number that makes the deals repeatable"), SEEDS),
    _VERBOSITY,
    _choice("speech", phrase("who speaks"), Speech),
    _choice("view", phrase("what the screen shows"), ViewChoice),
    _choice("braille", phrase("the braille line"), BrailleChoice),
    _STYLE,
    _choice("pace", phrase("how soon bots move"), Pace),
)

MENU = Subcommand("", phrase("the spoken main menu"), (*_MATCH, *_EVERYWHERE), "--lang uz")
PLAY = Subcommand(
    "play",
    phrase("start a match at once"),
    (
        *_MATCH,
        Flag("--position", "position", phrase("start from a position file"), _as_typed),
        *_EVERYWHERE,
    ),
    "play --bots 2",
)
REPLAY = Subcommand(
    "replay",
    phrase("narrate the moves of a position file"),
    (
        Flag("--as", "listener", phrase("the player whose narration to give"), _as_typed),
        Flag("--json", "json", phrase("print only the result, as JSON")),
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
        Flag("--table", "table", phrase("a liblouis table"), _as_typed),
        _number("cells", phrase("the width of your display"), range(1, 1001)),
        _RULES,
        *_EVERYWHERE,
    ),
    "braille r5 g3",
    operands=range(1, 1001),
)
DOCTOR = Subcommand("doctor", phrase("check speech and braille"), _EVERYWHERE, "doctor")

SUBCOMMANDS = {command.name: command for command in (PLAY, REPLAY, BRAILLE, DOCTOR)}
