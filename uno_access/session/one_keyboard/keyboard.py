"""`OneKeyboard` knows who has the keyboard, and passes it on. A lone player always has it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from uno_access.engine.moves import Move
from uno_access.engine.rules import Rules
from uno_access.narration.rule_checks import check_table
from uno_access.room.seating import seating
from uno_access.session import inputs
from uno_access.session.commands import Command
from uno_access.session.connection import TableConnection
from uno_access.session.device import Device
from uno_access.session.dialogue import Dialogue
from uno_access.session.navigator import Navigator
from uno_access.session.one_keyboard.handover import Handover
from uno_access.session.one_keyboard.key_times import KeyTimes
from uno_access.session.one_keyboard.seat import KeyboardSeat
from uno_access.session.personal import PersonalSession
from uno_access.session.preferences import Preferences
from uno_access.session.saves import Saves
from uno_access.session.services import Services
from uno_access.table.record import Record
from uno_access.table.seat import Update
from uno_access.table.setup import Setup, resumed_table
from uno_access.table.table import Table

_PRESSES = (inputs.Key, inputs.Pasted, inputs.Pointed, inputs.CardChosen, inputs.Panned)


class OneKeyboard(TableConnection):
    """It stands between the people and their table."""

    has_company = True
    _table: Table

    def __init__(
        self, preferences: Preferences, device: Device, services: Services, setup: Setup
    ) -> None:
        self.seat: KeyboardSeat | None = None  # Of whoever has the keyboard, or is called to it.
        self._holder: KeyboardSeat | None = None  # At a handover, whoever had it last.
        self._handover: PersonalSession | None = None
        self._seats: list[KeyboardSeat] = []
        self._times = KeyTimes()
        self._device, self._services, self._setup = device, services, setup
        self._saves = Saves(services.matches, lambda: self.current.dialogue)
        dialogue = Dialogue(preferences, device)
        navigator = Navigator(dialogue, services, setup, self._saves, self)
        self._home = PersonalSession(dialogue, navigator)

    @property
    def current(self) -> PersonalSession:
        """Return the session that gets the keys, and is shown and spoken."""
        return self._handover or (self.seat.person if self.seat else self._home)

    @property
    def is_at_a_handover(self) -> bool:
        return self._handover is not None

    def handle(self, event: inputs.Input, now: float) -> None:
        dialogue = self.current.dialogue
        if isinstance(event, _PRESSES):
            self._times.note_a_key(now, self.is_at_a_handover)
        if isinstance(event, inputs.DeviceChanged):
            self._device = event.device
            dialogue.suit(self._suited if self.seat else self._device)
        elif not (isinstance(event, inputs.Key) and self._takes(event.name)):
            self.current.handle(event)

    # The way in and the way out.

    def start(self, names: Sequence[str], bots: int | None = None) -> None:
        """Start a match, with as few bots as the rules allow unless `bots` is given."""
        next_match, language = self._home.navigator.next_match, self._home.dialogue.language
        setup = next_match.setup
        if bots is None:
            bots = setup.fewest_bots(len(names))
            check_table(language, setup.rules, len(names) + bots)
        self._setup = replace(setup, bots=bots)
        next_match.setup = replace(setup, opening=None).under(setup.rules)
        self._begin([self._person(name) for name in names])

    def resume(self, record: Record) -> None:
        self._setup = Setup.of(record)
        people = [self._person(record.names[number]) for number in record.people]
        seats = self._sit_down(people, record.people, record.names, record.rules)

        def recall(update: Update) -> None:
            assert update.view.seat is not None
            seats[update.view.seat].player.recall(update)

        self._table = resumed_table(record, seats, self._saves.keep, recall)
        self._table.reopen()
        self._call(self._wanted() or self._first())

    def leave(self) -> Navigator:
        """End the match for all, and return the navigator that has the main menu."""
        self.seat = self._holder = self._handover = None
        home = self._home.dialogue
        home.unread.clear()
        home.take_over(home.preferences, self._device)
        return self._home.navigator

    @property
    def _suited(self) -> Device:
        # Each person's settings are kept under their name, so it is not one of them.
        return self._device._replace(fixed_settings=self._device.fixed_settings | {"name"})

    def _person(self, name: str) -> PersonalSession:
        shared, settings_of = self._home.dialogue.preferences, self._services.settings_of
        preferences, notice = settings_of(name, shared) if settings_of else (shared, None)
        person = self._session_for(replace(preferences, name=name))
        if notice:
            person.dialogue.notice(notice)
        return person

    def _session_for(self, preferences: Preferences) -> PersonalSession:
        dialogue = Dialogue(preferences, self._suited)
        navigator = _OneOfSeveral(dialogue, self._services, self._setup, self._saves, self)
        navigator.leave_the_match = self.leave
        return PersonalSession(dialogue, navigator)

    def _begin(self, people: Sequence[PersonalSession]) -> None:
        setup, own_names = self._setup, [p.dialogue.preferences.name or "" for p in people]
        names, numbers = seating(setup, own_names, self._home.dialogue.language)
        seats = self._sit_down(people, numbers, names, setup.rules)
        for seat in self._seats:
            seat.player.introduce()
        self._table = setup.table(names, seats, self._services.chance, self._saves.keep)
        self._setup = replace(setup, opening=None)
        self._table.open(setup.opening.moves if setup.opening else ())
        for seat in self._seats:  # The key that asked for a rematch is still being answered.
            seat.player.view = seat.view
        self._call(self._wanted() or self._first())

    def _sit_down(
        self,
        people: Sequence[PersonalSession],
        numbers: Sequence[int],
        names: tuple[str, ...],
        rules: Rules,
    ) -> dict[int, KeyboardSeat]:
        seats = {
            number: KeyboardSeat(person, person.navigator.sit(self, names, rules, number), number)
            for person, number in zip(people, numbers, strict=True)
        }
        self._seats = [seats[number] for number in sorted(seats)]
        return seats

    # The table, as the players reach it.

    def move(self, seat: int, move: Move) -> None:
        self._times.note_a_move()
        self._table.move(seat, move)

    def ask_for_the_deal(self) -> None:
        """Deal behind a handover even for whoever asked, since all may be looking at the scores."""
        assert self._holder
        if seat := self._yet_to_hear():
            self._call(seat)
            return
        self._holder.has_the_keyboard = False
        if self._holder.view.match_winners:
            self._begin([seat.person for seat in self._seats])
            return
        for seat in self._seats:
            seat.wants_next_round = True
        self._table.deal_if_wanted()
        self._call(self._wanted() or self._first())

    def after_the_round(self, usual: str | None) -> str | None:
        if self._holder and self._yet_to_hear():
            n = self._holder.player.narrator
            return n.hint("{play_key} passes the keyboard on, {quit_key} quits.")
        return usual

    def tick(self, now: float) -> float | None:
        holder = self._holder
        assert holder
        if holder.player.wants_next_round and holder.view.turn is None:
            if not holder.view.match_winners:
                self.ask_for_the_deal()
            return None
        due, free_at = self._table.tick(now), self._free_at(holder)
        if free_at == math.inf or (wanted := self._wanted(but=holder)) is None:
            return due
        if now < free_at:
            return free_at if due is None else min(due, free_at)
        holder.has_reacted = True
        self._call(wanted)
        return None

    # Passing it on.

    def let_in(self) -> None:
        """Give the keyboard to whoever was called, with any settings chosen at the handover."""
        assert self.seat
        self.seat.person.dialogue.take_over(self.current.dialogue.preferences, self._suited)
        self._handover, self._holder, self.awaits_an_answer = None, self.seat, False
        self.seat.take_the_keyboard()

    def go_on(self) -> None:
        """Give up the time to react of whoever has the keyboard, or is called to it."""
        assert self.seat
        self.seat.has_reacted = True
        if wanted := self._wanted():
            self._call(wanted)
        elif holder := self._holder:
            self.seat, self._handover, self.awaits_an_answer = holder, None, False
            holder.player.has_reacted = holder.has_the_keyboard = True
        else:
            self._call(self._first())

    def _takes(self, key: str) -> bool:
        """Deal with a key that is about the keyboard itself, and return whether this one was."""
        if self._handover or (seat := self.seat) is None:
            return False
        dialogue, player = seat.person.dialogue, seat.player
        command = dialogue.preferences.keys.command(key)
        if self._times.bounces(command is Command.ENTER and not dialogue.unread.is_half_read):
            dialogue.say_where_we_are()
            return True
        is_free = not (dialogue.modes.is_choosing or dialogue.is_reading)
        if not (is_free and player.waits_for_others and player.may_react):
            return False
        # Out of turn these keys go on, but one too many must cost no call of UNO, and no time.
        is_enter = command is Command.ENTER and not player.has_selected_the_twin
        is_safe = not (seat.number in player.view.exposed or self._times.follows_a_move)
        if goes_on := is_safe and (is_enter or command is Command.DRAW):
            self.go_on()
        return goes_on

    def _free_at(self, seat: KeyboardSeat) -> float:
        """Return when they will have taken in the end of their move, and had time to react."""
        dialogue, attention = seat.person.dialogue, seat.player.attention()
        if (
            attention is None
            or dialogue.is_reading
            or not dialogue.is_silent
            or self._is_to_move(seat)
        ):
            return math.inf
        is_owed = seat.is_owed_time and seat.number not in self._table.held
        return attention.heard_at + max(attention.pause, attention.reaction_time if is_owed else 0)

    def _is_to_move(self, seat: KeyboardSeat) -> bool:
        return seat.view.my_step is not None and seat.number not in self._table.held

    def _wanted(self, but: KeyboardSeat | None = None) -> KeyboardSeat | None:
        """Return who needs the keyboard. The turn's owner comes last, to take it only once."""
        seats = [seat for seat in self._in_order() if seat is not but]
        owed = [seat for seat in seats if seat.is_owed_time and not seat.view.my_step]
        owed.sort(key=lambda seat: seat.number not in seat.view.exposed)
        return next(iter(owed), None) or next(filter(self._is_to_move, seats), None)

    def _first(self) -> KeyboardSeat:
        """Return the person whose turn is nearest, since someone has to follow the bots' moves."""
        return next(iter(self._in_order()), self._seats[0])

    def _in_order(self) -> list[KeyboardSeat]:
        view, seats = self._table.view(None), {seat.number: seat for seat in self._seats}
        return [seats[number] for number in view.order_from(view.turn or 0) if number in seats]

    def _yet_to_hear(self) -> KeyboardSeat | None:
        """Return someone who cannot have followed the match's result in the holder's way."""
        if self._holder is None or not self._holder.view.match_winners:
            return None
        told = [_way_of(seat) for seat in self._seats if seat.has_heard_the_result]
        return next((seat for seat in self._seats if _way_of(seat) not in told), None)

    def _call(self, seat: KeyboardSeat) -> None:
        def on_enter() -> None:
            if self._times.takes_the_keyboard():
                self.let_in()

        last, self.seat, self.awaits_an_answer = self.current, seat, True
        self._handover = handover = self._session_for(seat.person.dialogue.preferences)
        dialogue, view = handover.dialogue, self._table.view(None)
        dialogue.modes.start(Handover(dialogue, handover.navigator, seat, view, on_enter))
        if self._holder:
            self._holder.has_the_keyboard, self._holder.player.just_named = False, None
        if last is self._home:  # The greeting, and whatever is wrong with the settings.
            dialogue.say(*last.dialogue.unread.clear())
        dialogue.say_where_we_are()


class _OneOfSeveral(Navigator):
    """Whatever would end one person's session ends the match for all."""

    leave_the_match: Callable[[], Navigator]

    def open_main_menu(self) -> None:
        self.leave_the_match().open_main_menu()

    def quit(self) -> None:
        self.leave_the_match().quit()


def _way_of(seat: KeyboardSeat) -> tuple[object, ...]:
    preferences = seat.person.dialogue.preferences
    return preferences.language, preferences.speech, preferences.view, preferences.braille
