"""A shared table has a menu of its own, which before a match is the lobby."""

from collections.abc import Callable
from functools import partial

from uno_access.narration.language import Language, phrase
from uno_access.room import requests, words
from uno_access.room.notices import Roll, Stage
from uno_access.session.commands import Command
from uno_access.session.menus.house_rules import HouseRulesMenu
from uno_access.session.menus.main import Menus
from uno_access.session.menus.setting import Choice, Setting
from uno_access.session.modes.menu import Item, Listing, Menu, confirm, kept_open, only_close
from uno_access.session.shared_table.client import SharedTableClient

_TIMERS_OFFERED = (None, 15, 30, 60, 120)


class TableMenu:
    def __init__(self, menus: Menus, client: SharedTableClient) -> None:
        self.code = Menu(menus.dialogue, self._code_listing)
        self._menus, self._dialogue, self._client = menus, menus.dialogue, client

    @property
    def _language(self) -> Language:
        return self._dialogue.language

    def menu(self) -> Menu:
        return Menu(self._dialogue, self._listing)

    def _listing(self) -> Listing:
        say, client, settings = self._language.say, self._client, self._menus.settings
        leave = kept_open(say("Leave the table"), self._menus.navigation.ask_to_leave)
        if (roll := client.roll) is None:
            return Listing(say("Connecting."), [leave])
        is_lobby = client.player is None
        name = [settings.name_item()] if is_lobby else []
        items = [
            self._first(roll) if is_lobby else Item(say("Back to the game"), only_close),
            *(name if client.came_with_no_name else []),
            kept_open(say("People: {count}", count=len(roll.people)), self._open_people),
            kept_open(say("Chat"), partial(client.do, Command.CHAT)),
            *(self._for_the_host(roll) if client.is_host else []),
            *([Item(words.terms(self._language, roll))] if is_lobby and not client.is_host else []),
            Item(client.invitation()),
            kept_open(say("Show the QR code"), self.code.open),
            *self._watching(roll),
            *([] if client.came_with_no_name else name),
            *([settings.language_item()] if is_lobby else []),
            *self._menus.settings_and_help(),
            leave,
        ]
        return Listing(say("Lobby.") if is_lobby else say("Table."), items)

    def _first(self, roll: Roll) -> Item:
        say, host = self._language.say, roll.person(roll.host)
        if self._client.is_host:
            return self._asks(say("Start"), requests.Start())
        return Item(say("{name} will start the match.", name=host.name if host else say("host")))

    def _for_the_host(self, roll: Roll) -> list[Item]:
        say, dialogue, next_match = self._language.say, self._dialogue, self._menus.next_match
        timer = self._timer(roll).item(dialogue)
        if roll.stage is Stage.PLAYING:
            question = phrase("End the match for everyone?")
            stop = partial(confirm, dialogue, question, partial(self._client.ask, requests.Stop()))
            return [timer, kept_open(say("End the match"), stop)]
        start = self._asks(say("Start a new match"), requests.Start())
        return [
            *([start] if self._client.player else []),
            *next_match.opponent_items(),
            next_match.rules_item(),
            HouseRulesMenu(dialogue, next_match).item(),
            timer,
        ]

    def _timer(self, roll: Roll) -> Setting:
        def name(seconds: int | None) -> str:
            if seconds is None:
                return self._language.say("off")
            return self._language.count("{count} second", "{count} seconds", seconds)

        def choices() -> list[Choice]:
            ask = self._client.ask
            return [
                Choice(name(s), s == roll.timer, partial(ask, requests.SetTimer(s)))
                for s in _TIMERS_OFFERED
            ]

        return Setting(phrase("Turn timer"), name(roll.timer), choices)

    def _watching(self, roll: Roll) -> list[Item]:
        say, me = self._language.say, self._client.me
        if me is None or (roll.stage is Stage.PLAYING and me.seat is not None):
            return []
        label = say("Play in the next match") if me.watches else say("Only watch")
        return [self._asks(label, requests.Watch(not me.watches))]

    def _code_listing(self) -> Listing:
        say = self._language.say
        back = Item(say("Back"), only_close)
        return Listing(say("Point a phone's camera at the screen."), [back], counts_places=False)

    def _open_people(self) -> None:
        def listing() -> Listing:
            roll, language = self._client.roll, self._language
            assert roll
            items = [
                Item(
                    words.described(language, roll, person),
                    partial(self._open_person, person.number) if self._client.is_host else None,
                    keeps_menu_open=True,
                )
                for person in roll.people
            ]
            return Listing(language.say("People."), items or [Item(language.say("Empty."))])

        Menu(self._dialogue, listing).open()

    def _open_person(self, number: int) -> None:
        """Open a person's list by their number, so that it stays theirs whoever comes or goes."""

        def listing() -> Listing:
            roll, say, ask = self._client.roll, self._language.say, self._client.ask
            if not roll or (person := roll.person(number)) is None:
                return Listing(say("People."), [Item(say("Back"), only_close)])
            waiver = say("Use the turn timer") if person.is_waived else say("Waive the turn timer")
            items = [Item(waiver, partial(ask, requests.Waive(number, not person.is_waived)))]
            if roll.stage is Stage.PLAYING and person.seat is not None and not person.is_lent:
                lend = self._then_back(requests.Lend(number))
                items.insert(0, Item(say("Lend the seat to a bot"), lend))
            if number != roll.you:
                question = phrase("Remove them from the table?")
                remove = self._then_back(requests.Remove(number))
                ask_first = partial(confirm, self._dialogue, question, remove)
                items.append(Item(say("Remove"), ask_first))
            return Listing(f"{person.name}.", items)

        Menu(self._dialogue, listing).open()

    def _then_back(self, request: requests.Request) -> Callable[[], None]:
        """Return an action that asks and closes the menus, which would keep the table waiting."""

        def act() -> None:
            self._dialogue.modes.close_menus(keep=0 if self._client.player else 1)
            self._client.ask(request)

        return act

    def _asks(self, label: str, request: requests.Request) -> Item:
        return kept_open(label, partial(self._client.ask, request))
