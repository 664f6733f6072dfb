from random import Random

import pytest

from kani import Phase, Rules
from kani.bots import run_arena
from kani.core.tricks import Play, winning_play
from tests.bots.tables import EVEN_HANDS, SPADES_ASKING_THE_ACE, choice, decisions, position
from tests.strategies import random_rules

STRONG = "AS KS QS JS 9S 5S AH KH 2H AD 4D 8C 3C"
WEAK = "JS 7S 4S 9H 6H 3H 8D 5D 2D 9C 7C 4C 2C"
SOLID = "AS KS QS JS TS 9S 8S AH KH QH AD KD AC"
PARTNER_HAS_NO_HEARTS = (
    "KS QS JS 9S 5S AH 7H 2H KD 4D AC 8C 3C",
    "8S 3S KH JH 8H 4H QH 9H 7D 2D JC 6C 2C",
    "AS 7S 2S QD 9D 6D AD JD 8D 3D QC 9C 5C",
)
ALL_PASS = "pass, pass, pass, pass"


def test_it_bids_high_on_a_strong_hand_and_passes_a_weak_one():
    assert choice(position([STRONG])) in ("bid 10", "bid 11")
    assert choice(position(["", WEAK], "bid 8")) == "pass"


def test_it_outbids_only_as_far_as_its_tricks_reach():
    assert choice(position(["", STRONG], "bid 9")) in ("bid 10", "bid 11")
    assert choice(position(["", STRONG], "bid 12")) == "pass"


def test_it_asks_for_a_redeal_without_a_face_card_or_an_ace():
    assert choice(position([WEAK.replace("JS", "TS")])) == "redeal"
    assert choice(position([WEAK.replace("JS", "AS")])) != "redeal"


def test_it_bids_kani_on_a_hand_that_cannot_lose_and_makes_it():
    game = position([SOLID])
    while game.turn is not None:
        game.apply(choice(game))
    assert game.scores == (52, 0, 0, 0)


def test_it_does_not_bid_kani_with_a_loser_or_for_too_few_points():
    assert choice(position([SOLID.replace("AC", "2C")])) != "kani"
    assert choice(position([SOLID], kani_points=5)).startswith("bid")


def test_it_counts_the_called_card_when_kani_has_a_partner():
    hand = SOLID.replace("AS", "7S")
    assert choice(position([hand], kani_style="partner")) == "kani"
    assert choice(position([hand])) != "kani"


def test_it_makes_its_long_suit_trumps_calls_the_highest_missing_and_leads_low():
    game = position(["AS 2S AH KH 9H 7H 5H 3H KD 4D AC 8C 3C"], "bid 8, pass, pass, pass", grand=True)
    for expected in ("trump H", "call QH", "play 3H"):
        assert choice(game) == expected
        game.apply(expected)


def test_it_plays_grand_with_high_cards_and_no_long_suit():
    game = position(["AS KS QS AH KH QH AD KD JD AC KC QC 2C"], "bid 11, pass, pass, pass", grand=True)
    assert choice(game) == "trump none"
    game.apply("trump none")
    assert choice(game) in ("call QD", "call JC")


def test_it_discards_a_short_suit_and_keeps_trumps_and_aces():
    game = position(["AS KS 9S 5S 2S AH 4H 3H QD 7D"], "bid 7, pass, pass, pass, pass", "AC 3S", players=5)
    game.apply(choice(game))
    game.apply(choice(game))
    assert set(map(str, game.view(0).discards)) == {"QD", "7D"}


def test_it_draws_trumps_and_stops_when_the_opponents_have_none():
    opening = f"{SPADES_ASKING_THE_ACE}, 5S 3S AS 4S"
    assert choice(position(EVEN_HANDS, opening)) == "play 2S"
    assert choice(position(EVEN_HANDS, f"{opening}, 2S 6S JS 8S")) == "play KS"
    assert choice(position(EVEN_HANDS, f"{opening}, 2S 6S JS 8S, KS 2C 7S TS")) in ("play AH", "play AC")


def test_it_remembers_that_the_ace_has_gone():
    played = f"{SPADES_ASKING_THE_ACE}, 5S 3S AS 4S, AD 5D 4D 2D, 2S 6S JS 8S, KS 2C 7S TS"
    played += ", AH 4H 5H 3H, AC 6C 5C 4C"
    assert choice(position(EVEN_HANDS, played)) == "play KD"


