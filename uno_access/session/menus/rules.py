"""The rules that can be chosen for the next match: presets, saved ones, and those with no name."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Protocol

from uno_access.engine.rules import PRESETS, Rules
from uno_access.narration.editions import WORDS
from uno_access.narration.language import Language, phrase
from uno_access.narration.rules import meaning
from uno_access.session.menus.setting import Choice, Setting

if TYPE_CHECKING:
    from uno_access.session.session import Session

OWN_RULES = phrase("your own")
RESUMED_RULES = phrase("from the resumed match")

_PRESETS = {
    PRESETS["official"]: (phrase("official"), phrase("112 cards, first to 500 points")),
    PRESETS["classic"]: (phrase("classic"), phrase("108 cards, first to 500 points")),
    PRESETS["uzbek"]: (phrase("Uzbek"), phrase("the lowest total wins, and bluffs cost more")),
    PRESETS["quick"]: (phrase("quick"), phrase("one round, no points")),
    PRESETS["party"]: (phrase("party"), phrase("stacking, seven-zero and jump-in")),
}


class RulesShelf(Protocol):
    """The rules that the player has saved. What cannot be done raises `BadInputError`."""

    def names(self) -> list[str]: ...

    def read(self, language: Language, name: str) -> Rules: ...

    def read_name(self, language: Language, text: str) -> str:
        """`text` as a name, spelt as on the shelf if it is there."""

    def save(self, language: Language, name: str, rules: Rules) -> None: ...


class RulesChoice:
    def __init__(self, session: "Session", shelf: RulesShelf | None) -> None:
        self.shelf = shelf
        self.unnamed: dict[str, Rules] = {}  # They stay in the list, so that no key loses them.
        self._session = session
        self._saved_as: str | None = None
        self.note(phrase("from your file"), session.setup.rules)

    def note(self, origin: str, rules: Rules) -> None:
        """The rules in use have no name, unless they are a preset."""
        self._saved_as = None
        self.unnamed.pop(origin, None)
        if all(rules != offered for offered, _, _ in _offered(self._session.language)):
            self.unnamed[origin] = rules

    def use(self, rules: Rules, saved_as: str | None = None) -> None:
        session, bots = self._session, self._session.setup.bots
        self._saved_as = saved_as
        session.set_up(session.setup.under(rules))
        if session.setup.bots != bots:
            count = session.setup.bots
            session.dialogue.say(session.language.say("Opponents: now {count}.", count=count))
            session.say_where_we_are()

    def save(self, name: str) -> None:
        assert self.shelf
        rules = self._session.setup.rules
        self.shelf.save(self._session.language, name, rules)
        self.unnamed = {origin: kept for origin, kept in self.unnamed.items() if kept != rules}
        self._saved_as = name

    def setting(self) -> Setting:
        current = (choice.name for choice in self._at_hand() if choice.is_current)
        name = self._saved_as or next(current)
        return Setting(phrase("Rules"), name, lambda: [*self._at_hand(), *self._on_the_shelf()])

    def _at_hand(self) -> list[Choice]:
        say, in_use = self._session.language.say, self._session.setup.rules
        found = [*_offered(self._session.language)]
        found += [(rules, say(origin), "") for origin, rules in self.unnamed.items()]
        return [
            Choice(name, rules == in_use and not self._saved_as, partial(self.use, rules), detail)
            for rules, name, detail in found
        ]

    def _on_the_shelf(self) -> list[Choice]:
        def take_down(shelf: RulesShelf, name: str) -> None:
            self.use(shelf.read(self._session.language, name), name)

        if (shelf := self.shelf) is None:
            return []
        return [Choice(n, n == self._saved_as, partial(take_down, shelf, n)) for n in shelf.names()]


def _offered(language: Language) -> Iterator[tuple[Rules, str, str]]:
    """The presets, and each edition at each of its levels, with a name and a detail."""
    say = language.say
    yield from ((rules, say(name), say(detail)) for rules, (name, detail) in _PRESETS.items())
    for edition, words in WORDS.items():
        for level in edition.levels:
            name = f"{say(words.title)} {level}"
            yield Rules.of(edition, level=level), name, meaning(language, "level", level) or ""
        if words.announcement and not edition.levels:
            yield Rules.of(edition), say(words.title), say(words.summary)
