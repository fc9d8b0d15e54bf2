"""The house rules, option by option, and saving them under a name."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from uno_access.engine.options import Scoring
from uno_access.engine.rules import OPTIONS, Rules
from uno_access.narration import rules as words
from uno_access.narration.errors import BadInputError
from uno_access.narration.language import capitalised, phrase
from uno_access.narration.rule_checks import check_rules
from uno_access.session.entries import TextEntry, ask_for_a_number
from uno_access.session.menus.custom_cards import CustomMenu
from uno_access.session.menus.menu import Item, Menu, Page, stays
from uno_access.session.menus.rules import OWN_RULES, RulesShelf
from uno_access.session.menus.setting import Choice, Setting

if TYPE_CHECKING:
    from uno_access.session.session import Session

# An option is listed only while it makes a difference.
_MATTERS: dict[str, Callable[[Rules], bool]] = {
    "target": lambda rules: rules.scoring is not Scoring.NONE,
    "lone_zero": lambda rules: rules.scoring is Scoring.LOWEST,
    "uno_penalty": lambda rules: rules.can_be_caught,
}


class RulesMenu:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._dialogue = session.dialogue
        self._in_hand = session.rules_choice
        self._custom = CustomMenu(self._dialogue, lambda: self._rules, partial(self._set, "custom"))

    @property
    def _rules(self) -> Rules:
        return self._session.setup.rules

    def menu(self) -> Menu:
        return Menu(self._page, letters_jump=True)

    def _page(self) -> Page:
        rules, say = self._rules, self._dialogue.language.say
        refused = rules.edition.refused_options
        items = [
            self._option(option)
            for option in words.TITLES
            if option not in refused and _MATTERS.get(option, bool)(rules)
        ]
        if "custom" not in refused:
            label = f"{capitalised(say(words.CUSTOM_TITLE))}: {len(rules.custom)}"
            items.append(stays(label, self._custom.open))
        if self._in_hand.shelf:
            ask = partial(self._ask_for_a_name, self._in_hand.shelf)
            items.append(stays(say("Save under a name"), ask))
        return Page(f"{say('House rules')}.", items)

    def _option(self, option: str) -> Item:
        dialogue, allowed = self._dialogue, OPTIONS[option]
        current, title = getattr(self._rules, option), words.TITLES[option]
        if isinstance(allowed, range):
            if option == "hand_size":
                allowed = range(1, self._rules.largest_hand(self._rules.table_sizes[0]) + 1)
            name = capitalised(dialogue.language.say(title))
            ask = partial(ask_for_a_number, dialogue, name, allowed, partial(self._set, option))
            return stays(f"{name}: {current}", ask)
        values = sorted(allowed.values(), key=lambda value: value is True)  # "Off" comes first.

        def choices() -> list[Choice]:
            return [
                Choice(
                    words.value_name(dialogue.language, option, value),
                    value == current,
                    partial(self._set, option, value),
                    words.meaning(dialogue.language, option, value, self._rules.edition) or "",
                )
                for value in values
            ]

        name = words.value_name(dialogue.language, option, current)
        return Setting(title, name, choices).item(dialogue)

    def _set(self, option: str, value: Any) -> None:
        language, rules = self._dialogue.language, replace(self._rules, **{option: value})
        if option == "edition":  # It brings its own defaults, under what the player has changed.
            rules = Rules.of(value, **self._rules.house_options)
        given = [*{**self._rules.house_options, **rules.house_options}]
        named = partial(words.in_the_menu, language)
        if lacking := [named(key) for key in given if key in rules.edition.refused_options]:
            message = phrase("That deck cannot have: {options}. Take that away first.")
            raise BadInputError(language.say(message, options=language.all_of(lacking)))
        check_rules(language, rules, given, named)
        self._in_hand.note(OWN_RULES, rules)
        self._in_hand.use(rules)

    def _ask_for_a_name(self, shelf: RulesShelf) -> None:
        dialogue = self._dialogue

        def save(name: str) -> None:
            self._in_hand.save(name)
            dialogue.say(dialogue.language.say("Saved as {name}, in the list of rules.", name=name))

        def accept(text: str) -> None:
            name = shelf.read_name(dialogue.language, text)
            if name not in shelf.names():
                save(name)
                return
            question = phrase("Replace the rules that have that name?")
            dialogue.confirm(question, partial(save, name))

        TextEntry(dialogue, dialogue.language.say("Type a name for these rules."), accept)
