from collections import Counter
from itertools import cycle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import Round, card
from tests.strategies import tables
from uno_access.bots import LEVELS, LEVELS_AND_RANDOM
from uno_access.bots.easy import RandomBot
from uno_access.engine.chance import Chance
from uno_access.engine.match import Match
from uno_access.engine.moves import Challenge, Draw, Play
from uno_access.engine.rules import PRESETS, Rules
from uno_access.table.bot_seat import BotSeat
from uno_access.table.simulation import play_round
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


def assert_both_loops_play_alike(rules, players, seed):
    """Which also shows that no bot makes a move that is refused."""

    def dealt():
        chance = Chance(seed)
        levels = cycle(chance.shuffled(LEVELS_AND_RANDOM.values()))
        return Match(rules, players, chance), [next(levels)(chance.split()) for _ in range(players)]

    (quick, bots), (slow, twins) = dealt(), dealt()
    play_round(quick, bots)
    table = Table(slow, [BotSeat(bot) for bot in twins])
    table.open()
    while not slow.round.over:
        assert table.tick(0) is not None or slow.round.over
    assert (slow.round.hands, slow.scores) == (quick.round.hands, quick.scores)


@given(tables(), st.integers(0, 2**32))
def test_a_simulated_round_is_the_round_that_a_table_plays_under_any_rules(table, seed):
    assert_both_loops_play_alike(*table, seed)


def test_normal_takes_the_smallest_hand_with_a_seven_and_keeps_a_good_one():
    position = {"rules": "party", "discard": "r5", "Bea": "y1 y2 y3 y4 y5", "Cem": "g1 g2"}
    assert normal_move(Ali="r1 r7 b1 b2 b3 b4", **position) == Play(card("r7"), None, 2)
    assert normal_move(Ali="r7 r1", **position) == Play(card("r1"))


@pytest.mark.parametrize("level", LEVELS_AND_RANDOM)
def test_every_bot_plays_the_bluff_that_it_is_forced_to(level):
    game = Round(rules={"force_play": True}, discard="r5", pile="wi+4", Ali="r1 b2", Bea="y1 y2")
    bot = LEVELS_AND_RANDOM[level](Chance(0))
    game.move("Ali: draw")
    bot.observe([event for event in game.match.take_events() if event.reaches(0)])
    assert bot.move(game.match.view(0)).card == card("wi+4")


def test_the_yardstick_picks_evenly_among_honest_cards_and_colours():
    view = Round(discard="r5", Ali="r1 r1 b5 wi wi+4 g2", Bea="y1").match.view(0)
    bot = RandomBot(Chance(0))
    plays = [bot.move(view) for _ in range(4000)]
    cards = Counter(play.card.code for play in plays)
    assert {code: round(count / 1000) for code, count in cards.items()} == {
        "r1": 2,
        "b5": 1,
        "wi": 1,
    }
    assert all(200 < n < 300 for n in Counter(play.color for play in plays if play.color).values())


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
