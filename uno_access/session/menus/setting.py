"""A `Setting` is a menu item that opens the list of its values."""

from collections.abc import Callable
from typing import NamedTuple

from uno_access.narration.language import capitalised
from uno_access.session.dialogue import Dialogue
from uno_access.session.modes.menu import Item, Listing, Menu, kept_open


class Choice(NamedTuple):
    name: str
    is_current: bool
    take: Callable[[], None]
    detail: str = ""


class Setting(NamedTuple):
    title: str
    current: str
    choices: Callable[[], list[Choice]]  # Asked for only on opening: listing voices is slow.

    def item(self, dialogue: Dialogue) -> Item:
        label = f"{capitalised(dialogue.language.say(self.title))}: {self.current}"
        return kept_open(label, lambda: self._menu(dialogue).open())

    def _menu(self, dialogue: Dialogue) -> Menu:
        def listing() -> Listing:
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
            return Listing(f"{capitalised(dialogue.language.say(self.title))}.", items)

        current = (place for place, choice in enumerate(self.choices()) if choice.is_current)
        return Menu(dialogue, listing, next(current, 0), letters_jump=True)
