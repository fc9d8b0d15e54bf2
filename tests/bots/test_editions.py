import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.bots.test_bots import assert_both_loops_play_alike
from tests.bots.test_hard import Seated
from tests.effort import trials
from tests.helpers import Round
from tests.strategies import tables
from uno_access.bots import LEVELS_AND_RANDOM
from uno_access.bots.easy import RandomBot
from uno_access.bots.hard import HardBot
from uno_access.bots.normal import NormalBot
from uno_access.engine.cards import TwoSided
from uno_access.engine.chance import Chance
from uno_access.engine.editions import EDITIONS
from uno_access.engine.events import Played
from uno_access.engine.match import Match
from uno_access.engine.moves import Draw, NameColor
from uno_access.engine.options import Scoring
from uno_access.engine.rules import PRESETS, Rules
from uno_access.table.bot_seat import BotSeat
from uno_access.table.simulation import play_batch, play_round
from uno_access.table.table import Table

THINKERS = ["normal", "hard"]


@pytest.mark.parametrize("edition", EDITIONS)
@settings(max_examples=trials(15))
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_a_simulated_round_is_the_round_that_a_table_plays(edition, data, seed):
    assert_both_loops_play_alike(*data.draw(tables(EDITIONS[edition])), seed)


def test_both_loops_agree_when_two_players_hold_the_twin():
    rules = Rules.of(EDITIONS["no-mercy"], jump_in=True)
    for seed in range(6):
        assert_both_loops_play_alike(rules, 6, seed)


def move_of(level, *moves, seat=0, **position):
    game, bot = Round(**position), LEVELS_AND_RANDOM[level](Chance(0))
    game.move(*moves)
    bot.observe([event for event in game.match.take_events() if event.reaches(seat)])
    return bot.move(game.match.view(seat))


def numbers(colors, count):
    return " ".join([f"{color}{n}" for color in colors for n in 2 * "12345689"][:count])


def test_a_catch_that_ends_a_simulated_round_scores_it_once():
    class Forgetful(RandomBot):
        FORGETS_UNO = 1

    rules = {"edition": "no-mercy", "uno_penalty": 30}
    match = Round(rules=rules, discard="r5", Ali="r1 b2", Bea="y1 y2").match
    play_round(match, [Forgetful(Chance(0)), HardBot(Chance(0))])
    assert match.scores == (0, 250)


def test_a_simulation_tells_no_back_of_a_card_that_is_played():
    match = Match(PRESETS["flip"], 2, Chance(0))
    play_round(match, [RandomBot(Chance(0)), RandomBot(Chance(1))])
    played = [event.card for event in match.take_events() if isinstance(event, Played)]
    assert played
    assert not any(isinstance(card, TwoSided) for card in played)


@pytest.mark.parametrize("edition", ["flip", "no-mercy", "attack"])
def test_hard_beats_the_yardstick(edition):
    tally = play_batch(PRESETS[edition], [HardBot, RandomBot], 0, range(150))
    assert tally.wins[0] > 87  # Two standard deviations above even.


@pytest.mark.parametrize("level", THINKERS)
def test_for_roulette_it_names_the_colour_that_is_likeliest_to_come(level):
    hands = {"Ali": "wiro r1 r2", "Bea": "r3 r4 y1 y2 b1 b2 b3"}
    move = move_of(level, "Ali: play wiro", seat=1, rules="no-mercy", discard="r5", **hands)
    assert move == NameColor("green")


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize("rules", ["no-mercy", "attack"])
def test_it_discards_all_of_a_long_colour(level, rules):
    move = move_of(level, rules=rules, discard="r5", Ali="r1 r2 r3 rda b4", Bea="y1 y2 y3")
    assert move.card.code == "rda"


