import pickle

import pytest

from kani import Action, Card, IllegalAction, KaniError
from kani.core.actions import ACTIONS
from kani.core.cards import CARDS, in_order, parse_cards


@pytest.mark.parametrize("typed", ["TH", "th", "10h", "10H", "10♥", "♥10", "♥️T", "T♡", "h10", " 10 h "])
def test_a_card_is_read_as_people_type_it(typed):
    assert str(Card.parse(typed)) == "TH"


@pytest.mark.parametrize("typed", ["", "1H", "11S", "AX", "X4", "X0", "A", "S", "ASS"])
def test_what_is_no_card_is_refused_with_an_example(typed):
    with pytest.raises(KaniError, match=r"is not a card.*as in TH"):
        Card.parse(typed)


def test_a_hand_is_sorted_by_suit_from_the_ace_down_with_jokers_last():
    assert in_order(parse_cards("X1 2C AC TD 9S KH 2H AS")) == parse_cards("AS 9S KH 2H TD AC 2C X1")


def test_cards_and_actions_survive_their_text_and_a_pickle():
    for value in (*CARDS, *ACTIONS):
        assert type(value).parse(str(value)) is value
        assert pickle.loads(pickle.dumps(value)) is value


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("  PASS ", "pass"),
        ("Bid   08", "bid 8"),
        ("KANI", "kani"),
        ("discard 2♣", "discard 2C"),
        ("trump ♠️", "trump S"),
        ("Trump Hearts", "trump H"),
        ("trump NONE", "trump none"),
        ("call ♠a", "call AS"),
        ("play 10h", "play TH"),
        ("play x2", "play X2"),
    ],
)
def test_an_action_is_read_as_people_type_it(typed, action):
    assert str(Action.parse(typed)) == action


@pytest.mark.parametrize(
    "typed",
    ["", "bid", "bid eight", "bid -1", "bid 8.5", "bid ²", "bid " + "9" * 5000, "pass 2", "trump X"],
    ids=lambda typed: typed[:10],
)
def test_what_is_no_action_is_refused_with_examples(typed):
    with pytest.raises(IllegalAction, match=r"is not an action.*bid 8"):
        Action.parse(typed)
