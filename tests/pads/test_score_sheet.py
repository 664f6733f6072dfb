from random import Random

import pytest
from hypothesis import given

from kani import Game, KaniError, Rules, RulesError, ScoreSheet
from tests.strategies import any_rules, examples, play_randomly, seeds


@examples(60)
@given(any_rules(), seeds)
def test_a_sheet_given_only_the_results_follows_the_game(rules, seed):
    random = Random(seed)
    start = [rules.target - random.randint(1, 20) for _ in range(rules.players)]
    game, sheet = Game(rules, seed, start_scores=start), ScoreSheet(rules, start_scores=start)
    for _ in play_randomly(game, seed, deals=8):
        pass
    for deal in game.deals:
        if deal.result:
            assert sheet.winners == ()
            sheet.add(**deal.result._asdict())
        assert sheet.scores == deal.scores
    assert (sheet.scores, sheet.winners) == (game.scores, game.winners)


@pytest.mark.parametrize(
    ("options", "caller", "partner", "bid", "tricks", "scores"),
    [
        ({}, 0, 2, 8, [5, 2, 4, 2], (8, 2, 8, 2)),
        ({}, 0, 2, 10, [5, 2, 4, 2], (-10, 2, -10, 2)),
        ({}, 3, 0, 1, [0, 6, 7, 0], (-1, 6, 7, -1)),
        ({}, 1, None, 9, [0, 13, 0, 0], (0, 9, 0, 0)),
        ({}, 1, None, "kani", [0, 13, 0, 0], (0, 52, 0, 0)),
        ({"kani_penalty": 20}, 1, None, "kani", [1, 12, 0, 0], (1, -20, 0, 0)),
        ({"kani_style": "partner"}, 1, 2, "kani", [0, 9, 4, 0], (0, 52, 52, 0)),
        ({"scoring": "caller-double"}, 0, 2, 8, [5, 2, 4, 2], (16, 2, 8, 2)),
        ({"scoring": "partner-half"}, 0, 2, 9, [4, 3, 4, 2], (-9, 3, -5, 2)),
        ({"players": 3}, 0, 1, 17, [1, 16, 0], (17, 17, 0)),
        ({"players": 3, "kitty_is_trick": False}, 0, 1, 9, [0, 9, 7], (9, 9, 7)),
        ({"players": 5, "pass_round": True}, None, None, None, [4, 0, 3, 2, 1], (-4, 0, -3, -2, -1)),
    ],
)
def test_a_deal_scores_as_the_rules_say(options, caller, partner, bid, tricks, scores):
    sheet = ScoreSheet(Rules(**options))
    assert sheet.add(caller=caller, partner=partner, bid=bid, tricks=tricks) == scores
    assert sheet.scores == scores


@pytest.mark.parametrize(
    ("options", "entry", "cause"),
    [
        ({}, {"tricks": [5, 2, 4, 1]}, "add up to 12, but must add up to 13"),
        ({}, {"tricks": [5, 4, 4]}, "each of the 4 players"),
        ({}, {"tricks": None}, "each of the 4 players"),
        ({}, {"tricks": b"\5\2\4\2"}, "each of the 4 players"),
        ({}, {"tricks": [10, -1, 2, 2]}, "from 0 to 13, not -1"),
        ({}, {"tricks": [5.5, 1.5, 4, 2]}, "whole number"),
        ({}, {"tricks": [6, True, 4, 2]}, "not True"),
        ({}, {"bid": 14}, "from 1 to 13"),
        ({}, {"bid": 0}, "from 1 to 13"),
        ({}, {"bid": True}, "not True"),
        ({}, {"bid": None}, "not None"),
        ({"min_bid": 9}, {}, "from 9 to 13"),
        ({}, {"partner": 0}, "own partner"),
        ({}, {"partner": -1}, "no seat -1"),
        ({}, {"caller": 4}, "no seat 4"),
        ({}, {"caller": "Anna"}, "no seat 'Anna'"),
        ({}, {"bid": "kani"}, "Kani is played alone"),
        ({}, {"caller": None, "partner": None, "bid": None}, "no pass round"),
        ({"pass_round": True}, {"caller": None, "partner": None}, "needs a caller"),
        ({"pass_round": True}, {"caller": None, "bid": None}, "needs a caller"),
        ({"players": 3}, {"tricks": [8, 4, 4]}, "17, with the kitty's"),
        ({"players": 3}, {"tricks": [0, 8, 9]}, "at least one trick"),
        (
            {"players": 3, "pass_round": True},
            {"caller": None, "partner": None, "bid": None, "tricks": [9, 4, 4]},
            "must add up to 16",
        ),
    ],
)
def test_an_impossible_entry_is_refused_with_its_cause_and_changes_nothing(options, entry, cause):
    sheet = ScoreSheet(Rules(**options))
    with pytest.raises(KaniError, match=cause):
        sheet.add(**{"caller": 0, "partner": 2, "bid": 8, "tricks": [5, 2, 4, 2]} | entry)
    assert not any(sheet.scores)


def test_no_deal_follows_the_end():
    sheet = ScoreSheet(Rules(), start_scores=[44, 0, 44, 0])
    sheet.add(caller=0, partner=2, bid=8, tricks=[5, 2, 4, 2])
    with pytest.raises(KaniError, match="game is over"):
        sheet.add(caller=0, partner=2, bid=13, tricks=[5, 2, 4, 2])
    assert (sheet.scores, sheet.winners) == ((52, 2, 52, 2), (0, 2))


def test_a_tie_is_played_on_if_the_rules_say_so():
    sheet = ScoreSheet(Rules(tie="play-on"), start_scores=[44, 0, 44, 0])
    sheet.add(caller=0, partner=2, bid=8, tricks=[5, 2, 4, 2])
    assert sheet.winners == ()
    sheet.add(caller=1, partner=3, bid=7, tricks=[1, 5, 2, 5])
    assert (sheet.scores, sheet.winners) == ((53, 9, 54, 9), (2,))


@pytest.mark.parametrize(
    "arguments", [{"rules": "standard"}, {"names": ["Anna"]}, {"start_scores": [52, 0, 0, 0]}]
)
def test_a_sheet_is_started_as_strictly_as_a_game(arguments):
    with pytest.raises(RulesError):
        ScoreSheet(**arguments)