@pytest.mark.parametrize("level", THINKERS)
def test_it_does_not_hit_itself_with_a_reverse_draw_four(level):
    position = {"rules": "no-mercy", "discard": "r5", "Ali": "wirv+4 b1 b2", "Bea": "y1"}
    assert move_of(level, **position) == Draw()
    assert move_of(level, **position, Cem="g1").card.code == "wirv+4"


def test_normal_stacks_the_least_that_will_do():
    hands = {"Ali": "r+2 r1 r2 r3", "Bea": "wi+10 wi+6 b1"}
    move = move_of("normal", "Ali: play r+2", seat=1, rules="no-mercy", discard="r5", **hands)
    assert move.card.code == "wi+6"


def test_normal_attacks_with_the_launcher():
    move = move_of("normal", rules="attack", discard="r5", Ali="rh2 b5 b1 b2", Bea="y1", Cem="g1")
    assert move.card.code == "rh2"


@pytest.mark.parametrize("level", THINKERS)
def test_it_does_not_flip_up_the_wilds_that_it_sees_on_a_rival(level):
    move = move_of(
        level,
        rules="flip",
        rest="none",
        discard="r5/p5",
        Ali="rfl/p1 r1/p2 b2/p3",
        Bea="y1/wi y2/widc",
    )
    assert move.card.code == "r1"


def test_hard_knows_the_hand_whose_backs_it_saw():
    hands = {"Ali": "rfl/p1 r1/p2 b2/p3", "Bea": "y1/t1 y2/t2"}
    ali = Seated(rules="flip", rest="none", discard="r5/p5", **hands).after()
    ali.after("Ali: play rfl")
    assert (ali.chance_that_bea_holds("teal"), ali.chance_that_bea_holds("pink")) == (1, 0)


def test_hard_can_start_on_the_dark_side():
    hands = {"Ali": "r1/p1 r2/t2", "Bea": "y1/t1 y2/o2"}
    move = move_of("hard", rules="flip", rest="none", side="dark", discard="r5/p5", **hands)
    assert move.card.code == "p1"


def test_hard_remembers_the_cards_that_roulette_showed():
    hands = {"Ali": "wiro r1 r2", "Bea": "y1 y2"}
    ali = Seated(rules="no-mercy", discard="r5", pile="g1 b1", **hands)
    assert ali.after("Ali: play wiro", "Bea: color blue").chance_that_bea_holds("green") == 1


def test_hard_knows_that_discard_all_leaves_none_of_its_colour():
    ali = Seated(rules="attack", discard="r5", Ali="r1 b1 b2", Bea="rda r2 r3 y1 y2")
    assert ali.after("Ali: play r1", "Bea: play rda").chance_that_bea_holds("red") == 0
    assert ali.unseen("r2") == 1


def test_hard_reads_a_press_as_a_lack_of_the_colour():
    ali = Seated(rules="attack", launcher=[0], discard="r5", Ali="r1 b1 b2", Bea="y1 y2 y3")
    assert ali.after("Ali: play r1", "Bea: draw").chance_that_bea_holds("red") < 0.1


def test_hard_counts_only_the_cards_of_the_level():
    ali = Seated(rules={"edition": "junior", "level": 1}, discard="r5", Ali="r1 b1", Bea="y1")
    assert sum(ali.memory.unseen) == 36 - 3


def test_hard_stacks_rather_than_be_put_out():
    hands = {"Ali": "r+2 r1 r2 r3", "Bea": numbers("gb", 22) + " wi+10"}
    move = move_of("hard", "Ali: play r+2", seat=1, rules="no-mercy", discard="r5", **hands)
    assert move.card.code == "wi+10"


def test_bots_finish_a_match_in_which_players_are_put_out():
    rules = Rules.of(EDITIONS["no-mercy"], scoring=Scoring.ELIMINATION, target=300)
    match = Match(rules, 4, Chance(0))
    table = Table(match, [BotSeat(bot(Chance(1))) for bot in 2 * (NormalBot, HardBot)])
    table.open()
    while table.tick(0) is not None:
        pass
    assert len(match.winners) == 1
