"""The main menu, the menu during a match, and the lists that they open."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from uno_access.narration.language import Language, phrase
from uno_access.session import help as help_pages
from uno_access.session.dialogue import Dialogue
from uno_access.session.menu import Item, Menu, Page, confirmation, only_close
from uno_access.session.settings import match_settings
from uno_access.session.settings_menu import Equipment, SettingsMenu

if TYPE_CHECKING:
    from uno_access.session.session import Session


class Menus:
    def __init__(self, session: "Session", dialogue: Dialogue, equipment: Equipment | None) -> None:
        self._session = session
        self._dialogue = dialogue
        self._settings = SettingsMenu(dialogue, equipment)
        self._quit = self._confirm(phrase("Quit? {yes_key} for yes."), session.quit)

    @property
    def _language(self) -> Language:
        return self._dialogue.language

    def main(self) -> Menu:
        def page() -> Page:
            say, session = self._language.say, self._session
            return Page(
                say("Main menu."),
                [
                    Item(say("Play"), session.start_match),
                    *(setting.item(self._dialogue) for setting in match_settings(session)),
                    self._settings.language_item(),
                    self._opens(say("Settings"), self._settings.menu),
                    self._opens(say("Help"), self.help),
                    self._opens(say("Quit"), self.quit),
                ],
            )

        return Menu(page)

    def in_match(self) -> Menu:
        def page() -> Page:
            say = self._language.say
            return Page(
                say("Paused."),
                [
                    Item(say("Back to the game"), only_close),
                    self._opens(say("Settings"), self._settings.menu),
                    self._opens(say("Help"), self.help),
                    self._opens(say("Leave the match"), self._leave),
                    self._opens(say("Quit"), self.quit),
                ],
            )

        return Menu(page)

    def help(self) -> Menu:
        def page() -> Page:
            rules, keymap = self._session.setup.rules, self._dialogue.preferences.keys
            topics: dict[str, Callable[[Language], list[str]]] = {
                phrase("Keys"): partial(help_pages.keys, keymap=keymap),
                phrase("How to play"): partial(help_pages.rules, rules=rules),
                phrase("Braille signs"): partial(help_pages.braille_signs, rules=rules),
                phrase("Braille keys"): partial(help_pages.braille_keys, keymap=keymap),
                phrase("Typed commands"): help_pages.typed_commands,
            }
            say = self._language.say
            items = [self._opens(say(t), partial(self._reading, t, topics[t])) for t in topics]
            return Page(f"{say('Help')}.", items)

        return Menu(page)

    def quit(self) -> Menu:
        self._quit.place = 0
        return self._quit

    def _leave(self) -> Menu:
        question = phrase("Leave the match? It is not saved. {yes_key} for yes.")
        return self._confirm(question, self._session.open_main_menu)

    def _confirm(self, question: str, action: Callable[[], None]) -> Menu:
        return confirmation(lambda: self._language, question, action)

    def _reading(self, title: str, lines: Callable[[Language], list[str]]) -> Menu:
        def page() -> Page:
            language = self._language
            return Page(f"{language.say(title)}.", [Item(line) for line in lines(language)])

        return Menu(page)

    def _opens(self, label: str, menu: Callable[[], Menu]) -> Item:
        return Item(label, lambda: self._dialogue.open(menu()), keeps_menu_open=True)
