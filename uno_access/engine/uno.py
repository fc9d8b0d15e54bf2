"""The UNO call. Whoever is down to one card without it is *exposed*, and can be caught."""

from typing import TYPE_CHECKING

from uno_access.engine import drawing, events
from uno_access.engine.options import UnoRule

if TYPE_CHECKING:
    from uno_access.engine.round import Round


def call(game: "Round", seat: int) -> None:
    game.called |= {seat}
    game.exposed -= {seat}
    if game.watched:
        game.tell(events.CalledUno(seat))


def catch(game: "Round", catcher: int) -> None:
    """One catch takes everyone else who is exposed."""
    penalise = drawing.press if game.launcher else drawing.give
    for seat in game.order.starting_at(catcher)[1:]:
        if seat in game.exposed:
            game.exposed -= {seat}
            game.tell(events.Caught(seat, catcher))
            if game.rules.uno_penalty:
                penalise(game, seat, game.rules.uno_penalty)


def look_for_last_cards(game: "Round", player: int) -> None:
    """After a play, in its player's hand and in any that the card has replaced."""
    changed, game.new_hands = {player, *game.new_hands}, []
    for seat in game.order.starting_at(player):
        if seat not in changed or len(game.hands[seat]) != 1:
            continue
        if seat not in game.called and game.rules.uno is UnoRule.AUTO:
            call(game, seat)
        elif seat in game.called or not game.rules.can_be_caught:
            game.tell(events.DownToOne(seat, exposed=False))
        else:
            game.exposed |= {seat}
            if game.watched:
                game.tell(events.DownToOne(seat, exposed=True))
