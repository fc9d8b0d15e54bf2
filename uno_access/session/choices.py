"""What goes with a card: its colour, and the player that it is aimed at."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from uno_access.engine.cards import Color
from uno_access.narration.cards import color_name
from uno_access.narration.prompts import color_prompt
from uno_access.session.menu import Item, Menu, Page

if TYPE_CHECKING:
    from uno_access.session.player import Player


def color_menu(player: "Player", take: Callable[[Color], None]) -> Menu:
    """It starts on the colour that the player holds most of."""
    colors = player.view.rules.edition.colors

    def page() -> Page:
        n = player.narrator
        items = [
            Item(
                name := color_name(n.language, color),
                partial(take, color),
                shortcuts=(n.language.initial(name), str(number)),
                color=color,
            )
            for number, color in enumerate(colors, start=1)
        ]
        return Page(color_prompt(n), items, counts_places=False)

    return _for_a_move(Menu(page, place=colors.index(player.view.longest_color)))


def player_menu(player: "Player", seats: list[int], take: Callable[[int], None]) -> Menu:
    """It starts on the opponent with the fewest cards. Each comes with their count."""

    def label(seat: int) -> str:
        n, view = player.narrator, player.view
        name = n.names[seat]
        name = n.say("{name}, your partner", name=name) if view.is_my_side(seat) else name
        return n.language.count(
            "{name}, {count} card", "{name}, {count} cards", view.counts[seat], name=name
        )

    def page() -> Page:
        items = [
            Item(label(seat), partial(take, seat), shortcuts=(str(number),))
            for number, seat in enumerate(seats, start=1)
        ]
        return Page(player.narrator.say("Which player?"), items, counts_places=False)

    return _for_a_move(Menu(page, seats.index(player.view.nearest_rival(seats)), letters_jump=True))


def _for_a_move(menu: Menu) -> Menu:
    menu.is_for_a_move = True
    return menu
