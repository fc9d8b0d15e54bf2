"""`NextMatch` holds the rules and the opponents that are chosen, and offers the others."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from uno_access.bots import LEVELS
from uno_access.engine.rules import PRESETS, Rules
from uno_access.narration.editions import WORDS
from uno_access.narration.language import Language, phrase
from uno_access.narration.rules import level_name, meaning
from uno_access.session.dialogue import Dialogue
from uno_access.session.menus.setting import Choice, Setting
from uno_access.session.modes.menu import Item
from uno_access.session.services import SavedRules
from uno_access.table.setup import Setup

OWN_RULES = phrase("your own")
RESUMED_RULES = phrase("from the resumed match")

_PRESETS = {
    PRESETS["official"]: (phrase("official"), phrase("112 cards, first to 500 points")),
    PRESETS["classic"]: (phrase("classic"), phrase("108 cards, first to 500 points")),
    PRESETS["uzbek"]: (phrase("Uzbek"), phrase("the lowest total wins, and bluffs cost more")),
    PRESETS["quick"]: (phrase("quick"), phrase("one round, no points")),
    PRESETS["party"]: (phrase("party"), phrase("stacking, seven-zero and jump-in")),
}


class NextMatch:
    def __init__(self, dialogue: Dialogue, setup: Setup, saved_rules: SavedRules | None) -> None:
        self.setup = setup
        self.saved_rules = saved_rules
        self.unnamed: dict[str, Rules] = {}  # They stay in the list, so that no key loses them.
        self._dialogue = dialogue
        self._saved_as: str | None = None
        self.note(phrase("from your file"), setup.rules)

    def note(self, origin: str, rules: Rules) -> None:
        """List the rules in use by their origin, unless they are a preset."""
        self._saved_as = None
        self.unnamed.pop(origin, None)
        if all(rules != offered for offered, _, _ in _offered(self._dialogue.language)):
            self.unnamed[origin] = rules

    def use(self, rules: Rules, saved_as: str | None = None) -> None:
        dialogue, bots = self._dialogue, self.setup.bots
        self._saved_as = saved_as
        self._change(self.setup.under(rules))
        if self.setup.bots != bots:
            dialogue.tell("Opponents: now {count}.", count=self.setup.bots)
            dialogue.say_where_we_are()

    def save(self, name: str) -> None:
        assert self.saved_rules
        rules = self.setup.rules
        self.saved_rules.save(self._dialogue.language, name, rules)
        self.unnamed = {origin: kept for origin, kept in self.unnamed.items() if kept != rules}
        self._saved_as = name

    def rules_item(self) -> Item:
        current = (choice.name for choice in self._listed() if choice.is_current)
        name = self._saved_as or next(current)
        setting = Setting(phrase("Rules"), name, lambda: [*self._listed(), *self._saved()])
        return setting.item(self._dialogue)

    def opponent_items(self) -> list[Item]:
        setup, language = self.setup, self._dialogue.language

        def choice(name: str, chosen: Setup) -> Choice:
            return Choice(name, chosen == setup, partial(self._change, chosen))

        bots = Setting(
            phrase("Bots") if setup.is_shared else phrase("Opponents"),
            str(setup.bots),
            lambda: [choice(str(n), replace(setup, bots=n)) for n in setup.possible_bots],
        )
        level = Setting(
            phrase("Level"),
            level_name(language, setup.level),
            lambda: [
                choice(level_name(self._dialogue.language, level), replace(setup, level=level))
                for level in LEVELS
            ],
        )
        return [bots.item(self._dialogue), level.item(self._dialogue)]

    def _change(self, setup: Setup) -> None:
        self.setup = setup
        self._dialogue.table.arrange(setup)

    def _listed(self) -> list[Choice]:
        language, in_use = self._dialogue.language, self.setup.rules
        unnamed = ((rules, language.say(origin), "") for origin, rules in self.unnamed.items())
        return [
            Choice(name, rules == in_use and not self._saved_as, partial(self.use, rules), detail)
            for rules, name, detail in (*_offered(language), *unnamed)
        ]

    def _saved(self) -> list[Choice]:
        def take(saved: SavedRules, name: str) -> None:
            self.use(saved.read(self._dialogue.language, name, self._dialogue.say), name)

        if (saved := self.saved_rules) is None:
            return []
        return [Choice(n, n == self._saved_as, partial(take, saved, n)) for n in saved.names()]


def _offered(language: Language) -> Iterator[tuple[Rules, str, str]]:
    """Yield the presets, and each edition at each of its levels, with a name and a detail."""
    say = language.say
    yield from ((rules, say(name), say(detail)) for rules, (name, detail) in _PRESETS.items())
    for edition, words in WORDS.items():
        for level in edition.levels:
            name = f"{say(words.title)} {level}"
            yield Rules.of(edition, level=level), name, meaning(language, "level", level) or ""
        if words.announcement and not edition.levels:
            yield Rules.of(edition), say(words.title), say(words.summary)
