from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from kani import Game, IllegalAction, Rules
from kani.bots import create
from kani.envs import action_number, encode
from kani.envs.pettingzoo import env
from tests.strategies import random_rules

# PettingZoo advises against the dictionary with a mask, which its own card games use.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (space for each agent|is not a NumPy array)")


def play_alongside(table, game):
    """Club plays the environment and a game of the same seed; the rewards that each seat collected."""
    club, collected = create("club"), [0.0] * game.rules.players
    for agent in table.agent_iter():
        observation, reward, terminated, truncated, _ = table.last()
        seat = table.possible_agents.index(agent)
        collected[seat] += reward
        if terminated or truncated:
            table.step(None)
            continue
        assert seat == game.turn
        assert np.array_equal(observation["observation"], encode(game.view(seat)))
        game.apply(action := club.choose(game.view(seat)))
        table.step(action_number(action))
    return collected


@pytest.mark.parametrize("players", range(3, 7))
@pytest.mark.parametrize("variants", [False, True])
def test_pettingzoos_own_tests_pass(players, variants):
    switches = {"jokers": players != 4, "grand": True, "two_first": True, "pass_round": True}
    rules = random_rules(Random(players), players=players, **switches) if variants else Rules(players=players)
    api_test(env(rules, whole_game=variants, max_deals=2), num_cycles=50)
    seed_test(lambda: env(rules, whole_game=variants, max_deals=2), num_cycles=30)


@pytest.mark.parametrize("whole_game", [False, True])
def test_the_rewards_add_up_to_each_seats_lead(whole_game):
    rules = Rules(target=20)
    table, game = env(rules, whole_game=whole_game), Game(rules, seed=4)
    table.reset(seed=4)
    collected = play_alongside(table, game)
    assert any(game.scores)
    assert collected == pytest.approx([(4 * total - sum(game.scores)) / 3 for total in game.scores])
    assert bool(game.winners) == whole_game


def test_a_game_of_passes_is_truncated():
    table = env(whole_game=True, max_deals=3)
    table.reset(seed=1)
    for _ in range(12):
        assert not any(table.truncations.values())
        table.step(action_number("pass"))
    assert all(table.truncations.values())
    assert not any(table.terminations.values())


def test_one_seed_settles_every_episode_and_each_is_new():
    def episodes(table):
        return [table.reset(seed=seed) or table.render() for seed in (1, None, None)]

    first = episodes(env(render_mode="ansi"))
    assert first == episodes(env(render_mode="ansi"))
    assert len(set(first)) == 3


@pytest.mark.parametrize("action", [187, 188, -1, 0.5, None, "pass"])
def test_an_illegal_action_changes_nothing(action):
    table = env(render_mode="ansi")
    table.reset(seed=1)
    before = table.render()
    with pytest.raises(IllegalAction):
        table.step(action)
    assert table.render() == before


def test_it_renders_as_text(capsys):
    render_test(env)
    assert "auction: " in capsys.readouterr().out
