"""A spoken list to choose from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from uno_access.engine.cards import Color
from uno_access.engine.view import View
from uno_access.narration.language import Language
from uno_access.narration.narrator import Narrator
from uno_access.narration.text import sentences
from uno_access.session.commands import Command
from uno_access.session.keys import by_position

if TYPE_CHECKING:
    from uno_access.session.dialogue import Dialogue


@dataclass(frozen=True)
class Item:
    label: str
    action: Callable[[], object] | None = None  # With none, the item is only there to be read.
    shortcuts: tuple[str, ...] = ()
    color: Color | None = None
    keeps_menu_open: bool = False
    moment: tuple[Narrator, View] | None = None  # Of a past round, for questions about it.
    language: Language | None = None  # Of the label, if it is not the player's own.


def stays(label: str, action: Callable[[], object]) -> Item:
    return Item(label, action, keeps_menu_open=True)


@dataclass(frozen=True)
class Page:
    title: str
    items: Sequence[Item]
    counts_places: bool = True  # "2 of 6" is left out where it would be heard too often.
    has_ends: bool = False  # Otherwise the first item follows the last.


class Menu:
    """Its page is built anew each time, so it follows the language and the settings."""

    def __init__(
        self, page: Callable[[], Page], place: int = 0, letters_jump: bool = False
    ) -> None:
        self._page = page
        self.place = place
        self.is_stopped = False  # The last key tried to go past an end.
        self.is_for_a_move = False  # It closes if the game moves on.
        self.on_back: Callable[[], None] | None = None  # If leaving it is an answer too.
        self._letters_jump = letters_jump

    def page(self) -> Page:
        page = self._page()
        self.place = min(self.place, len(page.items) - 1)  # It may be shorter in this language.
        return page

    @property
    def selected(self) -> Item:
        items = self.page().items
        return items[self.place]

    def browse(self, command: Command | None) -> bool:
        """Move the selection, if that is what `command` does."""
        page = self.page()
        last = len(page.items) - 1
        places = {
            Command.NEXT: self.place + 1,
            Command.NEXT_FIT: self.place + 1,
            Command.PREVIOUS: self.place - 1,
            Command.PREVIOUS_FIT: self.place - 1,
            Command.FIRST: 0,
            Command.LAST: last,
        }
        if command is None or command not in places:
            return False
        place = places[command]
        self.is_stopped = page.has_ends and not 0 <= place <= last
        if not self.is_stopped:
            self.place = place % len(page.items)
        return True

    def jump(self, language: Language, key: str) -> bool:
        """Move to the next item that starts with `key`, if there is one."""
        if not self._letters_jump or len(key) > 1:
            return False
        items = self.page().items
        for place in [*range(self.place + 1, len(items)), *range(self.place + 1)]:
            if language.initial(items[place].label) == language.initial(key):
                self.place = place
                return True
        return False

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


def confirmation(dialogue: "Dialogue", question: str, action: Callable[[], None]) -> Menu:
    def page() -> Page:
        language = dialogue.language
        no, yes = language.say("No"), language.say("Yes")
        # "No" is first because Q lies beside Tab, and Tab then Enter is the usual move.
        items = [
            Item(no, only_close, shortcuts=(language.initial(no),)),
            Item(yes, action, shortcuts=(language.initial(yes),)),
        ]
        how = language.say("{yes_key} for yes.", yes_key=yes[0]) if dialogue.names_keys else None
        return Page(sentences(language.say(question), how), items)

    return Menu(page)


def only_close() -> None:
    """The action of an item that does nothing but close its menu."""
