"""A session, put into the words and cards of a `Screen`."""

from dataclasses import replace
from typing import TYPE_CHECKING

from uno_access.engine.cards import Card, Color
from uno_access.engine.options import Scoring
from uno_access.engine.order import Direction
from uno_access.engine.view import View
from uno_access.narration import answers
from uno_access.narration.cards import color_name, face_name
from uno_access.narration.draws import cards_to_spare, nearness
from uno_access.narration.language import Language, capitalised
from uno_access.narration.narrator import Narrator
from uno_access.narration.text import sentences
from uno_access.room.address import in_pairs
from uno_access.session.entries import TextEntry
from uno_access.session.key_bar import keys_of_the_moment
from uno_access.session.player import Player
from uno_access.session.session import Session
from uno_access.session.shown import (
    Screen,
    ShownCard,
    ShownLobby,
    ShownPerson,
    ShownSeat,
    ShownTable,
)

if TYPE_CHECKING:
    from uno_access.room.notices import Roll
    from uno_access.session.shared_table.client import SharedTableClient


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
        question=dialogue.entry.question if isinstance(dialogue.entry, TextEntry) else None,
        typing=dialogue.entry.text if dialogue.entry else None,
        keys=tuple(
            (session.preferences.keys.name(session.language, command), session.language.say(label))
            for command, label in keys_of_the_moment(session).items()
        ),
    )


def _lobby(visit: "SharedTableClient") -> ShownLobby | None:
    if (roll := visit.roll) is None or visit.address is None:
        return None
    people = tuple(
        ShownPerson(person.name, visit.standing(person), person.is_here) for person in roll.people
    )
    code = in_pairs(visit.address.code or "")
    return ShownLobby(
        str(visit.address), code, people, visit.terms(roll), visit.menu.shows_the_code
    )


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
