"""This module moves cards from the pile to a hand, for a draw, a penalty or the launcher."""

from collections.abc import Callable

from uno_access.engine import events
from uno_access.engine.cards import Card, Color
from uno_access.engine.state import NOBODY, RoundState

_NO_LIMIT = 10**6


def give(
    game: RoundState, seat: int, count: int, until: Color | None = None, face_up: bool = False
) -> None:
    """Make `seat` draw until that colour comes and then `count` cards, or all there are."""
    if not (until or game.mercy_limit):
        receive(game, seat, take(game, count), face_up)
        return
    cards = take_until(game, seat, lambda card: card.color is until) if until else []
    cards += take(game, min(count, _cards_to_the_limit(game, seat) - len(cards)))
    receive(game, seat, cards, face_up)


def press(game: RoundState, seat: int, times: int | None) -> None:
    """Make `seat` press the launcher so many times, or with None until it fires."""
    assert game.launcher
    cards: list[Card] = []
    presses = 0
    while presses < (times or 1) or (not times and not cards and game.piles.has_more):
        cards += take(game, game.launcher.press())
        presses += 1
    game.emit(events.Pressed(seat, presses, len(cards)))
    receive(game, seat, cards)


def take(game: RoundState, count: int) -> list[Card]:
    cards = game.piles.take(count)
    if len(cards) < count and game.piles.renew(game.shuffled):
        game.emit(events.PileRenewed())
        cards += game.piles.take(count - len(cards))
    return cards


def take_until(game: RoundState, seat: int, is_wanted: Callable[[Card], bool]) -> list[Card]:
    cards: list[Card] = []
    while len(cards) < _cards_to_the_limit(game, seat) and (more := take(game, 1)):
        cards += more
        if is_wanted(more[0]):
            break
    return cards


def _cards_to_the_limit(game: RoundState, seat: int) -> int:
    """Return how many more cards `seat` may draw before reaching the mercy limit."""
    return game.mercy_limit - len(game.hands[seat]) if game.mercy_limit else _NO_LIMIT


def receive(game: RoundState, seat: int, cards: list[Card], face_up: bool = False) -> None:
    hand = game.hands[seat]
    hand += cards
    if game.has_observers:
        game.emit(events.Drew(seat, len(cards), len(hand)))
        if cards:
            game.emit(events.Received(seat, game.without_backs(cards)))
        if cards and face_up:
            game.emit(events.Revealed(seat, game.without_backs(cards)))
    if cards:
        game.stuck = NOBODY
        if game.called:
            game.called -= {seat}
        if game.mercy_limit and len(hand) >= game.mercy_limit:
            game.piles.set_aside += game.hands.pop(seat)
            game.order.remove(seat)
            game.knocked_out |= {seat}
            game.emit(events.KnockedOut(seat))
