"""A finished round, a line at a time, as the player heard it."""

from dataclasses import replace
from functools import cache

from uno_access.narration.events import recount
from uno_access.narration.language import Language
from uno_access.session.dialogue import Dialogue
from uno_access.session.menu import Item, Menu, Page
from uno_access.table.record import Record
from uno_access.table.seat import Update
from uno_access.table.setup import PERSON


def review(dialogue: Dialogue, record: Record) -> Menu:
    updates = [Update.of(news, match.view(PERSON)) for match, news in record.replay()]

    @cache
    def page(language: Language) -> Page:
        n = replace(dialogue.narrator(record.names, record.rules, PERSON), keys=None)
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
