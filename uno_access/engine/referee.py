"""The referee decides which moves the rules allow."""

from collections.abc import Sequence

from uno_access.engine.cards import Card
from uno_access.engine.moves import CallUno, Catch, Challenge, Draw, Move, NameColor, Pass, Play
from uno_access.engine.options import Stacking
from uno_access.engine.order import Step
from uno_access.engine.refusals import Refusal, RefusedError
from uno_access.engine.round import Round

MOST_CARDS_FOR_UNO = 2

_DRAW, _PASS = Draw(), Pass()
_COLOR = Step.COLOR
_ALLOWED: dict[Step, tuple[type[Move], ...]] = {
    Step.PLAY: (Play, Draw),
    Step.DRAWN: (Play, Pass),
    Step.ANSWER: (Play, Draw, Challenge),
    Step.COLOR: (NameColor,),
}
_STILL_TO_DO = {Step.ANSWER: Refusal.ANSWER_FIRST, Step.COLOR: Refusal.NAME_COLOR_FIRST}
_UNTIMELY: dict[type[Move], Refusal] = {
    Draw: Refusal.ALREADY_DREW,
    Pass: Refusal.DRAW_FIRST,
    Challenge: Refusal.NOTHING_TO_CHALLENGE,
    NameColor: Refusal.NO_COLOR_TO_NAME,
}


def make_or_refuse(game: Round, seat: int, move: Move) -> None:
    """Make the move, or raise `RefusedError` and change nothing."""
    if reason := refusal(game, seat, move):
        raise RefusedError(reason)
    game.make(seat, move)


def refusal(game: Round, seat: int, move: Move) -> Refusal | None:
    if game.over:
        return Refusal.ROUND_OVER
    if seat != game.order.current or type(move) not in _ALLOWED[game.step]:
        return _untimely_refusal(game, seat, move)
    if type(move) is Play:
        if move.card not in game.fits:
            return _card_refusal(game, seat, move.card)
        return _choice_refusal(game, seat, move)
    if game.has_drawn and game.fits and game.rules.force_play:
        return Refusal.MUST_PLAY
    if game.pending_draw and not game.pending_draw.hand and isinstance(move, Challenge):
        return Refusal.NOTHING_TO_CHALLENGE
    if isinstance(move, NameColor) and move.color not in game.colors:
        return Refusal.WRONG_COLOR
    return None


def can_call(game: Round, hand: Sequence[Card], on_turn: bool) -> bool:
    if len(hand) <= MOST_CARDS_FOR_UNO:
        return bool(hand)
    discard_alls = game.fits & game.rules.edition.discard_all_cards if on_turn else ()
    return any(sum(held.color is not card.color for held in hand) == 1 for card in discard_alls)


def can_go_out(game: Round, hand: Sequence[Card]) -> bool:
    """Tell whether playing the one card in `hand` would win the round."""
    if len(hand) != 1:
        return False
    effects = game.rules.effects[hand[0].face]
    return not effects or all(effect.wins_as_last_card(game) for effect in effects)


def only_move(game: Round) -> Move | None:
    """Return the turn's move, if its player has no choice."""
    if game.fits or game.step is _COLOR or (game.pending_draw and game.pending_draw.hand):
        return None
    return _PASS if game.has_drawn else _DRAW


def _untimely_refusal(game: Round, seat: int, move: Move) -> Refusal | None:
    """Judge a move that is not the turn's own. A call, a catch and a jump-in need no turn."""
    if seat not in game.hands:
        return Refusal.KNOCKED_OUT if seat in game.knocked_out else Refusal.OUT
    if isinstance(move, CallUno):
        is_time = can_call(game, game.hands[seat], seat == game.order.current)
        return None if is_time else Refusal.TOO_EARLY_FOR_UNO
    if isinstance(move, Catch):
        return None if game.exposed - {seat} else Refusal.NOBODY_TO_CATCH
    if seat != game.order.current:
        return _out_of_turn_refusal(game, seat, move)
    if game.launcher and isinstance(move, Pass) and game.step is Step.PLAY:
        return Refusal.NO_PASSING
    return _STILL_TO_DO.get(game.step) or _UNTIMELY[type(move)]


def _out_of_turn_refusal(game: Round, seat: int, move: Move) -> Refusal | None:
    top = game.top
    if not (game.rules.jump_in and isinstance(move, Play)) or top.is_wild:
        return Refusal.NOT_YOUR_TURN
    if move.card != top:
        return Refusal.NOT_THE_TWIN if game.twin else Refusal.NOT_YOUR_TURN
    if top not in game.hands[seat]:
        return Refusal.NOT_HELD
    return _choice_refusal(game, seat, move) if game.twin else Refusal.TOO_LATE_TO_JUMP_IN


def _card_refusal(game: Round, seat: int, card: Card) -> Refusal:
    if game.pending_draw and (game.rules.stacking is Stacking.OFF or game.pending_draw.until):
        return Refusal.ANSWER_FIRST
    if card not in game.hands[seat]:
        return Refusal.NOT_HELD
    if game.pending_draw:
        return Refusal.DOES_NOT_STACK
    if game.has_drawn and card != game.drawn:
        return Refusal.NOT_THE_DRAWN_CARD
    if card not in game.matching:
        return Refusal.DOES_NOT_FIT
    return Refusal.NOT_AS_LAST_CARD if card in game.rules.edition.never_last else Refusal.BLUFF


def _choice_refusal(game: Round, seat: int, play: Play) -> Refusal | None:
    """Judge the colour and the player that come with the card."""
    card, hand = play.card, game.hands[seat]
    chooses = card.face in game.rules.faces_that_choose
    if play.chosen is not None:
        if not chooses:
            return Refusal.TAKES_NO_PLAYER
        if play.chosen == seat or play.chosen not in game.hands:
            return Refusal.NEEDS_PLAYER
    if card not in game.rules.edition.cards_that_name_a_color:
        if play.color:
            return Refusal.TAKES_NO_COLOR
    elif wrong := _color_refusal(game, hand, play):
        return wrong
    if chooses and play.chosen is None:
        needed = game.rules.needs_a_player(card, len(game.hands), can_go_out(game, hand))
        return Refusal.NEEDS_PLAYER if needed else None
    return None


def _color_refusal(game: Round, hand: Sequence[Card], play: Play) -> Refusal | None:
    if play.color:
        return None if play.color in game.colors else Refusal.WRONG_COLOR
    is_needed = game.rules.needs_a_color(play.card, can_go_out(game, hand))
    return Refusal.NEEDS_COLOR if is_needed else None
