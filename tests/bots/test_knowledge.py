from hypothesis import given

from kani import Card, Game, Phase, Suit
from kani.core.knowledge import Knowledge, shown_voids
from kani.core.tricks import winning_play
from tests.bots.tables import EVEN_HANDS, SPADES_ASKING_THE_ACE, position
from tests.strategies import any_rules, examples, play_randomly, seeds

card = Card.parse


def known(actions, seat, **options):
    return Knowledge(position(EVEN_HANDS, f"{SPADES_ASKING_THE_ACE}, {actions}", **options).view(seat))


def test_the_king_is_highest_once_the_ace_has_gone():
    assert not known("5S 3S", 0).is_highest(card("KS"))
    after = known("5S 3S AS 4S", 0)
    assert after.is_highest(card("KS"))
    assert " ".join(map(str, after.out(Suit.SPADES))) == "TS 8S 7S 6S 2S"


def test_a_seat_that_does_not_follow_is_void():
    knowledge = known("5S 3S AS 4S, 2S 6S KS 8S, QS 2C", 3)
    assert knowledge.voids == (set(), {Suit.SPADES}, set(), set())
    assert not knowledge.may_hold(1, card("JS"))
    assert knowledge.may_hold(0, card("JS"))


def test_a_led_joker_shows_no_void():
    game = position(["X1 AS", "2H", "2D"], "kani, trump S, X1 2H 2D", players=3, jokers=True)
    assert shown_voids(game.view(0)) == (set(), set(), set())


def test_the_called_card_is_with_a_seat_that_has_yet_to_play():
    assert [known("5S 3S", 3).may_hold(seat, card("AS")) for seat in range(4)] == [False, False, True, False]


def test_a_side_ace_need_not_win_while_a_trump_is_out():
    knowledge = known("5S 3S AS 4S, 2S 6S KS 8S", 0)
    assert knowledge.must_win(card("QS"))
    assert not knowledge.must_win(card("AH"))
    assert knowledge.must_win(card("AH"), against=[])


def test_a_two_must_win_when_led_under_two_first():
    assert known("5S 3S AS 4S", 2, two_first=True).must_win(card("2S"))
    assert not known("5S 3S AS 4S", 2).must_win(card("2S"))


@examples(40)
@given(any_rules(), seeds)
def test_what_is_known_is_true(rules, seed):
    promised = {}
    for game in play_randomly(Game(rules, seed), seed):
        deal = game.deals[0]
        knowledge = Knowledge(deal.view(deal.turn))
        assert all(knowledge.may_hold(seat, held) for seat, hand in enumerate(deal.hands) for held in hand)
        if deal.phase is Phase.PLAY:
            promised |= {action.card: knowledge.must_win(action.card) for action in deal.legal_actions}
    deal = game.deals[0]
    for trick in deal.tricks:
        winner = winning_play(trick, deal.trump, rules)
        assert not any(promised[play.card] for play in trick if play != winner)
