"""Every edition in the view `cards`."""

from functools import partial

import pytest
from prompt_toolkit.utils import get_cwidth

from tests.effort import trials
from tests.helpers import CYRILLIC, EN, Game
from tests.pictures import FLIP, NO_MERCY, every_card, new_game
from tests.terminal.test_cards import brightness, picture
from uno_access.engine.cards import Color
from uno_access.engine.editions import EDITIONS
from uno_access.session.preferences import Contrast
from uno_access.terminal.cards import art, theme
from uno_access.terminal.cards.canvas import Canvas
from uno_access.terminal.cards.view import draw

SMALL = partial(art.small_card, faded=False, lifted=False)
# How each is drawn, and how many of its columns show.
SIZES = {
    "tiny": (partial(art.tiny_card, faded=False, chosen=False), art.TINY_WIDTH),
    "overlapped": (SMALL, 4),
    "small": (SMALL, art.SMALL_WIDTH),
    "large": (partial(art.large_card_in_hand, faded=False, selected=False), art.LARGE_WIDTH),
    "top": (art.large_card, art.LARGE_WIDTH),
}


def drawn(card, size):
    paint, width = SIZES[size]
    canvas = Canvas(width, art.LARGE_HEIGHT, "")
    paint(canvas, 0, 0, card)
    return "\n".join("".join(text for _, text in row) for row in canvas.rows())


@pytest.mark.parametrize("language", [EN, CYRILLIC], ids=["en", "uz-Cyrl"])
@pytest.mark.parametrize("edition", EDITIONS)
def test_every_card_has_a_picture_of_its_own_even_without_colour(edition, language):
    cards = every_card(edition, language)
    for size in SIZES:
        pictures = {drawn(shown, size): shown.card for shown in cards}
        assert set(pictures.values()) == set(EDITIONS[edition].cards), size
    for card in cards:
        assert "…" not in drawn(card, "top")
        assert len(art.label(card)) <= art.TINY_WIDTH - 2


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_edition_is_drawn_at_80_by_24(edition):
    game = new_game(edition)
    for _ in range(trials(40)):
        game.play_on(1)
        shown = picture(game)
        assert [get_cwidth(row) for row in shown.splitlines()] == [80] * 24
        assert game.screen.table.status in shown


@pytest.mark.parametrize(("contrast", "least"), [(Contrast.NORMAL, 4.5), (Contrast.HIGH, 7)])
@pytest.mark.parametrize("color", list(Color)[4:])
def test_the_dark_colours_can_be_read(color, contrast, least):
    for look in theme.SUITS[color][1:]:
        colors = theme.STYLES[contrast].get_attrs_for_style_str(f"{theme.NIGHT} {look}")
        dark, light = sorted(map(brightness, (colors.color, colors.bgcolor)))
        assert light / dark >= least, look


def test_a_wild_shows_the_colours_of_its_side():
    def shapes(edition):
        wilds = [card for card in every_card(edition) if card.card.code == "wi"]
        return [drawn(card, "small").splitlines()[2].strip("│ ") for card in wilds]

    assert (shapes("flip"), shapes("all-wild")) == (["◆ ● ▲ ■", "♥ ◗ ▼ ♣"], [""])


def test_the_backs_of_the_others_and_of_the_pile_are_in_sight():
    game = Game(**FLIP)
    shown = picture(game)
    assert "♥3 ◗+5 ★+?" in shown
    assert [row[31:34] for row in shown.splitlines()[4:7]] == ["8  ", "▼  ", "ora"]
    assert "♣" not in shown
    game.type("play rfl")
    assert "Dark side." in picture(game)
    assert "●1 ▲2 ■3" in picture(game)
    assert draw(game.screen, None, 80, 24).background == theme.NIGHT


def test_at_a_full_table_the_backs_keep_their_shapes():
    others = {f"P{n}": f"y{n}/p{n} g{n}/t{n} b{n}/o{n} r{n}/v{n} r{n}/v{n}" for n in range(1, 10)}
    shown = picture(Game(rules=FLIP["rules"], rest="none", discard="wi/wi", color="red", **others))
    assert shown.count("♥◗▼♣♣") == 8


def test_24_cards_and_six_seats_are_all_in_sight():
    game = Game(**NO_MERCY)
    shown = picture(game)
    hand = "".join(shown.splitlines()[13:19])
    assert (hand.count("╭"), hand.count("╔")) == (23, 1)
    for words in ("Your turn. 6 to draw. You are 1 from out.", "24/25 !", "× out", "Fay"):
        assert words in shown


def test_an_animal_is_drawn_and_named():
    shown = picture(Game(rules={"edition": "junior"}, discard="r1", Ali="g7", Bea="y2"))
    for part in ("={ o o }=", "lion", "7 (OvO)", "║owl"):
        assert part in shown
