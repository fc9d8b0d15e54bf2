"""What there is to see or feel, already in words, for any view to draw."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from uno_access.engine.cards import NUMBERS, Card, Color
from uno_access.engine.options import Scoring
from uno_access.engine.order import Direction, Step
from uno_access.engine.view import View
from uno_access.narration import answers
from uno_access.narration.cards import Naming, Style, color_name, face_name, top_name
from uno_access.narration.draws import cards_to_spare, nearness
from uno_access.narration.language import Language, capitalised, phrase
from uno_access.narration.narrator import Narrator
from uno_access.narration.text import sentences
from uno_access.room.address import in_pairs
from uno_access.session.commands import Command
from uno_access.session.menu import Page
from uno_access.session.player import Player
from uno_access.session.preferences import Pace, Preferences
from uno_access.session.session import Session
from uno_access.session.unread import Utterance

if TYPE_CHECKING:
    from uno_access.room.notices import Roll
    from uno_access.session.visit import Visit

_KEY_LABELS = {
    Command.NEXT_FIT: phrase("Find"),
    Command.ENTER: phrase("Play card"),
    Command.DRAW: phrase("Draw"),
    Command.PASS: phrase("Pass"),
    Command.CHALLENGE: phrase("Challenge"),
    Command.JUMP_IN: phrase("Jump in"),
    Command.UNO_OR_CATCH: phrase("UNO"),
    Command.BACKS: phrase("Backs"),
    Command.BACK: phrase("Menu"),
    Command.HELP: phrase("Help"),
}


@dataclass(frozen=True)
class ShownCard:
    card: Card
    color: Color | None  # For a wild on top, the colour that was named.
    color_name: str  # "wild" when it has none.
    fits: bool
    naming: Naming
    own_name: str  # What its edition calls it, if that is not the usual name. Without its number.
    becomes: tuple[Color, ...]  # For a wild, the colours of its side.
    is_dark: bool

    @property
    def has_an_animal(self) -> bool:
        return bool(self.own_name) and self.card.face in NUMBERS

    def written(self, language: Language, style: Style) -> str:
        return top_name(language, self.card, self.color, style, self.naming)


@dataclass(frozen=True)
class ShownSeat:
    name: str
    cards: int
    score: str
    has_turn: bool
    is_out: bool
    on_uno: bool
    is_my_team: bool
    note: str  # Such as that its player is away.
    to_spare: int | None  # So many more cards would put them out, once that is near.
    fate: str  # That they are out, or how near to it.
    backs: tuple[ShownCard, ...]


@dataclass(frozen=True)
class ShownTable:
    heading: str
    status: str
    my_turn: bool
    seats: tuple[ShownSeat, ...]
    clockwise: bool
    direction: str
    pile: str
    pile_back: ShownCard | None
    has_a_launcher: bool
    top: ShownCard
    situation: str  # The top card, whose turn it is, and what the keys can do.
    is_over: bool
    hand: tuple[ShownCard, ...]
    selected: int
    selection: str


@dataclass(frozen=True)
class ShownPerson:
    name: str
    standing: str
    is_here: bool


@dataclass(frozen=True)
class ShownLobby:
    """It is there for as long as the player is at a shared table."""

    address: str
    code: str
    people: tuple[ShownPerson, ...]
    terms: str  # The bots, the rules and the timer.
    shows_the_code: bool  # The player has asked for it, to invite someone.


@dataclass(frozen=True)
class Screen:
    preferences: Preferences
    log: tuple[str, ...]
    latest: tuple[Utterance, ...]
    message: str | None  # A line that waits to be read.
    focus: Utterance | None  # What the keys are on, if they have moved since the last news.
    table: ShownTable | None
    lobby: ShownLobby | None
    menu: Page | None
    menu_place: int
    typing: str | None
    keys: tuple[tuple[str, str], ...]  # The keys of the moment, each with its label.

    @property
    def language(self) -> Language:
        return self.preferences.language

    @property
    def latest_words(self) -> str:
        """What is being typed, or else what was last said."""
        return self.typing or sentences(*(utterance.text for utterance in self.latest))

    @property
    def step_line(self) -> str | None:
        """The event that waits for a key at pace `step`, and takes the hand's place."""
        return self.message if self.preferences.pace is Pace.STEP else None

    @property
    def pointed_at(self) -> str | None:
        """The focus, or else the item of an open menu."""
        if self.focus:
            return self.focus.text
        return self.menu.items[self.menu_place].label if self.menu else None


def screen_of(session: Session) -> Screen:
    dialogue, player, menu = session.dialogue, session.player, session.dialogue.menu
    visit = session.together.visit
    return Screen(
        preferences=session.preferences,
        log=tuple(dialogue.log),
        latest=dialogue.latest,
        message=dialogue.unread.message,
        focus=dialogue.focus,
        table=_table(player, visit.roll if visit else None) if player else None,
        lobby=_lobby(visit) if visit else None,
        menu=menu.page() if menu else None,
        menu_place=menu.place if menu else 0,
        typing=dialogue.entry.text if dialogue.entry else None,
        keys=tuple(
            (session.preferences.keys.name(session.language, command), session.language.say(label))
            for command, label in _keys(session).items()
        ),
    )


def _lobby(visit: "Visit") -> ShownLobby | None:
    if (roll := visit.roll) is None or visit.address is None:
        return None
    people = tuple(
        ShownPerson(person.name, visit.standing(person), person.is_here) for person in roll.people
    )
    code = in_pairs(visit.address.code or "")
    return ShownLobby(
        str(visit.address), code, people, visit.terms(roll), visit.menu.shows_the_code
    )


