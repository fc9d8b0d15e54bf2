"""The main menu, the menu during a match, and the lists that they open."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from uno_access.narration.how_to_play import how_to_play
from uno_access.narration.language import Language, phrase
from uno_access.session import help as help_pages
from uno_access.session.describer import Describer
from uno_access.session.menus.house_rules import RulesMenu
from uno_access.session.menus.menu import Item, Menu, Page, confirmation, only_close, stays
from uno_access.session.menus.results import ResultsMenu
from uno_access.session.menus.rules import OWN_RULES
from uno_access.session.menus.setting import opponent_settings
from uno_access.session.menus.settings import Equipment, SettingsMenu

if TYPE_CHECKING:
    from uno_access.session.session import Session


class Menus:
    def __init__(self, session: "Session", equipment: Equipment | None) -> None:
        self._session = session
        self._dialogue = session.dialogue
        self.settings = SettingsMenu(session.dialogue, equipment)
        self._quit: Menu | None = None  # Kept, so that asking twice opens one question.

    @property
    def _language(self) -> Language:
        return self._dialogue.language

    def main(self) -> Menu:
        session = self._session
        unfinished = session.saves.latest_unfinished()

        def after_a_deletion() -> None:
            nonlocal unfinished
            before, unfinished = unfinished, session.saves.latest_unfinished()
            menu.place += bool(unfinished) - bool(before)

        results = ResultsMenu(session, after_a_deletion)

        def together() -> list[Item]:
            label = self._language.say("Play together")
            return [self.opens(label, session.together.menu)] if session.together.network else []

        def page() -> Page:
            say = self._language.say
            resume = stays(say("Resume"), partial(session.resume, unfinished))
            return Page(
                say("Main menu."),
                [
                    *([resume] if unfinished else []),
                    Item(say("Play"), session.start_match),
                    self.opens(say("Learn to play"), self._lessons),
                    session.rules_choice.setting().item(self._dialogue),
                    self.opens(say("House rules"), RulesMenu(session).menu),
                    *(setting.item(self._dialogue) for setting in opponent_settings(session)),
                    *together(),
                    stays(say("Results"), results.open),
                    self.settings.language_item(),
                    self.opens(say("Settings"), self.settings.menu),
                    self.opens(say("Help"), self.help),
                    self.opens(say("Quit"), self.quit),
                ],
            )

        menu = Menu(page)
        return menu

    def in_match(self) -> Menu:
        def page() -> Page:
            say, tutor = self._language.say, self._session.tutor
            leave = say("Leave the lesson") if tutor else say("Leave the match")
            return Page(
                say("Paused."),
                [
                    Item(say("Back to the game"), only_close),
                    *([self.opens(say("Lessons"), self._lessons)] if tutor else []),
                    self.opens(say("Settings"), self.settings.menu),
                    self.opens(say("Help"), self.help),
                    stays(leave, self._leave),
                    self.opens(say("Quit"), self.quit),
                ],
            )

        return Menu(page)

    def help(self) -> Menu:
        def page() -> Page:
            say, topics = self._language.say, self._help_topics()
            items = [self.opens(say(t), partial(self._reading, t, topics[t])) for t in topics]
            if self._dialogue.names_keys:
                items.append(stays(say("Describe each key"), partial(Describer, self._dialogue)))
            return Page(f"{say('Help')}.", items)

        return Menu(page)

    def _help_topics(self) -> dict[str, Callable[[Language], list[str]]]:
        setup, keymap = self._session.setup, self._dialogue.preferences.keys
        with_or_without_keys = {
            phrase("How to play"): partial(how_to_play, rules=setup.rules),
            phrase("Braille signs"): partial(help_pages.braille_signs, rules=setup.rules),
        }
        if not self._dialogue.names_keys:
            return {phrase("What to tap"): help_pages.touch, **with_or_without_keys}
        return {
            phrase("Keys"): partial(help_pages.keys, keymap=keymap),
            **with_or_without_keys,
            phrase("Braille keys"): partial(help_pages.braille_keys, keymap=keymap),
            phrase("Typed commands"): partial(help_pages.typed_commands, is_shared=setup.is_shared),
        }

    def quit(self) -> Menu:
        if self._quit is None or self._quit is not self._dialogue.menu:
            question = phrase("Quit?")
            if self._session.together.visit:
                question = self._session.together.parting_question
            elif self._session.saves.has_fallen_behind():
                question = phrase("Quit? The match is not saved.")
            elif OWN_RULES in self._session.rules_choice.unnamed:
                question = phrase("Quit? Your own rules are not saved yet.")
            self._quit = confirmation(self._dialogue, question, self._session.quit)
        self._quit.place = 0
        return self._quit

    def _lessons(self) -> Menu:
        return self._session.course.menu()

    def _leave(self) -> None:
        if self._session.saves.has_fallen_behind():
            question = phrase("Leave the match? It is not saved.")
            self._dialogue.confirm(question, self._session.open_main_menu)
        else:
            self._session.open_main_menu()

    def _reading(self, title: str, lines: Callable[[Language], list[str]]) -> Menu:
        def page() -> Page:
            language = self._language
            return Page(f"{language.say(title)}.", [Item(line) for line in lines(language)])

        return Menu(page)

    def opens(self, label: str, menu: Callable[[], Menu]) -> Item:
        return stays(label, lambda: self._dialogue.open(menu()))
