import pytest
from prompt_toolkit.utils import get_cwidth

from tests.helpers import CYRILLIC, EN, Game
from uno_access.engine.rules import Rules
from uno_access.outputs.braille import liblouis
from uno_access.terminal.braille_line import BrailleLine
from uno_access.terminal.cards.view import draw
from uno_access.terminal.lines import last_lines

DECK = [card.code for card in Rules().edition.deck]


def picture(game, width=80, height=24, dots=True):
    canvas = draw(game.screen, BrailleLine(dots, game.session.notice), width, height)
    return "".join(text for _, text in canvas.fragments())


def test_each_colour_has_its_shape_and_name():
    rows = picture(Game(discard="r5", Ali="r1 y2 g3 b4", Bea="y1")).splitlines()
    for shape, name in (("◆", "red"), ("●", "yellow"), ("▲", "green"), ("■", "blue")):
        y, x = next((y, row.index(shape)) for y, row in enumerate(rows) if y > 12 and shape in row)
        assert rows[y + 1][x:].startswith(name)


def test_every_card_has_a_picture_of_its_own_on_top():
    def top(code):
        color = {"color": "red"} if code.startswith("wi") else {}
        other = "b8" if code == "b9" else "b9"
        rows = picture(Game(discard=code, Ali=other, Bea=other, **color)).splitlines()
        return tuple(row[34:47] for row in rows[2:11])

    assert len({top(code) for code in set(DECK)}) == 58


@pytest.mark.parametrize("size", [1, 7, 8, 9, 16, 17, 18, 19, 40, 110])
def test_any_hand_fits_with_the_selected_card_whole(size):
    game = Game(discard=DECK[0], Ali=" ".join(DECK[2 : 2 + size]), Bea=DECK[1])
    for _ in range(size):
        drawn = picture(game)
        rows = drawn.splitlines()
        assert [get_cwidth(row) for row in rows] == [80] * 24
        assert "╔═══════╗" in drawn
        assert game.screen.table.selection in drawn
        in_sight = rows[13].count("╔") + rows[14].count("╭")
        marks = rows[16].replace("›", " ").replace("‹", " ")
        assert (
            in_sight
            + int(marks[:4].strip() or 0 if "‹" in drawn else 0)
            + int(marks[-4:].strip() or 0 if "›" in drawn else 0)
            == size
        )
        game.press("right")


def test_ten_players_are_all_in_sight():
    hands = {f"P{number}": f"b{number}" for number in range(10)}
    drawn = picture(Game(discard="r5", **hands))
    assert all(f"P{number} " in drawn for number in range(1, 10))


@pytest.mark.parametrize("language", [EN, CYRILLIC], ids=["en", "uz-Cyrl"])
@pytest.mark.parametrize("keys", ["c", "escape", "f1 f1 enter end", "/ x"])
def test_every_size_can_be_drawn(language, keys):
    game = Game(language, discard="r5", Ali="r1 y2 wi", Bea="y1", **{"B李小龙李小龙": "b1"})
    game.press(*keys.split())
    for width in (1, 2, 20, 69, 70, 200):
        for height in (1, 2, 20, 21, 23, 30):
            rows = picture(game, width, height).split("\n")
            assert [get_cwidth(row) for row in rows] == [width] * height


def test_the_hand_and_the_latest_words_are_in_dots():
    game = Game(discard="wi", color="red", Ali="r1 g3", Bea="y1")
    game.press("v")
    assert [row.strip() for row in picture(game).splitlines()[20:22]] == [
        "⠺⠊⠀⠗⠒⠀⠗⠼⠁⠀⠛⠼⠉",
        "⠠⠗⠑⠙⠲",
    ]


def test_a_long_hand_pans_to_the_selected_card():
    game = Game(discard="r5", Ali="r1 r2 r3 r4 r6 r7 b9", Bea="y1")
    game.press("end", "c")
    line = last_lines(game.screen, BrailleLine(False, game.session.notice), width=14)[-1]
    assert (line.text, line.text[line.cursor :]) == ("r4 r6 r7 b9", "b9")


def test_without_liblouis_the_hand_is_text_and_the_player_is_told(monkeypatch):
    def missing():
        raise liblouis.NoLiblouisError

    monkeypatch.setattr(liblouis, "_louis", missing)
    game = Game(discard="r5", Ali="r1 g3", Bea="y1")
    assert "r5: r1 g3" in picture(game)
    assert game.heard() == "No braille: liblouis is missing. Run uno-access doctor for the remedy."
