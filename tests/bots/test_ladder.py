import os
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given

from kani import Game, KaniError, Rules
from kani.bots import create, run_arena
from tests.bots.tables import EVEN_HANDS, SPADES_ASKING_THE_ACE, choice, decisions, position
from tests.strategies import any_rules, examples, play_randomly, seeds

PLAIN = ("random", "novice", "club")


@examples(40)
@given(any_rules(), seeds)
def test_a_bot_has_a_legal_answer_whatever_was_done_before(rules, seed):
    bots = [create(name, seed) for name in PLAIN]
    for game in play_randomly(Game(rules, seed), seed):
        view = game.view(game.turn)
        assert all(bot.choose(view) in view.legal_actions for bot in bots)


@pytest.mark.parametrize("name", PLAIN)
def test_a_choice_does_not_depend_on_what_the_bot_was_asked_before(name):
    answers = list(decisions(name, Rules(players=5), seed=3, deals=2))
    Random(0).shuffle(answers)
    bot = create(name, 3)
    assert all(bot.choose(view) is action for view, action in answers)


def test_the_seed_decides_the_random_bots_choice():
    assert len({choice(Game(seed=1), "random", seed) for seed in range(20)}) > 5


def test_another_process_gets_the_same_choices_and_loads_no_heavy_library():
    script = (
        "import sys; from tests.bots.tables import *; "
        f"print([action for name in {PLAIN} for _, action in decisions(name, Rules(), 5)]); "
        "assert not {'numpy', 'numba'} & set(sys.modules)"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    assert printed.decode().strip() == str(
        [action for name in PLAIN for _, action in decisions(name, Rules(), 5)]
    )


@pytest.mark.parametrize("name", PLAIN)
def test_a_seat_off_turn_has_nothing_to_choose(name):
    with pytest.raises(KaniError, match="Seat 1 is not on turn"):
        create(name).choose(position(EVEN_HANDS).view(1))


def test_create_knows_only_the_levels():
    with pytest.raises(KaniError, match="Did you mean club"):
        create("clubs")
    with pytest.raises(KaniError, match="There is no bot"):
        create("os:getcwd")


def test_the_novice_leads_side_cards_with_trumps_still_out():
    game = position(EVEN_HANDS, f"{SPADES_ASKING_THE_ACE}, 5S 3S AS 4S, 2S 6S JS 8S")
    assert choice(game, "novice") == "play AH"


def test_the_novice_sometimes_overtakes_its_partner():
    game = position(EVEN_HANDS, f"{SPADES_ASKING_THE_ACE}, 5S 3S AS 4S, 5C 4C AC 2C, KD 2D")
    assert {choice(game, "novice", seed) for seed in range(20)} == {"play AD", "play 3D"}


@pytest.mark.slow
@pytest.mark.parametrize("players", range(3, 7))
@pytest.mark.parametrize(("upper", "lower", "deals"), [("club", "novice", 100), ("novice", "random", 20)])
def test_each_level_beats_the_one_below(upper, lower, deals, players):
    assert run_arena([upper, lower], Rules(players=players), deals=deals).bots[0].points_a_deal.low > 0


@pytest.mark.slow
@pytest.mark.parametrize("players", range(3, 7))
@pytest.mark.parametrize("preset", ["standard", "icelandic", "amerikaner"])
@pytest.mark.parametrize("name", ["club", "novice"])
def test_their_games_finish(name, preset, players):
    variants = {"jokers": players != 4, "grand": True, "two_first": True, "pass_round": True}
    rules = (
        Rules(players=players, **variants) if preset == "standard" else Rules.preset(preset, players=players)
    )
    assert run_arena([name], rules, games=2).unfinished == 0
