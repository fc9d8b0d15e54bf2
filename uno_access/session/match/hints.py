"""The hint key says a move and selects it, and leaves the making of it to the player."""

from uno_access.bots.hints import best_color, objection, suggest
from uno_access.engine.moves import NameColor, Play
from uno_access.engine.order import Step
from uno_access.narration import hints
from uno_access.session.dialogue import Dialogue
from uno_access.session.match.card_choices import MoveMenu
from uno_access.session.match.player import Player
from uno_access.session.modes.menu import Menu


def give_a_hint(dialogue: Dialogue, player: Player) -> None:
    if player.seat is None or not player.table.allows_hints:
        dialogue.tell("Hints are for solo play.")
    elif isinstance(menu := dialogue.modes.menu, MoveMenu):
        dialogue.say(_point_in(menu, player))
    else:
        dialogue.say(_point_at_a_move(dialogue, player))


def _point_at_a_move(dialogue: Dialogue, player: Player) -> str:
    hint = suggest(player.view)
    if isinstance(hint.move, Play):
        player.hand.select(hint.move.card)
        player.just_named = hint.move.card
    elif isinstance(hint.move, NameColor) and dialogue.has_keys and not dialogue.modes.menu:
        dialogue.modes.push(menu := player.first_color_menu())
        return _point_in(menu, player)
    return hints.hint_sentence(player.narrator, player.view, hint)


def _point_in(menu: Menu, player: Player) -> str:
    """Select the best of a list of colours or players, and return the hint for it."""
    n, view = player.narrator, player.view
    assert view.seat is not None
    if menu.selected.color is None:
        seats = view.order_from(view.seat)[1:]
        seat = view.nearest_rival(seats)
        menu.place = seats.index(seat)
        return hints.pick_a_player(n, view, seat)
    wild = None if view.step is Step.COLOR else view.drawn or player.hand.selected
    if wild and (against := objection(view, wild)):
        return hints.advise_going_back(n, view, wild, against)
    color, reason = best_color(view)
    menu.place = view.colors.index(color)
    return hints.pick_a_color(n, view, color, reason)
