"""Who has the keyboard, and when it passes on."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from uno_access.engine.moves import Move
from uno_access.engine.rules import Rules
from uno_access.narration.rule_checks import check_table
from uno_access.room.seating import seating
from uno_access.session.menus.settings import Equipment
from uno_access.session.one_keyboard.chair import Chair
from uno_access.session.one_keyboard.gate import Gate
from uno_access.session.one_keyboard.person import Person
from uno_access.session.preferences import Preferences
from uno_access.session.saves import MatchStore, Saves
from uno_access.session.session import Session
from uno_access.table.record import Record
from uno_access.table.seat import Update
from uno_access.table.setup import Setup, resumed_table
from uno_access.table.table import Table

OwnSettings = Callable[[str, Preferences], tuple[Preferences, str | None]]
"""That person's settings over the shared ones, and what to tell them about their file."""

_SECONDS_SHUT = 1.0  # After the last person's last key.
_SECONDS_OF_A_BOUNCE = 0.4  # A key that comes this soon after another is a double, or held down.


class OneKeyboard:
    """It stands between the players and the table, as their `Dealer`."""

    _table: Table

    def __init__(
        self,
        home: Session,
        store: MatchStore | None,
        own_settings: OwnSettings,
        equipment: Equipment | None = None,
    ) -> None:
        self.home = home  # It has the main menu.
        self.equipment = equipment
        self.saves = Saves(store, lambda: self.session.language, lambda t: self.session.notice(t))
        self.gate: Gate | None = None
        self.holder: Chair | None = None  # At a gate, whoever had the keyboard last.
        self._own_settings = own_settings
        self._setup = home.setup
        self._chairs: list[Chair] = []
        self._key_at = self._opens_at = self._opened_at = self._moved_at = -math.inf

    @property
    def session(self) -> Session:
        """The one that gets the keys, and is shown and spoken."""
        return self.gate or (self.holder.session if self.holder else self.home)

    @property
    def name(self) -> str | None:
        """Of the person whose settings are in use."""
        chair = self.gate.chair if self.gate else self.holder
        return chair.name if chair else None

    # The way in and the way out.

    def start(self, names: Sequence[str], bots: int | None = None) -> None:
        """With as few bots as the rules allow, unless `bots` is given."""
        setup = self.home.setup
        self._setup = replace(setup, bots=self._fewest_bots(len(names)) if bots is None else bots)
        self.home.setup = replace(setup, opening=None).under(setup.rules)
        self._begin([self._person(name) for name in names])

    def resume(self, record: Record) -> None:
        self._setup = Setup.of(record)
        people = [self._person(record.names[seat]) for seat in record.people]
        chairs = self._seat(people, record.people, record.names, record.rules)

        def recall(update: Update) -> None:
            assert update.view.seat is not None
            chairs[update.view.seat].player.recall(update)

        self._table = resumed_table(record, chairs, self.saves.keep, recall)
        self._table.reopen()
        self._call(self._wanted() or self._first())

    def leave(self) -> Session:
        self.saves.put_down()
        self.gate, self.holder, self._chairs = None, None, []
        self.home.dialogue.unread.clear()
        return self.home

    def _fewest_bots(self, people: int) -> int:
        bots = self.home.setup.fewest_bots(people)
        check_table(self.home.language, self.home.setup.rules, people + bots)
        return bots

    def _person(self, name: str) -> Session:
        preferences, notice = self._own_settings(name, self.home.preferences)
        person = Person(self, replace(preferences, name=name))
        if notice:
            person.notice(notice)
        return person

    def _begin(self, people: Sequence[Session]) -> None:
        setup = self._setup
        names, seats = seating(
            setup, [p.preferences.name or "" for p in people], self.home.language
        )
        chairs = self._seat(people, seats, names, setup.rules)
        for person in people:
            person.introduce()
        self._table = setup.table(names, chairs, self.home.chance, self.saves.keep)
        self._setup = replace(setup, opening=None)
        self._table.open(setup.opening.moves if setup.opening else ())
        for chair in self._chairs:  # The key that asked for a rematch is still being answered.
            chair.player.view = chair.view
        self._call(self._wanted() or self._first())

    def _seat(
        self, people: Sequence[Session], seats: Sequence[int], names: tuple[str, ...], rules: Rules
    ) -> dict[int, Chair]:
        chairs = {}
        for person, seat in zip(people, seats, strict=True):
            person.setup = replace(self._setup, opening=None)
            player = person.sit(names, rules, seat, has_company=True)
            player.table = self
            player.hands_the_result_on = lambda: self._yet_to_hear() is not None
            chairs[seat] = Chair(person, player, seat)
        self._chairs = [chairs[seat] for seat in sorted(chairs)]
        return chairs

    # Keys.

    def key_at(self, now: float) -> None:
        """Call it before each key is given to the session."""
        self._key_at = now
        if self.gate is None:
            self._opens_at = now + _SECONDS_SHUT

    def bounces(self, is_enter: bool) -> bool:
        """The Enter that took the keyboard must not, by coming twice, also play a card."""
        bounces = is_enter and self._key_at - self._opened_at < _SECONDS_OF_A_BOUNCE
        self._opened_at = self._key_at if bounces else -math.inf
        return bounces

    @property
    def follows_a_move(self) -> bool:
        return self._key_at - self._moved_at < _SECONDS_SHUT

    @property
    def holds_a_move(self) -> bool:
        """The holder's, until the others have had their time to react."""
        return self.holder is not None and self.holder.seat in self._table.held

    def knock(self) -> bool:
        """Returns whether the gate opened."""
        if self._key_at < self._opens_at:
            self._opens_at = max(self._opens_at, self._key_at + _SECONDS_OF_A_BOUNCE)
            return False
        self._opened_at, self._opens_at = self._key_at, self._key_at + _SECONDS_SHUT
        self.let_in()
        return True

    def let_in(self) -> None:
        assert self.gate
        chair = self.gate.chair
        self.gate.hand_on_the_routes()
        self.gate, self.holder = None, chair
        chair.take_the_keyboard()
        chair.player.follow_preferences()

    def go_on(self) -> None:
        """Whoever has the keyboard, or is called to it, gives up their time to react."""
        chair = self.gate.chair if self.gate else self.holder
        assert chair
        chair.has_reacted = True
        if wanted := self._wanted():
            self._call(wanted)
        elif self.holder:
            self.gate = None
            self.holder.player.waive_reaction()
            self.holder.has_the_keyboard = True
        else:
            self._call(self._first())

    # The table, as the players see it.

    def move(self, seat: int, move: Move) -> None:
        self._moved_at = self._key_at
        self._table.move(seat, move)

    def deal_if_wanted(self) -> None:
        """Everyone may be looking at the scores, so even the holder's new hand waits at a gate."""
        assert self.holder
        if chair := self._yet_to_hear():
            self._call(chair)
            return
        self.holder.has_the_keyboard = False
        if self.holder.view.match_winners:
            self._begin([chair.session for chair in self._chairs])
            return
        for chair in self._chairs:
            chair.wants_next_round = True
        self._table.deal_if_wanted()
        self._call(self._wanted() or self._first())

    def tick(self, now: float) -> float | None:
        holder = self.holder
        assert holder
        if holder.player.wants_next_round and holder.view.turn is None:
            if not holder.view.match_winners:
                self.deal_if_wanted()
            return None
        due = self._table.tick(now)
        free_at = self._free_at(holder)
        if free_at == math.inf or (wanted := self._wanted(but=holder)) is None:
            return due
        if now < free_at:
            return free_at if due is None else min(due, free_at)
        holder.has_reacted = True
        self._call(wanted)
        return None

    # Passing it on.

    def _free_at(self, chair: Chair) -> float:
        """When they will have taken in the end of their move, and had their time to react."""
        dialogue, attention = chair.session.dialogue, chair.player.attention()
        is_reading = not dialogue.is_silent or (dialogue.lines_wait and dialogue.unread)
        if attention is None or is_reading or self.is_to_move(chair):
            return math.inf
        is_owed = chair.is_owed_time and chair.seat not in self._table.held
        return attention.heard_at + max(attention.pause, attention.reaction_time if is_owed else 0)

    def is_to_move(self, chair: Chair) -> bool:
        return chair.view.my_step is not None and chair.seat not in self._table.held

    def _wanted(self, but: Chair | None = None) -> Chair | None:
        """Those who only react come first, so that the turn's owner need not take it twice."""
        chairs = [chair for chair in self._in_order() if chair is not but]
        owed = [c for c in chairs if c.is_owed_time and not c.view.my_step]
        owed.sort(key=lambda chair: chair.seat not in chair.view.exposed)
        return next(iter(owed), None) or next(filter(self.is_to_move, chairs), None)

    def _first(self) -> Chair:
        """Someone has to follow the bots' moves: the person whose turn is nearest."""
        return next(iter(self._in_order()), self._chairs[0])

    def _in_order(self) -> list[Chair]:
        view, chairs = self._table.view(None), {chair.seat: chair for chair in self._chairs}
        return [chairs[seat] for seat in view.order_from(view.turn or 0) if seat in chairs]

    def _yet_to_hear(self) -> Chair | None:
        """After the match: someone who cannot have followed the result in the holder's way."""
        if self.holder is None or not self.holder.view.match_winners:
            return None
        told = [_way(c) for c in self._chairs if c.has_heard_the_result]
        return next((chair for chair in self._chairs if _way(chair) not in told), None)

    def _call(self, chair: Chair) -> None:
        last, self.gate = self.session, Gate(self, chair, self._table.view(None))
        if self.holder:
            self.holder.has_the_keyboard = False
            self.holder.player.just_named = None
        if last is self.home:  # The greeting, and whatever is wrong with the settings.
            self.gate.dialogue.say(*last.dialogue.unread.clear())
        self.gate.say_where_we_are()


def _way(chair: Chair) -> tuple[object, ...]:
    preferences = chair.session.preferences
    return preferences.language, preferences.speech, preferences.view, preferences.braille
