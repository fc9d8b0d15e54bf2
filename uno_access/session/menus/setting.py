"""A setting as the menus offer it, and the settings of a match."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from uno_access.bots import LEVELS
from uno_access.narration.language import Language, capitalised, phrase
from uno_access.session.dialogue import Dialogue
from uno_access.session.menus.menu import Item, Menu, Page, stays

if TYPE_CHECKING:
    from uno_access.session.session import Session

_LEVELS = {"easy": phrase("easy"), "normal": phrase("normal"), "hard": phrase("hard")}


@dataclass(frozen=True)
class Choice:
    name: str
    is_current: bool
    take: Callable[[], None]
    detail: str = ""


@dataclass(frozen=True)
class Setting:
    title: str
    current: str
    choices: Callable[[], list[Choice]]  # Asked for only on opening: listing voices is slow.

    def item(self, dialogue: Dialogue) -> Item:
        label = f"{capitalised(dialogue.language.say(self.title))}: {self.current}"
        return stays(label, lambda: dialogue.open(self._menu(dialogue)))

    def _menu(self, dialogue: Dialogue) -> Menu:
        def page() -> Page:
            choices = self.choices()
            # A digit picks by place, except where it would seem to name a number in the list.
            by_place = all(
                not choice.name[0].isdigit() or choice.name == str(number)
                for number, choice in enumerate(choices, start=1)
            )
            items = [
                Item(
                    f"{choice.name}: {choice.detail}" if choice.detail else choice.name,
                    choice.take,
                    shortcuts=(str(number),) if by_place else (),
                )
                for number, choice in enumerate(choices, start=1)
            ]
            return Page(f"{capitalised(dialogue.language.say(self.title))}.", items)

        current = (place for place, choice in enumerate(self.choices()) if choice.is_current)
        return Menu(page, next(current, 0), letters_jump=True)


def level_name(language: Language, level: str) -> str:
    return language.say(_LEVELS[level])


def opponent_settings(session: "Session") -> list[Setting]:
    setup = session.setup

    def opponents() -> list[Choice]:
        return [
            Choice(
                str(bots), bots == setup.bots, partial(session.set_up, replace(setup, bots=bots))
            )
            for bots in setup.possible_bots
        ]

    def levels() -> list[Choice]:
        return [
            Choice(
                level_name(session.language, level),
                level == setup.level,
                partial(session.set_up, replace(setup, level=level)),
            )
            for level in LEVELS
        ]

    return [
        Setting(
            phrase("Bots") if setup.is_shared else phrase("Opponents"), str(setup.bots), opponents
        ),
        Setting(phrase("Level"), level_name(session.language, setup.level), levels),
    ]
