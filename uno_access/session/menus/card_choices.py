"""What goes with a card: its colour, and the player that it is aimed at."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from uno_access.engine.cards import Color
from uno_access.narration.cards import color_name
from uno_access.narration.language import Language
from uno_access.narration.prompts import color_prompt
from uno_access.narration.vocabulary import color_keys
from uno_access.session.menus.menu import Item, Menu, Page

if TYPE_CHECKING:
    from uno_access.session.player import Player


def color_menu(player: "Player", take: Callable[[Color], None]) -> Menu:
    """It starts on the colour that the player holds most of."""
    colors = player.view.colors

    def page() -> Page:
        n = player.narrator
        items = [
            Item(
                _color_label(n.language, color, key),
                partial(take, color),
                (key, str(number)),
                color,
            )
            for number, (key, color) in enumerate(color_keys(n.language, colors).items(), start=1)
        ]
        return Page(color_prompt(n, player.view), items, counts_places=False)

    return _for_a_move(Menu(page, place=colors.index(player.view.longest_color)))


def _color_label(language: Language, color: Color, key: str) -> str:
    name = color_name(language, color)
    return name if language.initial(name) == key else f"{name}, {key.upper()}"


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
        # An initial picks at once, as a colour's does, unless it is shared.
        initials = [player.narrator.language.initial(player.names[seat]) for seat in seats]
        keys = [(key,) if initials.count(key) == 1 and key.isalpha() else () for key in initials]
        items = [
            Item(label(seat), partial(take, seat), shortcuts=(*keys[place], str(place + 1)))
            for place, seat in enumerate(seats)
        ]
        return Page(player.narrator.say("Which player?"), items, counts_places=False)

    return _for_a_move(Menu(page, seats.index(player.view.nearest_rival(seats)), letters_jump=True))


def _for_a_move(menu: Menu) -> Menu:
    menu.is_for_a_move = True
    return menu
