"""A finished round, a line at a time, as the player heard it; with several, as a spectator did."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from uno_access.narration.events import recount
from uno_access.narration.language import Language
from uno_access.session.dialogue import Dialogue
from uno_access.session.menus.menu import Item, Menu, Page
from uno_access.table.record import Record
from uno_access.table.seat import Update


def only_person(levels: Sequence[str | None]) -> int | None:
    """Their seat. Among several people, nobody knows which of them is listening now."""
    people = [seat for seat, level in enumerate(levels) if level is None]
    return people[0] if len(people) == 1 else None


def review(dialogue: Dialogue, record: Record) -> Menu:
    seat = only_person(record.levels)
    updates = [Update.of(news, match.view(seat)) for match, news in record.replay()]

    @cache
    def page(language: Language) -> Page:
        n = replace(dialogue.narrator(record.names, record.rules, seat), keys=None)
        items = [
            Item(line, moment=(n, update.view)) for update in updates for line in recount(n, update)
        ]
        return Page(
            language.say("Arrows step through the round."),
            items,
            counts_places=False,
            has_ends=True,
        )

    return Menu(lambda: page(dialogue.language))
