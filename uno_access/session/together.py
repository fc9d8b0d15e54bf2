"""The ways into a game with other people, and out of it."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from uno_access.narration.errors import BadInputError
from uno_access.narration.language import Language, phrase
from uno_access.narration.names import read_names
from uno_access.room.address import Address, in_pairs, read_address
from uno_access.session.commands import Command
from uno_access.session.entries import TextEntry
from uno_access.session.menus.menu import Menu, Page, stays
from uno_access.session.saves import Problem, SaveError
from uno_access.session.shared_table.link import Keyboard, Link, Nearby, Network
from uno_access.table.record import Record

if TYPE_CHECKING:
    from uno_access.session.session import Session
    from uno_access.session.shared_table.client import SharedTableClient


class Together:
    def __init__(self, session: "Session") -> None:
        self.network: Network | None = None
        self.keyboard: Keyboard | None = None
        self.visit: SharedTableClient | None = None
        self._session = session
        self._dialogue = session.dialogue
        self._bots_when_alone = session.setup.bots
        self._finder: Menu | None = None
        self._found: list[Nearby] = []  # In the order of finding, so that none changes its place.

    @property
    def _language(self) -> Language:
        return self._dialogue.language

    def enter(self, link: Link, is_at_home: bool = False) -> None:
        from uno_access.session.shared_table.client import (
            SharedTableClient,  # A game alone starts sooner without it.
        )

        self._bots_when_alone = self._session.setup.bots
        self.visit = SharedTableClient(self._session, link, is_at_home)
        self.visit.awaits_an_answer = True
        self.visit.menu.open_quietly()

    def host(self, bots: int | None = None) -> None:
        assert self.network
        session = self._session
        setup = session.setup if bots is None else replace(session.setup, bots=bots)
        link = self.network.host(self._language, session.name, setup, session.chance)
        self.enter(link, is_at_home=True)

    def join(self, address: Address) -> None:
        assert self.network
        self.enter(self.network.join(self._language, self._session.name, address))

    def resume(self, record: Record, was_hosted: bool) -> None:
        if was_hosted and self.network:
            self._session.saves.put_down()  # The table takes the match up for itself.
            self.enter(self.network.host_again(self._language, record), is_at_home=True)
        elif self.keyboard:
            self.keyboard.resume(record)
        else:
            raise SaveError(Problem.BAD_MATCH)

    def do(self, command: Command, text: str = "") -> None:
        from uno_access.session.shared_table.commands import do_at_the_table

        if self.visit is None:
            raise BadInputError(self._language.say("That is for a table on the network."))
        do_at_the_table(self._dialogue, self.visit, command, text)

    def catch_up(self) -> None:
        if self._finder and self.network:
            self._keep_looking(self._finder, self.network)
        if self.visit:
            self.visit.catch_up()

    # Leaving.

    @property
    def parting_question(self) -> str:
        if self.visit and self.visit.is_at_home:
            return phrase("Leave? The table closes for everyone.")
        return phrase("Leave the table?")

    def ask_to_leave(self) -> None:
        session = self._session
        then = session.open_main_menu if self.network else session.quit
        self._dialogue.confirm(self.parting_question, then)

    def leave(self) -> None:
        if self.visit:
            self.visit.leave()
            self.visit, session = None, self._session
            alone = replace(session.setup, bots=self._bots_when_alone, is_shared=False)
            session.setup = replace(alone.under(alone.rules), opening=None)

    def turned_away(self, reason: str) -> None:
        self._dialogue.entry = None
        self._dialogue.notice(reason)
        if self.network and self._dialogue.has_keys:
            self._session.open_main_menu()
        else:
            self._dialogue.menus.clear()
            self._session.finished = True

    # The menus.

    def menu(self) -> Menu:
        def page() -> Page:
            say = self._language.say
            items = [
                stays(say("Open a table"), partial(self.host, bots=0)),
                stays(say("Join a table"), self.look_around),
                *([stays(say("At this keyboard"), self._ask_for_names)] if self.keyboard else []),
            ]
            return Page(f"{say('Play together')}.", items)

        return Menu(page)

    def look_around(self) -> None:
        def page() -> Page:
            say = self._language.say
            tables = (stays(self._label(n), partial(self.join, n.address)) for n in self._found)
            typed = stays(say("Type a code or an address"), self._ask_for_an_address)
            return Page(say("Looking for tables nearby."), [typed, *tables])

        self._finder, self._found = Menu(page), []
        self._dialogue.open(self._finder)

    def _keep_looking(self, finder: Menu, network: Network) -> None:
        if finder not in self._dialogue.menus:
            self._finder = None
            network.stop_looking()
            return
        new = [nearby for nearby in network.nearby() if nearby not in self._found]
        is_first, self._found = not self._found, self._found + new
        if new and self._dialogue.menu is finder and not self._dialogue.entry:
            found = "; ".join(map(self._label, new))
            self._dialogue.say(self._language.say("Found: {tables}.", tables=found))
            if is_first:
                finder.place = 1
                self._dialogue.say(self._dialogue.hint("{play_key} joins."))

    def _label(self, nearby: Nearby) -> str:
        if nearby.host is None or nearby.address.code is None:
            return self._language.say("A new table at {address}", address=nearby.address.server)
        code = in_pairs(nearby.address.code)
        return self._language.say("{name}'s table, {code}", name=nearby.host, code=code)

    def _ask_for_an_address(self) -> None:
        question = self._language.say("Type the table's code or address.")
        TextEntry(
            self._dialogue, question, lambda text: self.join(read_address(self._language, text))
        )

    def _ask_for_names(self) -> None:
        def start(text: str) -> None:
            assert self.keyboard
            self.keyboard.start(read_names(self._language, text))

        question = self._language.say("Type the players' names, with commas between.")
        TextEntry(self._dialogue, question, start)
