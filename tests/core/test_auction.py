import pytest

from kani import Phase
from tests.core.deals import choices, dealt, do, legal, refusal

NO_FACES = "AS 9S 8S 7S 9H 8H 7H 9D 8D 7D 9C 8C 7C"
NO_FACES_OR_ACES = NO_FACES.replace("AS", "TS")


def test_the_auction_opens_on_the_dealers_left_with_any_bid():
    game = dealt("KS")
    assert (game.view(0).dealer, game.turn) == (3, 0)
    assert choices(game) == "pass 1 2 3 4 5 6 7 8 9 10 11 12 13 kani"


def test_a_bid_must_be_higher_than_the_last():
    game = dealt("", "KS", then="bid 10")
    assert choices(game) == "pass 11 12 13 kani"
    for number in (0, 10, 14, 99):
        assert refusal(game, f"bid {number}") == "You must bid from 11 to 13, bid Kani or pass."


def test_min_bid_is_the_lowest_opening():
    assert choices(dealt("KS", min_bid=11)) == "pass 11 12 13 kani"


def test_only_kani_beats_the_highest_number():
    game = dealt("", "KS", then="bid 13")
    assert legal(game) == ["pass", "kani"]
    assert refusal(game, "bid 14") == "Only Kani beats a bid of 13."


def test_a_pass_is_final_while_the_others_go_round():
    game = dealt(then="pass, bid 5, pass, bid 6")
    assert game.turn == 1
    assert do(game, "bid 7").turn == 3
    view = do(game, "pass").view(0)
    assert (view.phase, view.caller, view.bid, view.turn) == (Phase.TRUMP, 1, 7, 1)


def test_kani_ends_the_auction_at_once():
    view = dealt(then="bid 5, kani").view(0)
    assert (view.phase, view.caller, view.bid, view.tricks_needed) == (Phase.TRUMP, 1, "kani", 13)


def test_the_last_player_may_still_bid_when_all_before_passed():
    game = dealt(then="pass, pass, pass")
    assert game.turn == 3
    assert do(game, "bid 1").view(0).phase is Phase.TRUMP


def test_if_all_pass_the_same_dealer_deals_again():
    game = dealt(then="pass, pass, pass, pass")
    assert game.deals[0].thrown_in
    assert (len(game.deals), game.view(0).dealer, game.turn, game.scores) == (2, 3, 0, (0, 0, 0, 0))


@pytest.mark.parametrize(
    ("hand", "option", "reason"),
    [
        (NO_FACES.replace("AS", "JS"), "no-faces", "only if you hold no king, queen or jack"),
        (NO_FACES, "no-faces-or-aces", "only if you hold no ace, king, queen or jack"),
        (NO_FACES_OR_ACES, "never", "These rules have no redeal"),
    ],
)
def test_which_hands_may_not_ask_for_a_redeal(hand, option, reason):
    assert reason in refusal(dealt(hand, redeal=option), "redeal")


@pytest.mark.parametrize(("hand", "option"), [(NO_FACES, "no-faces"), (NO_FACES_OR_ACES, "no-faces-or-aces")])
def test_a_redeal_throws_the_deal_in_even_after_a_number_bid(hand, option):
    game = dealt("", hand, redeal=option, then="bid 9, redeal")
    assert game.deals[0].thrown_in
    assert (game.view(0).dealer, game.scores) == (3, (0, 0, 0, 0))


def test_a_redeal_is_for_the_first_turn_only():
    game = dealt(NO_FACES, then="bid 5, bid 6, pass, pass")
    assert refusal(game, "redeal") == "You can ask for a redeal only on your first turn."


def test_an_earlier_kani_takes_the_redeal_away():
    assert dealt("", NO_FACES, then="kani").view(1).legal_actions == ()


def test_a_joker_is_not_a_face_card():
    assert "redeal" in legal(dealt("X1 X2 2S 3S 2H 3H 2D 3D 2C", players=6, jokers=True))
