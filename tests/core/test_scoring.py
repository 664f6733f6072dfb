import pytest

from kani import Rules
from kani.core.outcome import headline, why_scored, why_thrown_in
from kani.core.scoring import Result, points
from tests.core.deals import ONE_SUIT_EACH, TWOS_SWAPPED, dealt, do, play_out, refusal

ALL_THIRTEEN = "bid 8, pass, pass, pass, trump S, call 2S"
"""With `TWOS_SWAPPED`, seats 0 and 2 take every trick."""
NAMES = "ABCD"


@pytest.mark.parametrize(
    ("scoring", "tricks", "expected"),
    [
        ("equal", (6, 3, 3, 1), (9, 3, 9, 1)),
        ("equal", (9, 1, 3, 0), (9, 1, 9, 0)),
        ("equal", (5, 3, 3, 2), (-9, 3, -9, 2)),
        ("caller-double", (6, 3, 3, 1), (18, 3, 9, 1)),
        ("caller-double", (5, 3, 3, 2), (-18, 3, -9, 2)),
        ("partner-half", (6, 3, 3, 1), (9, 3, 5, 1)),
        ("partner-half", (5, 3, 3, 2), (-9, 3, -5, 2)),
    ],
)
def test_a_bid_of_nine_by_seat_0_with_seat_2(scoring, tricks, expected):
    assert points(Result(0, 2, 9, tricks), Rules(scoring=scoring)) == expected


@pytest.mark.parametrize(
    ("options", "partner", "tricks", "expected"),
    [
        ({}, None, (13, 0, 0, 0), (52, 0, 0, 0)),
        ({}, None, (12, 0, 1, 0), (-52, 0, 1, 0)),
        ({"scoring": "caller-double"}, None, (13, 0, 0, 0), (52, 0, 0, 0)),
        ({"kani_points": 30}, None, (12, 1, 0, 0), (-30, 1, 0, 0)),
        ({"kani_penalty": 0}, None, (12, 1, 0, 0), (0, 1, 0, 0)),
        ({"kani_penalty": 10}, None, (13, 0, 0, 0), (52, 0, 0, 0)),
        ({}, 2, (9, 0, 4, 0), (52, 0, 52, 0)),
        ({}, 2, (9, 1, 3, 0), (-52, 1, -52, 0)),
        ({"scoring": "caller-double", "kani_points": 25}, 2, (9, 0, 4, 0), (25, 0, 13, 0)),
        ({"scoring": "partner-half", "kani_penalty": 15}, 2, (9, 1, 3, 0), (-15, 1, -8, 0)),
    ],
)
def test_kani_by_seat_0(options, partner, tricks, expected):
    rules = Rules(kani_style="partner" if partner else "solo", **options)
    assert points(Result(0, partner, "kani", tricks), rules) == expected


def test_every_card_is_played_before_the_score_and_then_the_deal_moves_left():
    game = play_out(dealt(*TWOS_SWAPPED, then=ALL_THIRTEEN))
    assert len(game.deals[0].tricks) == 13
    assert (game.scores, game.view(0).dealer, game.turn) == ((8, 0, 8, 0), 0, 1)


def test_totals_go_below_zero():
    game = dealt(*TWOS_SWAPPED, then="kani, trump S, play 2D")
    # Seat 2 wins with the ace of diamonds and leads its spade, and seat 0 has only trumps left.
    assert play_out(game).scores == (-52, 0, 1, 0)


@pytest.mark.parametrize(("counts", "total"), [(True, 13), (False, 12)])
def test_the_kitty_counts_towards_the_bid(counts, total):
    hands = [hand.rsplit(" ", 1)[0] for hand in ONE_SUIT_EACH]
    game = dealt(*hands, aside="2S 2H 2D 2C", kitty_is_trick=counts, kitty=4)
    do(game, f"bid {total}, pass, pass, pass, discard 2S, discard 2H, discard 2D, discard 2C, trump S")
    assert play_out(game).deals[0].tricks_won == (total, 0, 0, 0)
    assert game.scores == (total, 0, 0, 0)


def test_a_pass_round_has_no_trumps_and_costs_a_point_a_trick():
    game = dealt(*ONE_SUIT_EACH, pass_round=True, then="pass, pass, pass, pass")
    assert (game.turn, game.view(0).trump, game.view(0).caller) == (0, None, None)
    assert (play_out(game).scores, game.view(0).dealer) == ((-13, 0, 0, 0), 0)


def test_in_a_pass_round_the_kitty_is_unseen_and_counts_for_nobody():
    game = dealt(players=5, pass_round=True, then="pass, pass, pass, pass, pass")
    assert all(game.view(seat).kitty == () for seat in range(5))
    assert sum(play_out(game).scores) == -10


@pytest.mark.parametrize(
    ("start_scores", "options", "winners"),
    [
        ([43, 0, 0, 0], {}, ()),
        ([44, 0, 0, 0], {}, (0,)),
        ([44, 51, 45, 0], {}, (2,)),
        ([44, 0, 44, 0], {}, (0, 2)),
        ([44, 0, 44, 0], {"tie": "play-on"}, ()),
        ([45, 0, 44, 0], {"tie": "play-on"}, (0,)),
        ([0, 0, 1, 0], {"target": 9}, (2,)),
    ],
)
def test_who_has_won_once_seats_0_and_2_gain_eight(start_scores, options, winners):
    game = dealt(*TWOS_SWAPPED, start_scores=start_scores, then=ALL_THIRTEEN, **options)
    assert game.winners == ()
    assert play_out(game).winners == winners
    assert (game.turn is None) == bool(winners)


def test_nothing_can_be_done_once_the_game_is_over():
    game = play_out(dealt(*ONE_SUIT_EACH, then="kani, trump S"))
    assert (game.scores, game.legal_actions(), len(game.deals)) == ((52, 0, 0, 0), (), 1)
    assert refusal(game, "pass") == "The game is over."


def test_a_result_says_who_got_what_and_why():
    result = Result(0, 2, 9, (5, 1, 3, 4))
    assert str(headline(result, NAMES)) == "A and C bid 9 and went down, with 8 tricks."
    assert [str(why_scored(result, seat)) for seat in range(4)] == [
        "caller, failed 9",
        "took 1 trick",
        "partner, failed 9",
        "took 4 tricks",
    ]
    assert "Everyone passed" in str(why_thrown_in(dealt(then="pass, pass, pass, pass").deals[0], NAMES))
