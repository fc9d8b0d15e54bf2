"""The conversation with one player: what is said, and the menus that are open."""

from uno_access.narration.answers import placed
from uno_access.narration.language import Language
from uno_access.narration.narrator import Verbosity
from uno_access.session.commands import key_hints
from uno_access.session.menu import Item, Menu
from uno_access.session.preferences import Preferences
from uno_access.session.transcript import Transcript


class Dialogue(Transcript):
    def __init__(self, preferences: Preferences, has_keys: bool) -> None:
        super().__init__()
        self.preferences = preferences
        self.has_keys = has_keys  # False when commands come as lines through a pipe.
        self.menus: list[Menu] = []

    @property
    def language(self) -> Language:
        return self.preferences.language

    @property
    def menu(self) -> Menu | None:
        return self.menus[-1] if self.menus else None

    def hint(self, message: str, /, **values: object) -> str:
        """A sentence that names keys."""
        return self.language.say(message, **key_hints(self.language), **values)

    def open(self, menu: Menu, with_title: bool = True) -> None:
        if menu is not self.menu:
            self.menus.append(menu)
        if with_title:
            self.say(menu.page().title)
        self.echo_item(menu)

    def choose(self, item: Item) -> None:
        if item.action:
            if not item.keeps_menu_open:
                self.menus.pop()
            item.action()

    def echo_item(self, menu: Menu) -> None:
        items = menu.page().items
        label = items[menu.place].label
        # Colours are picked many times a round, and there are only four.
        if self.preferences.verbosity is Verbosity.BRIEF or items[menu.place].color:
            self.echo(label)
        else:
            self.echo(placed(self.language, label.removesuffix("."), menu.place, len(items)))
