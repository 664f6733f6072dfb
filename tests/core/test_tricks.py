from kani import Rules, Suit
from kani.core.cards import parse_cards
from kani.core.tricks import Play, legal_plays, winning_play
from tests.core.deals import TWOS_SWAPPED, choices, dealt, do, refusal


def trick(cards):
    return tuple(Play(seat, card) for seat, card in enumerate(parse_cards(cards)))


def winner(cards, trump=None, **options):
    return str(winning_play(trick(cards), trump and Suit(trump), Rules(**options)).card)


def playable(hand, after):
    return " ".join(str(play.card) for play in legal_plays(parse_cards(hand), trick(after), None))


def test_the_highest_card_of_the_suit_led_wins_and_the_ace_is_high():
    assert winner("9H KH AH TH", trump="S") == "AH"


def test_a_card_of_another_suit_never_wins():
    assert winner("3H AD AC 2H", trump="S") == "3H"


def test_the_highest_trump_wins():
    assert winner("AH 2S KH 3D", trump="S") == "2S"
    assert winner("AH 5S 3S 9S", trump="S") == "9S"


def test_without_trumps_only_the_suit_led_counts():
    assert winner("4D AS 5D AH") == "5D"


def test_a_two_that_is_led_beats_the_ace_of_trumps_under_two_first_only():
    assert winner("2H AH AS 3D", trump="S", two_first=True) == "2H"
    assert winner("2H AH AS 3D", trump="S") == "AS"


def test_a_two_that_is_not_led_is_still_the_lowest():
    assert winner("3H 2H 2D 2C", trump="S", two_first=True) == "3H"


def test_a_joker_wins_when_led_and_is_worthless_otherwise():
    assert winner("X2 AS X1", trump="S", players=3, jokers=True) == "X2"
    assert winner("3H X1 X2", trump="S", players=3, jokers=True) == "3H"
    assert winner("3H X1 X2", players=3, jokers=True) == "3H"


def test_a_joker_may_be_played_only_by_someone_who_cannot_follow():
    assert playable("AS 2H X1", after="5H") == "2H"
    assert playable("AS 2H X1", after="5D") == "AS 2H X1"


def test_anything_may_be_played_to_a_joker():
    assert playable("AS 2H X1", after="X2 5H") == "AS 2H X1"


def test_suit_must_be_followed():
    game = dealt("AH", "AS 9S KH 3H AD KD QD JD TD AC KC QC JC", then="kani, trump H, play AH")
    assert choices(game) == "KH 3H"
    assert refusal(game, "play AS") == "You must follow hearts."
    assert refusal(game, "play AH") == "You do not hold that card (ace of hearts)."


def test_whoever_cannot_follow_need_not_trump():
    game = dealt(*TWOS_SWAPPED, then="pass, kani, trump H, play AH")
    assert choices(game) == "2S AD KD QD JD TD 9D 8D 7D 6D 5D 4D 3D"


def test_the_winner_leads_to_the_next_trick():
    game = dealt(*TWOS_SWAPPED, then="kani, trump S, play 2D, play 2H, play 3D, play 2C")
    assert (game.turn, game.view(0).tricks_won) == (2, (0, 0, 1, 0))


def test_a_two_wins_the_first_trick_too_and_the_called_card_is_still_played():
    game = dealt(*TWOS_SWAPPED, two_first=True, then="bid 5, pass, pass, pass, trump D, call AD")
    assert choices(do(game, "play 2D, play 2H")) == "AD"
    view = do(game, "play AD, play 2C").view(3)
    assert (view.tricks_won, view.partner) == ((1, 0, 0, 0), 2)
