"""Pace `step`."""

import pytest

from tests.helpers import EN, UZ, Game
from uno_access.engine.chance import Chance
from uno_access.engine.rules import Rules
from uno_access.session import Activity, Begin, Device
from uno_access.session.commands import Command
from uno_access.session.preferences import UNTIL_A_KEY
from uno_access.table.setup import Setup

STEP = {"pace": "step"}


def stepping(**keys):
    """Past the opening, up to its last line."""
    game = Game(prefers=STEP, **keys)
    while game.screen.lines_waiting > 1:
        game.press("space")
    return game


def test_each_event_waits_for_a_key():
    game = Game(prefers=STEP, discard="r5", turn="Bea", Ali="r1 g2", Bea="r2 b3 b4")
    assert game.opening == "You play against Bea. First to 500 wins."
    for key, line in zip(
        ("enter", "space", "right"),
        ("Round 1.", "Your hand: red 1; green 2.", "Red 5 on top."),
        strict=True,
    ):
        assert game.wait(600) == ""
        assert game.press(key) == game.screen.message == line
    assert game.wait(600) == game.press("enter") == ""
    assert game.wait(0) == "Bea plays red 2."
    assert game.press("enter") == "Your turn."


@pytest.mark.parametrize("key", ["enter", "space"])
def test_one_key_too_many_shows_the_hand_and_makes_no_move(key):
    game = stepping(discard="r5", Ali="r1 g2 g3", Bea="b3 b4")
    assert game.screen.message == "Your turn."
    assert game.press(key) == "red 1, fits, 1 of 3"
    assert (game.view.counts, game.screen.message) == ((3, 2), None)


def test_the_keys_that_a_prompt_names_work_at_once():
    game = stepping(discard="r5", pile="r9", Ali="g2 g3", Bea="b3 b4")
    assert game.screen.message == "Your turn to draw."
    assert game.press("space") == "You draw red 9."
    assert game.press("space") == "Enter plays it, P passes."
    assert game.press("enter") == "Played."


def test_a_question_is_answered_before_the_lines_that_wait_and_loses_none():
    game = Game(prefers=STEP, discard="r5", Ali="r1 g2", Bea="b3")
    assert game.press("e") == "Bea 1, you 2."
    assert game.press("escape") == "Paused. Back to the game, 1 of 5"
    assert game.press("enter") == "Round 1."


def test_a_first_wild_asks_its_colour_after_the_deal_has_been_read():
    game = stepping(pile="wi", Ali="r1 g2", Bea="b3")
    assert game.screen.message == "Pick a colour."
    assert game.press("g") == "You pick green."


def test_the_reaction_time_starts_after_the_last_line():
    game = stepping(discard="r5", Ali="r1 b2", Bea="r2 r3 r4")
    game.press("tab", "enter")
    assert game.wait(600) == ""
    assert game.press("enter") == "You have one card."
    assert game.wait(600) == ""
    game.press("enter")
    assert game.wait(2.99) == ""
    assert game.press("u") == "You call UNO!"


def test_enter_does_not_start_the_reaction_time_again():
    game = stepping(discard="r5", Ali="r1 b2", Bea="r2 r3 r4")
    game.press("tab", "enter", "enter", "enter")
    assert (game.wait(2), game.press("enter")) == ("", "blue 2, 1 of 1")
    assert game.wait(0, speaking=True) == ""
    assert game.wait(1.1).startswith("Bea ")


def test_an_endless_reaction_time_ends_only_at_its_own_prompt():
    game = stepping(discard="r5", Ali="r1 b2", Bea="r2 r3 r4")
    game.prefer(reaction_time=UNTIL_A_KEY)
    assert game.press("tab", "enter", "enter") == "You have one card."
    assert game.press("enter") == "Enter goes on."
    assert game.press("e") == "Bea 3, you 1."
    assert game.press("enter") == "Enter goes on."
    assert game.wait(600) == game.press("enter") == ""
    assert game.wait(0).startswith("Bea ")


def test_a_move_never_overtakes_the_lines_before_it():
    game = stepping(discard="r5", Ali="r1 b2", Bea="r2 r3 r4")
    assert game.press("tab", "enter", "u") == "You have one card."
    assert game.press("enter") == "You call UNO!"


def test_a_notice_returns_after_help_in_the_main_menu():
    begin = Begin(Activity.MENU, greets=True, notices=("Your settings file was damaged.",))
    game = Game(prefers=STEP, begin=begin)
    game.press("f1")
    assert game.press("enter").endswith("Your settings file was damaged.")


def test_a_long_line_comes_in_parts_where_it_cannot_be_panned():
    game = Game(prefers=STEP, menu=True, device=Device(line_width=17))
    assert game.press("enter") == "You play against Nur, Bek and Ali. First to 500 wins."
    assert game.screen.message == "You play against"
    assert (game.press("enter"), game.screen.message) == ("", "Nur, Bek and Ali.")


def test_leaving_the_pace_releases_what_waited():
    game = Game(prefers=STEP, discard="r5", Ali="r1 g2", Bea="b3")
    game.press("escape")
    game.choose("Settings", "Pace", "fast")
    assert game.press("escape", "escape").endswith("Red 5 on top. Your turn.")


@pytest.mark.parametrize("reaction", [3, "key"])
@pytest.mark.parametrize("language", [EN, UZ], ids=["en", "uz"])
def test_any_keys_get_through_a_match_and_none_is_silent(language, reaction):
    chance = Chance(1)
    keys = [key for command in Command for key in command.keys if key not in ("q", "k", "escape")]
    keys += ["tab", "enter", "space", "enter"] * 8
    prefers = {**STEP, "reaction_time": reaction}
    game = Game(language, setup=Setup(Rules(target=100), bots=2), prefers=prefers)
    for _ in range(20_000):
        assert game.press(chance.pick(keys)) or game.wait(0)
        if game.screen.menu and not game.screen.menu.selected.color:
            game.press("escape")
        game.wait()
        if game.view.match_winners:
            return
    raise AssertionError("the match never ended")