def test_it_does_not_lead_a_winner_into_a_known_void():
    played = f"{SPADES_ASKING_THE_ACE}, 5S 3S AS 4S, 5C 4C AC 2C, AH 4H 3D 3H, 3C JC 9C 7C"
    assert choice(position(PARTNER_HAS_NO_HEARTS, played)) != "play KH"


def test_it_does_not_trump_its_partners_winner_but_trumps_an_opponents():
    played = f"{SPADES_ASKING_THE_ACE}, 5S 3S AS 4S, 5C 4C AC 2C"
    assert choice(position(PARTNER_HAS_NO_HEARTS, f"{played}, AH 4H"))[-1] != "S"
    assert choice(position(PARTNER_HAS_NO_HEARTS, f"{played}, 2H KH")) == "play 2S"


def test_it_does_not_overtake_its_partner():
    assert (
        choice(position(EVEN_HANDS, f"{SPADES_ASKING_THE_ACE}, 5S 3S AS 4S, 5C 4C AC 2C, KD 2D")) == "play 3D"
    )


def test_last_to_play_it_wins_as_cheaply_as_it_can():
    assert choice(position(EVEN_HANDS, f"{SPADES_ASKING_THE_ACE}, 5S 3S AS 4S, 9H 3H 2H")) == "play JH"


def test_it_wastes_no_high_trump_under_the_called_ace():
    game = position(["QS JS 9S 5S 4S", "KS 3S", "AS"], f"{SPADES_ASKING_THE_ACE}, 4S")
    assert choice(game) != "play KS"


def test_it_leads_a_two_to_win_but_not_to_the_called_card():
    game = position(["KS QS JS 9S 2S AH 7H 3H KD 4D AC 8C 3C"], SPADES_ASKING_THE_ACE, two_first=True)
    assert choice(game) == "play 9S"
    played = f"{SPADES_ASKING_THE_ACE}, 5S 3S AS 4S, 5H 3H 7H KH"
    assert choice(position(EVEN_HANDS, played, two_first=True)) in ("play 2D", "play 2C")


def test_it_leads_a_joker():
    hand = "X1 KS QS JS TS 9S 8S 3H 4H 5D 6C"
    assert choice(position([hand], "kani, trump S", players=5, jokers=True)) == "play X1"


def test_in_a_pass_round_it_leads_low_and_ducks_with_its_highest_loser():
    assert choice(position(EVEN_HANDS, ALL_PASS, pass_round=True)) == "play 2H"
    assert choice(position(EVEN_HANDS, ALL_PASS, pass_round=True, two_first=True)) != "play 2H"
    assert choice(position(EVEN_HANDS, f"{ALL_PASS}, KD", pass_round=True)) == "play QD"
    assert choice(position(PARTNER_HAS_NO_HEARTS, f"{ALL_PASS}, 2H 4H", pass_round=True)) in (
        "play AS",
        "play AD",
    )


def test_last_to_play_it_never_takes_a_trick_from_its_partner_unless_it_must():
    chances = 0
    for seed in range(60):
        rules = random_rules(Random(seed), min_bid=1)
        for view, action in decisions("club", rules, seed):
            if view.phase is not Phase.PLAY or len(view.trick) < rules.players - 1:
                continue
            if {view.seat, winning_play(view.trick, view.trump, rules).seat} == {view.caller, view.partner}:
                takes = {
                    each: winning_play((*view.trick, Play(view.seat, each.card)), view.trump, rules).seat
                    == view.seat
                    for each in view.legal_actions
                }
                chances += len(set(takes.values())) == 2
                assert all(takes.values()) or not takes[action]
    assert chances > 10


@pytest.mark.slow
@pytest.mark.parametrize("players", range(3, 7))
def test_among_themselves_they_make_most_contracts(players):
    club = run_arena(["club"], Rules(players=players), deals=250).bots[0]
    assert 0.65 <= club.contracts_made / club.contracts <= 0.85


def test_it_plays_kani_in_grand_when_only_a_trump_could_beat_it():
    game = position(["AS KS QS AH KH QH AD KD QD AC KC QC JC"], grand=True)
    for expected in ("kani", "trump none"):
        assert choice(game) == expected
        game.apply(expected)
