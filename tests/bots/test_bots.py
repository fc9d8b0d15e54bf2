import pytest

from tests.helpers import Round, card
from uno_access.bots import LEVELS
from uno_access.engine.chance import Chance
from uno_access.engine.match import Match
from uno_access.engine.moves import Challenge, Draw, Play
from uno_access.engine.rules import PRESETS, Rules
from uno_access.table.bot_seat import BotSeat
from uno_access.table.table import Table


def play_out(rules, levels, seed):
    chance = Chance(seed)
    match = Match(rules, len(levels), chance)
    table = Table(match, [BotSeat(LEVELS[level](chance.split())) for level in levels])
    table.open()
    while table.tick(0) is not None:
        pass
    return match


def normal_move(**position):
    return LEVELS["normal"](Chance(0)).move(Round(**position).match.view(0))


@pytest.mark.parametrize("challenge", ["official", "strict", "enforced", "off"])
@pytest.mark.parametrize("scoring", ["highest", "lowest", "elimination", "none"])
def test_bots_finish_a_match_under_any_rules(challenge, scoring):
    options = {"challenge": challenge, "scoring": scoring, "target": 150}
    rules = Round(rules=options, Ali="r1", Bea="r2").match.rules
    assert len(play_out(rules, ["easy", "normal"] * 2, seed=1).winners) == 1


def test_normal_beats_easy():
    winners = [play_out(PRESETS["quick"], ["normal", "easy"], seed).winners for seed in range(400)]
    assert winners.count((0,)) > 232  # More than three standard deviations above even.


def test_a_seed_gives_the_same_match():
    first, second = (play_out(Rules(target=100), ["normal", "easy"], seed=3) for _ in range(2))
    assert first.view(0) == second.view(0)


def test_normal_keeps_its_wild_and_plays_its_long_colour():
    assert normal_move(discard="r5", Ali="wi r1 b5 b1 b2", Bea="y1 y2 y3") == Play(card("b5"))


def test_normal_names_the_colour_it_holds_most():
    assert normal_move(discard="r5", Ali="wi g1 b1 b2", Bea="y1 y2 y3").color == "blue"


def test_normal_attacks_a_player_who_is_nearly_out():
    move = normal_move(discard="r5", Ali="r+2 b5 b1 b2", Bea="y1", Cem="y2 y3 y4")
    assert move == Play(card("r+2"))


@pytest.mark.parametrize(("rules", "answer"), [("uzbek", Challenge()), ("official", Draw())])
def test_normal_challenges_a_small_hand_only_when_that_is_free(rules, answer):
    game = Round(rules=rules, discard="r5", Ali="wi+4 b1 b2", Bea="y1 y2")
    game.move("Ali: play wi+4 blue")
    assert LEVELS["normal"](Chance(0)).move(game.match.view(1)) == answer
