"""A spoken list to choose from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from uno_access.engine.cards import Color
from uno_access.narration.language import Language
from uno_access.session.commands import Command
from uno_access.session.keys import by_position


@dataclass(frozen=True)
class Item:
    label: str
    action: Callable[[], None] | None = None  # With none, the item is only there to be read.
    shortcuts: tuple[str, ...] = ()
    color: Color | None = None
    keeps_menu_open: bool = False


@dataclass(frozen=True)
class Page:
    title: str
    items: Sequence[Item]


class Menu:
    """Its page is built anew each time, so it follows the language and the settings."""

    def __init__(self, page: Callable[[], Page], place: int = 0) -> None:
        self.page = page
        self.place = place

    @property
    def selected(self) -> Item:
        return self.page().items[self.place]

    def browse(self, command: Command | None) -> bool:
        """Move the selection, if that is what `command` does."""
        places = {
            Command.NEXT: self.place + 1,
            Command.NEXT_FIT: self.place + 1,
            Command.PREVIOUS: self.place - 1,
            Command.PREVIOUS_FIT: self.place - 1,
            Command.FIRST: 0,
            Command.LAST: -1,
        }
        if command is None or command not in places:
            return False
        self.place = places[command] % len(self.page().items)
        return True

    def shortcut(self, language: Language, key: str) -> Item | None:
        """The item for a letter as typed or, failing that, by its place on the keyboard."""
        if len(key) > 1:
            return None
        items = self.page().items
        for letter in (language.initial(key), by_position(key).lower()):
            for item in items:
                if letter in item.shortcuts:
                    return item
        return None
