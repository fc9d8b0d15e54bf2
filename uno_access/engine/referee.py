"""Which moves the rules allow. Nothing here changes the round."""

from typing import TYPE_CHECKING

from uno_access.engine.cards import Card
from uno_access.engine.moves import CallUno, Catch, Challenge, Draw, Move, NameColor, Pass, Play
from uno_access.engine.order import Step
from uno_access.engine.refusals import Refusal

if TYPE_CHECKING:
    from uno_access.engine.round import Round

MOST_CARDS_FOR_UNO = 2

_ALLOWED: dict[Step, tuple[type[Move], ...]] = {
    Step.PLAY: (Play, Draw),
    Step.DRAWN: (Play, Pass),
    Step.ANSWER: (Draw, Challenge),
    Step.COLOR: (NameColor,),
}
_STILL_TO_DO = {Step.ANSWER: Refusal.ANSWER_FIRST, Step.COLOR: Refusal.NAME_COLOR_FIRST}
_UNTIMELY: dict[type[Move], Refusal] = {
    Draw: Refusal.ALREADY_DREW,
    Pass: Refusal.DRAW_FIRST,
    Challenge: Refusal.NOTHING_TO_CHALLENGE,
    NameColor: Refusal.NO_COLOR_TO_NAME,
}


def refusal(game: "Round", seat: int, move: Move) -> Refusal | None:
    if game.over:
        return Refusal.ROUND_OVER
    if seat not in game.hands:
        return Refusal.OUT
    if isinstance(move, CallUno):
        return Refusal.TOO_EARLY_FOR_UNO if len(game.hands[seat]) > MOST_CARDS_FOR_UNO else None
    if isinstance(move, Catch):
        return None if game.exposed - {seat} else Refusal.NOBODY_TO_CATCH
    if seat != game.order.current:
        return Refusal.NOT_YOUR_TURN
    if not isinstance(move, _ALLOWED[game.step]):
        return _STILL_TO_DO.get(game.step) or _UNTIMELY[type(move)]
    if isinstance(move, Play):
        return _play_refusal(game, seat, move)
    return None


def fitting_cards(game: "Round", seat: int) -> frozenset[Card]:
    """What `seat` can play now; out of turn, what would fit if the turn were theirs."""
    on_turn = seat == game.order.current
    if game.over or game.color is None or (on_turn and Play not in _ALLOWED[game.step]):
        return frozenset()
    return frozenset(card for card in game.hands[seat] if not _card_refusal(game, seat, card))


def can_go_out(game: "Round", seat: int) -> bool:
    """Whether playing the card that `seat` has left would win the round."""
    hand = game.hands[seat]
    return len(hand) == 1 and all(
        effect.wins_as_last_card(game) for effect in game.rules.edition.effects_of(hand[0])
    )


def _play_refusal(game: "Round", seat: int, play: Play) -> Refusal | None:
    if play.card not in game.hands[seat]:
        return Refusal.NOT_HELD
    if refused := _card_refusal(game, seat, play.card):
        return refused
    if play.chosen is not None:
        return Refusal.TAKES_NO_PLAYER
    if play.color and not play.card.is_wild:
        return Refusal.TAKES_NO_COLOR
    if play.card.is_wild and not play.color and not can_go_out(game, seat):
        return Refusal.NEEDS_COLOR
    return None


def _card_refusal(game: "Round", seat: int, card: Card) -> Refusal | None:
    if game.step is Step.DRAWN and seat == game.order.current and card != game.drawn:
        return Refusal.NOT_THE_DRAWN_CARD
    if not (card.is_wild or card.color is game.color or card.face is game.piles.top.face):
        return Refusal.DOES_NOT_FIT
    for effect in game.rules.edition.effects_of(card):
        if refused := effect.refusal(game, seat):
            return refused
    return None
