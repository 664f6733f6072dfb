import pytest

from kani import Card, Phase
from kani.core.cards import parse_cards
from tests.core.deals import ONE_SUIT_EACH, TWOS_SWAPPED, choices, dealt, do, legal, refusal, whole

TEN_CARDS = "KS QS 9S 5S 2S AH 7H 2H KD 4D"
THIRTEEN = "KS QS JS 9S 8S 7S 6S 5S AH KH 7H KD 4D"
WON = "bid 8, pass, pass, pass"


def with_kitty(then="", **options):
    return do(dealt(TEN_CARDS, aside="AS 3C", players=5, then=f"{WON}, pass", **options), then)


def test_the_caller_takes_the_kitty_and_may_discard_any_card():
    game = with_kitty()
    assert choices(game) == "AS KS QS 9S 5S 2S AH 7H 2H KD 4D 3C"
    assert refusal(game, "discard 2C") == "You do not hold that card (two of clubs)."
    assert do(game, "discard AS").view(0).phase is Phase.DISCARD
    assert do(game, "discard 3C").view(0).hand == parse_cards(TEN_CARDS)


@pytest.mark.parametrize(("counts", "tricks"), [(True, 1), (False, 0)])
def test_the_discards_are_the_callers_first_trick_unless_the_kitty_is_none(counts, tricks):
    game = with_kitty("discard 3C, discard 4D", kitty_is_trick=counts)
    assert game.view(1).tricks_won == (tricks, 0, 0, 0, 0)


def test_trumps_are_a_suit_that_the_caller_still_holds():
    game = with_kitty("discard 3C, discard 4D")
    assert choices(game) == "S H D"
    assert refusal(game, "trump C") == "You hold no clubs: name a suit that you hold."
    assert refusal(game, "trump none") == "These rules have no Grand: name a suit that you hold."


def test_the_called_card_is_a_trump_neither_held_nor_discarded():
    game = with_kitty("discard AS, discard 3C, trump S")
    assert choices(game) == "JS TS 8S 7S 6S 4S 3S"
    for card in ("AS", "KS"):
        assert refusal(game, f"call {card}") == "You must call a card that you neither hold nor discarded."
    assert refusal(game, "call AD") == "You must call a trump: spades."
    assert refusal(game, "call X1") == "A joker cannot be called."


def test_call_highest_allows_only_the_highest_card_not_held_or_discarded():
    game = with_kitty("discard AS, discard 3C, trump S", call="highest")
    assert legal(game) == ["call JS"]
    assert refusal(game, "call TS") == "You must call the highest card of the suit that you are missing."


def test_the_caller_leads_a_trump_to_find_the_partner():
    game = dealt(THIRTEEN, then=f"{WON}, trump S, call AS")
    assert choices(game) == "KS QS JS 9S 8S 7S 6S 5S"
    assert refusal(game, "play AH") == "You must lead the suit of the called card: spades."


def test_the_holder_must_play_the_called_card_and_is_the_partner():
    game = dealt(THIRTEEN, "AS 2S", then=f"{WON}, trump S, call AS, play 5S")
    assert legal(game) == ["play AS"]
    assert refusal(game, "play 2S") == "You must play the called card: ace of spades."
    assert [game.view(seat).partner for seat in range(4)] == [None, 1, None, None]
    game.apply("play AS")
    assert [game.view(seat).partner for seat in range(4)] == [1, 1, 1, 1]


def test_a_caller_with_no_card_left_to_call_plays_alone_and_leads_anything():
    game = dealt(whole("S", but="2") + " AH AD AC 3C", aside="2S 2H 2D 2C", players=3)
    do(game, "bid 9, pass, pass, discard 2S, discard 2H, discard 2D, discard 2C, trump S")
    assert (game.view(0).phase, game.view(0).called) == (Phase.PLAY, None)
    assert len(legal(game)) == 16


def test_a_kani_caller_calls_nobody_and_leads_anything():
    assert choices(dealt(THIRTEEN, then="kani, trump S")) == THIRTEEN


def test_a_kani_caller_takes_the_kitty_too():
    assert dealt(players=5, then="kani").view(0).phase is Phase.DISCARD


def test_kani_without_trumps_is_the_only_choice_under_solo_no_trump():
    game = dealt(THIRTEEN, kani_style="solo-no-trump", then="kani")
    assert legal(game) == ["trump none"]
    assert refusal(game, "trump S") == "Under these rules Kani is played without trumps."
    assert choices(dealt(THIRTEEN, kani_style="solo-no-trump", then=WON)) == "S H D"


def test_kani_with_a_partner_calls_a_card_if_there_is_one():
    assert legal(dealt(*TWOS_SWAPPED, kani_style="partner", then="kani, trump S")) == ["call 2S"]
    assert dealt(*ONE_SUIT_EACH, kani_style="partner", then="kani, trump S").view(0).phase is Phase.PLAY


@pytest.mark.parametrize("auction", [WON, "kani"])
def test_grand_is_open_to_any_caller(auction):
    assert choices(dealt(THIRTEEN, grand=True, then=auction)) == "S H D none"


def test_in_grand_the_caller_calls_in_any_suit_held_and_leads_that_suit():
    game = dealt(THIRTEEN, grand=True, call="highest", then=f"{WON}, trump none")
    assert choices(game) == "AS QH AD"
    assert refusal(game, "call AC") == "You must call a card in a suit that you hold."
    assert choices(do(game, "call AD")) == "KD 4D"
    assert (game.view(1).trump, game.view(1).called) == (None, Card.parse("AD"))


def test_a_joker_cannot_be_led_to_the_trick_that_finds_the_partner():
    hand = "X1 KS 2S AH KH QH AD KD AC"
    game = dealt(hand, players=6, jokers=True, then=f"{WON}, pass, pass, trump S, call AS")
    assert choices(game) == "KS 2S"
    assert "play X1" in legal(dealt(hand, players=6, jokers=True, then="kani, trump S"))


def test_an_action_of_another_phase_is_answered_with_what_is_due():
    assert refusal(dealt(), "play AS") == "The auction is still on: bid or pass."
    game = with_kitty()
    assert refusal(game, "trump S") == "You must discard first, as many cards as the kitty held."
    assert refusal(do(game, "discard 3C, discard 4D"), "discard KD") == "You must name trumps now."
    assert refusal(do(game, "trump S"), "play AS") == "You must call a card now, to find your partner."
    assert refusal(do(game, "call JS"), "pass") == "You must play a card now."
