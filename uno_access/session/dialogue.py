"""The conversation with one player: what is said, what is open, and what they have chosen."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, Protocol

from uno_access.engine.rules import Rules
from uno_access.narration.answers import placed
from uno_access.narration.language import Language
from uno_access.narration.naming import naming_of
from uno_access.narration.narrator import Narrator, Verbosity
from uno_access.narration.text import sentences
from uno_access.session.commands import Command
from uno_access.session.cues import Cue
from uno_access.session.keymap import Board
from uno_access.session.keys import read_back
from uno_access.session.menus.menu import Item, Menu, confirmation
from uno_access.session.preferences import Pace, Preferences
from uno_access.session.transcript import Transcript


class Entry(Protocol):
    """A question that takes every key until it is answered."""

    @property
    def text(self) -> str | None:
        """What has been typed; None if a single key is wanted."""

    def press(self, key: str) -> None: ...


class Dialogue(Transcript):
    def __init__(self, preferences: Preferences, has_keys: bool) -> None:
        super().__init__()
        self.preferences = preferences
        self.has_keys = has_keys  # False when commands come as lines through a pipe.
        self.names_keys = has_keys  # False on a touch screen too.
        self.reads_braille = False  # The player follows the game on a braille display.
        self.computers_board = Board.WHOLE
        self.display_width: int | None = None  # Of a display that the game drives.
        self.holds_notices = False  # They would cover a question, and be in the wrong language.
        self.menus: list[Menu] = []
        self.entry: Entry | None = None
        self.settings_offered: Collection[str] | None = None  # None is all of them.
        self.cues: list[Cue] = []
        self.unsaved: dict[str, Any] = {}  # Only what was chosen here: a flag is not saved.
        self.prefer()

    @property
    def language(self) -> Language:
        return self.preferences.language

    @property
    def menu(self) -> Menu | None:
        return self.menus[-1] if self.menus else None

    @property
    def key_hints(self) -> dict[str, str]:
        return self.preferences.keys.hints(self.language, self._board)

    @property
    def _board(self) -> Board:
        return Board.BRAILLE if self.reads_braille else self.computers_board

    @property
    def lines_wait(self) -> bool:
        """Whether a line stays until it is read past, instead of giving way to any key."""
        return self.unread.one_at_a_time or self.reads_braille

    @property
    def waiting_line(self) -> str | None:
        return self.unread.message if self.lines_wait else None

    def narrator(self, names: tuple[str, ...], rules: Rules, seat: int | None) -> Narrator:
        keys, naming = self.key_hints if self.names_keys else None, naming_of(rules)
        return Narrator(self.language, self.preferences.verbosity, names, seat, keys, None, naming)

    def prefer(self, **changes: Any) -> None:
        self.preferences = replace(self.preferences, **changes)
        self.unsaved |= changes
        self.unread.one_at_a_time = self.has_keys and self.preferences.pace is Pace.STEP

    def hint(self, message: str, /, **values: object) -> str:
        """A sentence that names keys."""
        return self.language.say(message, **self.key_hints, **values)

    def key_name(self, command: Command) -> str:
        return self.preferences.keys.name(self.language, command, self._board)

    def open(self, menu: Menu, with_title: bool = True) -> None:
        """The title and the item make one line, since a braille display shows no more."""
        if menu is not self.menu:
            self.menus.append(menu)
        self.echo(sentences(menu.page().title if with_title else None, self._item(menu)))

    def confirm(self, question: str, action: Callable[[], None]) -> None:
        self.open(confirmation(self, question, action))

    def choose(self, item: Item) -> None:
        if item.action:
            if not item.keeps_menu_open:
                self.menus.pop()
            item.action()

    def echo_the_entry(self) -> None:
        typed = ((self.entry and self.entry.text) or "").strip()
        self.echo(read_back(self.language, typed) if typed else self.language.say("Empty."))

    def echo_item(self, menu: Menu) -> None:
        self.echo(self._item(menu), menu.selected.language)

    def _item(self, menu: Menu) -> str:
        page = menu.page()
        label = page.items[menu.place].label
        if menu.is_stopped:
            return self.language.say("No more: {item}", item=label)
        # On a display, the place would cost a pan.
        if (
            self.reads_braille
            or self.preferences.verbosity is Verbosity.BRIEF
            or not page.counts_places
        ):
            return label
        return placed(self.language, label.rstrip(".!?"), menu.place, len(page.items))