def _keys(session: Session) -> dict[Command, str]:
    if session.player is None or session.dialogue.menu:
        return {
            Command.ENTER: phrase("Choose"),
            Command.BACK: phrase("Back"),
            Command.LANGUAGE: phrase("Language"),
            Command.HELP: _KEY_LABELS[Command.HELP],
        }
    view = session.player.view
    always = {command: _KEY_LABELS[command] for command in (Command.BACK, Command.HELP)}
    if session.together.visit:
        always[Command.CHAT] = phrase("Chat")
    if view.seat is None:
        return always
    if view.turn is None:
        return {
            Command.ENTER: phrase("Play again") if view.match_winners else phrase("Deal"),
            **always,
        }
    commands = _keys_for_the_step(view)
    if view.exposed or (view.can_call and view.seat not in view.called):
        commands.append(Command.UNO_OR_CATCH)
    if view.rules.edition.other_side:
        commands.append(Command.BACKS)
    keys = {command: _KEY_LABELS[command] for command in commands}
    if view.rules.edition.has_a_launcher and Command.DRAW in keys:
        keys[Command.DRAW] = phrase("Press")
    return keys | always


def _keys_for_the_step(view: View) -> list[Command]:
    play = [Command.NEXT_FIT, Command.ENTER]
    match view.my_step:
        case Step.PLAY:
            return [*play, Command.DRAW]
        case Step.DRAWN:
            keeping = [] if view.must_play else [Command.PASS]
            return [Command.ENTER, *keeping] if view.fits else keeping
        case Step.ANSWER:
            challenge = [Command.CHALLENGE] if view.can_be_challenged else []
            return [*(play if view.fits else []), Command.DRAW, *challenge]
    return [Command.JUMP_IN] if view.can_jump_in else []


def shown_card(
    n: Narrator, view: View, card: Card, named: Color | None = None, is_a_back: bool = False
) -> ShownCard:
    language, color = n.language, card.color or named
    side = 1 - view.side if is_a_back else view.side
    own_name = ""
    if card.face in n.naming.renamed:
        own_name = face_name(language, card.face, naming=n.naming).removeprefix(card.face).strip()
    return ShownCard(
        card,
        color,
        color_name(language, color) if color else language.say("wild"),
        fits=False,
        naming=n.naming,
        own_name=own_name,
        becomes=view.rules.edition.sides[side].colors if card.is_wild else (),
        is_dark=side > 0,
    )


def _table(player: Player, roll: "Roll | None") -> ShownTable:
    n, view = player.narrator, player.view
    language, edition = n.language, view.rules.edition
    number = language.say("Round {number}.", number=view.round_number)
    side = f"{answers.side(n, view.side)}." if edition.other_side else None
    near = None
    if view.seat is not None and view.turn is not None:
        near = nearness(n, view.rules, view.seat, len(view.hand))
    if edition.has_a_launcher:
        pile = language.say("Launcher {count}", count=view.pile)
    else:
        pile = language.say("Pile {count}.", count=view.pile).removesuffix(".")
    return ShownTable(
        heading=sentences(number, side, answers.goal(language, view.rules)),
        status=sentences(answers.whose_turn(n, view), answers.waiting_draw(n, view), near),
        my_turn=view.my_step is not None,
        seats=tuple(
            _seat(n, view, seat, _seat_name(player, seat), _note(language, roll, seat))
            for seat in range(len(n.names))
        ),
        clockwise=view.direction is Direction.CLOCKWISE,
        direction=answers.direction(language, view.direction).removesuffix("."),
        pile=pile,
        pile_back=view.pile_back and shown_card(n, view, view.pile_back, is_a_back=True),
        has_a_launcher=edition.has_a_launcher,
        top=shown_card(n, view, view.top, view.color),
        situation=sentences(
            None if view.turn is None else answers.top(n, view), player.situation()
        ),
        is_over=view.turn is None,
        hand=tuple(
            replace(shown_card(n, view, card), fits=card in player.fits)
            for card in player.hand.cards
        ),
        selected=player.hand.place,
        selection=player.selection(),
    )


def _seat_name(player: Player, seat: int) -> str:
    name = player.narrator.who(seat)
    return capitalised(name) if seat == player.view.seat else name


def _note(language: Language, roll: "Roll | None", seat: int) -> str:
    for person in roll.people if roll else ():
        if person.seat == seat and (person.is_lent or not person.is_here):
            return language.say("bot plays") if person.is_lent else language.say("away")
    return ""


def _seat(n: Narrator, view: View, seat: int, name: str, note: str) -> ShownSeat:
    to_spare = None if view.turn is None else cards_to_spare(view.rules, view.counts[seat])
    # Translators: on a seat. So many more cards would put its player out of the round.
    near = n.say("{count} from out", count=to_spare) if to_spare else ""
    backs = view.backs[seat] if view.backs else ()
    return ShownSeat(
        name,
        cards=view.counts[seat],
        score="" if view.rules.scoring is Scoring.NONE else str(view.scores[seat]),
        has_turn=seat == view.turn,
        is_out=seat in view.out,
        on_uno=seat in view.called and view.turn is not None,
        is_my_team=view.rules.partners and view.is_my_side(seat),
        note=note,
        to_spare=to_spare,
        fate=n.say("out") if seat in view.out else near,
        backs=tuple(shown_card(n, view, back, is_a_back=True) for back in backs),
    )
