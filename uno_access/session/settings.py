"""What the menus let a player change."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from uno_access.bots import LEVELS
from uno_access.engine.rules import PRESETS
from uno_access.narration.language import Language, languages, phrase
from uno_access.narration.narrator import Verbosity
from uno_access.session.dialogue import Dialogue
from uno_access.session.menu import Item, Menu, Page
from uno_access.session.preferences import Pace

if TYPE_CHECKING:
    from uno_access.session.session import Session

_WORDS = {
    "official": phrase("official"),
    "classic": phrase("classic"),
    "uzbek": phrase("Uzbek"),
    "quick": phrase("quick"),
    "easy": phrase("easy"),
    "normal": phrase("normal"),
    "brief": phrase("brief"),
    "full": phrase("full"),
    "instant": phrase("instant"),
    "fast": phrase("fast"),
    "slow": phrase("slow"),
}
_PRESET_DETAILS = {
    "official": phrase("112 cards, first to 500 points"),
    "classic": phrase("108 cards, first to 500 points"),
    "uzbek": phrase("the lowest total wins, and bluffs cost more"),
    "quick": phrase("one round, no points"),
}


@dataclass(frozen=True)
class Choice:
    name: str
    is_current: bool
    take: Callable[[], None]
    detail: str = ""


@dataclass(frozen=True)
class Setting:
    title: str
    choices: Callable[[Language], list[Choice]]

    def label(self, language: Language) -> str:
        current = (choice.name for choice in self.choices(language) if choice.is_current)
        return f"{language.say(self.title)}: {next(current, language.say('from your file'))}"

    def menu(self, dialogue: Dialogue) -> Menu:
        def page() -> Page:
            items = [
                Item(f"{c.name}: {c.detail}" if c.detail else c.name, c.take, (str(number),))
                for number, c in enumerate(self.choices(dialogue.language), start=1)
            ]
            return Page(f"{dialogue.language.say(self.title)}.", items)

        choices = self.choices(dialogue.language)
        return Menu(page, next((place for place, c in enumerate(choices) if c.is_current), 0))


def match_settings(session: "Session") -> list[Setting]:
    setup = session.setup

    def rules(language: Language) -> list[Choice]:
        return [
            Choice(
                language.say(_WORDS[name]),
                preset == setup.rules,
                partial(session.set_up, replace(setup, rules=preset)),
                language.say(_PRESET_DETAILS[name]),
            )
            for name, preset in PRESETS.items()
        ]

    def opponents(language: Language) -> list[Choice]:
        return [
            Choice(
                str(bots), bots == setup.bots, partial(session.set_up, replace(setup, bots=bots))
            )
            for bots in setup.possible_bots
        ]

    levels = _words(LEVELS, setup.level, lambda level: session.set_up(replace(setup, level=level)))
    return [
        Setting(phrase("Rules"), rules),
        Setting(phrase("Opponents"), opponents),
        Setting(phrase("Level"), levels),
    ]


def own_settings(session: "Session") -> list[Setting]:
    now = session.preferences

    def each_language(current: Language) -> list[Choice]:
        return [
            Choice(
                other.name, other is current, partial(session.prefer, replace(now, language=other))
            )
            for other in languages().values()
        ]

    def set_verbosity(word: str) -> None:
        session.prefer(replace(now, verbosity=Verbosity(word)))

    def set_pace(word: str) -> None:
        session.prefer(replace(now, pace=Pace(word)))

    return [
        Setting(phrase("Language"), each_language),
        Setting(phrase("Narration"), _words(Verbosity, now.verbosity, set_verbosity)),
        Setting(phrase("Pace"), _words(Pace, now.pace, set_pace)),
    ]


def _words(
    words: Iterable[str], current: str, take: Callable[[str], None]
) -> Callable[[Language], list[Choice]]:
    return lambda language: [
        Choice(language.say(_WORDS[word]), word == current, partial(take, word)) for word in words
    ]
