from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.policy import FirstActionPolicy

from kani import Card, Game, KaniError, Rules, RulesError
from kani.envs import action_number, encode
from kani.envs.openspiel import OpenSpielBot, game_for
from tests.bots.tables import EVEN_HANDS, SPADES_ASKING_THE_ACE, position
from tests.strategies import played, random_rules


def state_of(deal):
    state = game_for(deal.rules).new_initial_state()
    state.apply_action(55 + deal.dealer)
    for card in (card for hand in deal.dealt for card in hand):
        state.apply_action(card.index)
    for action in deal.actions:
        state.apply_action(action_number(action))
    return state


def searcher(game):
    random = np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, random), 2.0, 4, random_state=random)
    # Its own sampler is seeded by the clock.
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, random.random))
    return bot


@pytest.mark.parametrize("players", range(3, 7))
def test_openspiels_own_simulation_passes_with_serialization(players):
    varied = game_for(random_rules(Random(players), players=players, jokers=players != 4))
    for game in (pyspiel.load_game("python_kani", {"players": players}), varied):
        assert game.num_players() == players
        pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


def test_options_are_parameters_and_are_checked():
    game = pyspiel.load_game("python_kani(players=3,kitty=1,scoring=partner-half,grand=True)")
    assert game.rules == Rules(players=3, kitty=1, scoring="partner-half", grand=True)
    with pytest.raises(RulesError, match="never have jokers"):
        pyspiel.load_game("python_kani", {"jokers": True})


def test_chance_draws_the_dealer_and_then_each_card_once():
    state = pyspiel.load_game("python_kani").new_initial_state()
    assert state.chance_outcomes() == [(55, 0.25), (56, 0.25), (57, 0.25), (58, 0.25)]
    state.apply_action(58)
    state.apply_action(Card.parse("AS").index)
    assert state.chance_outcomes() == [(index, 1 / 51) for index in range(1, 52)]
    with pytest.raises(KaniError, match="not a possible outcome"):
        state.apply_action(Card.parse("AS").index)


def test_returns_are_each_seats_lead_and_tensors_are_the_shared_encoding():
    deal = played(Rules(players=5), seed=2).deals[0]
    state = state_of(deal)
    assert any(deal.scores)
    assert state.returns() == pytest.approx([(5 * total - sum(deal.scores)) / 4 for total in deal.scores])
    assert state.information_state_tensor(3) == state.observation_tensor(3) == encode(deal.view(3)).tolist()


def test_a_resampled_state_looks_the_same_to_its_player_alone():
    state = state_of(position(EVEN_HANDS, f"{SPADES_ASKING_THE_ACE}, 5S").deals[0])
    other = state.resample_from_infostate(1, pyspiel.UniformProbabilitySampler(1, 0.0, 1.0))
    assert other.information_state_string(1) == state.information_state_string(1)
    assert other.information_state_tensor(1) == state.information_state_tensor(1)
    assert other.information_state_string(2) != state.information_state_string(2)
    assert len(other.history()) == len(state.history())


def test_ismcts_plays_a_deal():
    state = state_of(position([], "bid 5", players=6).deals[0])
    bot = searcher(state.get_game())
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert any(state.returns())


def test_a_policy_or_a_bot_of_openspiel_can_sit_at_a_table():
    rules = Rules(players=6)
    game = Game(rules, seed=1, start_scores=[1, 2, 3, 4, 5, 6])
    game.apply("bid 5")
    first, search = (
        OpenSpielBot(FirstActionPolicy(game_for(rules))),
        OpenSpielBot(searcher(game_for(rules)), seed=0),
    )
    while len(game.deals) == 1 and game.turn is not None:
        view = game.view(game.turn)
        action = (first if game.turn else search).choose(view)
        assert not game.turn or action is view.legal_actions[0]
        game.apply(action)
    assert game.deals[0].result
