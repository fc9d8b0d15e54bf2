"""Cards on their way from the pile into a hand: a turn's own draw, a penalty or a press."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from uno_access.engine import events, referee
from uno_access.engine.cards import Card, Color

if TYPE_CHECKING:
    from uno_access.engine.round import Round

_NOBODY: frozenset[int] = frozenset()
_NO_LIMIT = 10**6


def draw(game: "Round", seat: int) -> list[Card]:
    """The draw that a player makes instead of a play. Returns the cards that came."""
    if game.rules.draw_until_playable:
        cards = _take_until(game, seat, lambda card: _would_fit(game, seat, card))
    else:
        cards = [pile.popleft()] if (pile := game.piles.pile) else _take(game, 1)
    _receive(game, seat, cards)
    return cards


def give(
    game: "Round", seat: int, count: int, until: Color | None = None, face_up: bool = False
) -> None:
    """Make `seat` draw until that colour comes and then `count` cards, or all there are."""
    if not (until or game.mercy):
        _receive(game, seat, _take(game, count), face_up)
        return
    cards = _take_until(game, seat, lambda card: card.color is until) if until else []
    cards += _take(game, min(count, _room_for(game, seat) - len(cards)))
    _receive(game, seat, cards, face_up)


def press(game: "Round", seat: int, times: int | None) -> None:
    """Make `seat` press the launcher so many times, or with None until it fires."""
    assert game.launcher
    cards: list[Card] = []
    presses = 0
    while presses < (times or 1) or (not times and not cards and game.piles.has_more):
        cards += _take(game, game.launcher.press())
        presses += 1
    game.tell(events.Pressed(seat, presses, len(cards)))
    _receive(game, seat, cards)


def _take(game: "Round", count: int) -> list[Card]:
    cards = game.piles.take(count)
    if len(cards) < count and game.piles.renew(game.shuffled):
        game.tell(events.PileRenewed())
        cards += game.piles.take(count - len(cards))
    return cards


def _take_until(game: "Round", seat: int, is_wanted: Callable[[Card], bool]) -> list[Card]:
    cards: list[Card] = []
    while len(cards) < _room_for(game, seat) and (more := _take(game, 1)):
        cards += more
        if is_wanted(more[0]):
            break
    return cards


def _room_for(game: "Round", seat: int) -> int:
    """Whoever reaches the mercy limit stops drawing."""
    return game.mercy.cards - len(game.hands[seat]) if game.mercy else _NO_LIMIT


def _would_fit(game: "Round", seat: int, card: Card) -> bool:
    return card in referee.fitting_cards(game, [*game.hands[seat], card], on_turn=False)


def _receive(game: "Round", seat: int, cards: list[Card], face_up: bool = False) -> None:
    hand = game.hands[seat]
    hand += cards
    if game.watched:
        game.tell(events.Drew(seat, len(cards), len(hand)))
        if cards:
            game.tell(events.Received(seat, game.faces(cards)))
        if cards and face_up:
            game.tell(events.Revealed(seat, game.faces(cards)))
    if cards:
        game.stuck = _NOBODY
        if game.called:
            game.called -= {seat}
        if game.mercy and len(hand) >= game.mercy.cards:
            _knock_out(game, seat)


def _knock_out(game: "Round", seat: int) -> None:
    game.piles.set_aside += game.hands.pop(seat)
    game.order.remove(seat)
    game.knocked_out |= {seat}
    game.tell(events.KnockedOut(seat))
