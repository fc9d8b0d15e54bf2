"""The main menu and the pause menu lead to all the others."""

from functools import partial

from uno_access.narration.language import phrase
from uno_access.session.dialogue import Dialogue
from uno_access.session.menus.house_rules import HouseRulesMenu
from uno_access.session.menus.next_match import NextMatch
from uno_access.session.menus.results import ResultsMenu
from uno_access.session.menus.settings import SettingsMenu
from uno_access.session.menus.together import TogetherMenu
from uno_access.session.modes.menu import Item, Listing, Menu, confirm, kept_open, only_close
from uno_access.session.navigation import Navigation
from uno_access.session.saves import Saves


def main_menu(
    dialogue: Dialogue,
    navigation: Navigation,
    saves: Saves,
    next_match: NextMatch,
    settings: SettingsMenu,
    together: TogetherMenu | None,
) -> Menu:
    unfinished = saves.latest_unfinished()

    def after_a_deletion() -> None:
        nonlocal unfinished
        before, unfinished = unfinished, saves.latest_unfinished()
        menu.place += bool(unfinished) - bool(before)

    def listing() -> Listing:
        say = dialogue.language.say
        resume = kept_open(say("Resume"), partial(navigation.resume, unfinished))
        items = [
            *([resume] if unfinished else []),
            Item(say("Play"), navigation.start_match),
            kept_open(say("Learn to play"), navigation.open_lessons),
            next_match.rules_item(),
            HouseRulesMenu(dialogue, next_match).item(),
            *next_match.opponent_items(),
            *([kept_open(say("Play together"), together.open)] if together else []),
            kept_open(say("Results"), results.open),
            settings.language_item(),
            settings.item(),
            kept_open(say("Help"), navigation.open_help),
            kept_open(say("Quit"), navigation.ask_to_quit),
        ]
        return Listing(say("Main menu."), items)

    results = ResultsMenu(dialogue, saves, navigation.resume, after_a_deletion)
    menu = Menu(dialogue, listing)
    return menu


def pause_menu(
    dialogue: Dialogue, navigation: Navigation, saves: Saves, settings: SettingsMenu
) -> Menu:
    def leave() -> None:
        if saves.has_fallen_behind():
            confirm(
                dialogue, phrase("Leave the match? It is not saved."), navigation.open_main_menu
            )
        else:
            navigation.open_main_menu()

    def listing() -> Listing:
        say, is_a_lesson = dialogue.language.say, dialogue.modes.bottom.table.is_a_lesson
        items = [
            Item(say("Back to the game"), only_close),
            *([kept_open(say("Lessons"), navigation.open_lessons)] if is_a_lesson else []),
            settings.item(),
            kept_open(say("Help"), navigation.open_help),
            kept_open(say("Leave the lesson") if is_a_lesson else say("Leave the match"), leave),
            kept_open(say("Quit"), navigation.ask_to_quit),
        ]
        return Listing(say("Paused."), items)

    return Menu(dialogue, listing)
