"""The hint key. It says a move and selects it, and leaves the making of it to the player."""

from typing import TYPE_CHECKING

from uno_access.bots.hints import best_color, objection, suggest
from uno_access.engine.moves import NameColor, Play
from uno_access.engine.order import Step
from uno_access.narration import hints
from uno_access.session.dialogue import Dialogue
from uno_access.session.menus.card_choices import color_menu
from uno_access.session.menus.menu import Menu
from uno_access.session.player import Player

if TYPE_CHECKING:
    from uno_access.session.session import Session


def give_a_hint(session: "Session", player: Player) -> None:
    dialogue = session.dialogue
    if not _plays_alone(session, player):
        dialogue.say(dialogue.language.say("Hints are for solo play."))
    elif dialogue.menu and dialogue.menu.is_for_a_move:
        dialogue.say(_point_in(dialogue.menu, player))
    else:
        dialogue.say(_point_at_a_move(dialogue, player))


def _plays_alone(session: "Session", player: Player) -> bool:
    """A browser's match is always at a shared table, even if nobody else has a seat there."""
    visit = session.together.visit
    if visit is None or visit.roll is None:
        return not player.has_company
    return visit.has_only_bots_to_play


def _point_at_a_move(dialogue: Dialogue, player: Player) -> str:
    hint = suggest(player.view)
    if isinstance(hint.move, Play):
        player.hand.select(hint.move.card)
        player.just_named = hint.move.card
    elif isinstance(hint.move, NameColor) and dialogue.has_keys and not dialogue.menu:
        menu = color_menu(player, lambda color: player.move(NameColor(color)))
        dialogue.menus.append(menu)
        return _point_in(menu, player)
    return hints.hint_sentence(player.narrator, player.view, hint)


def _point_in(menu: Menu, player: Player) -> str:
    """The list of colours or of players."""
    n, view = player.narrator, player.view
    assert view.seat is not None
    if menu.selected.color is None:
        seats = view.order_from(view.seat)[1:]
        seat = view.nearest_rival(seats)
        menu.place = seats.index(seat)
        return hints.pick_a_player(n, view, seat)
    wild = None if view.step is Step.COLOR else view.drawn or player.hand.selected
    if wild and (against := objection(view, wild)):
        return hints.take_it_back(n, view, wild, against)
    color, reason = best_color(view)
    menu.place = view.colors.index(color)
    return hints.pick_a_color(n, view, color, reason)
