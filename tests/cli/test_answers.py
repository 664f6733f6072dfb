import pytest
from hypothesis import given
from hypothesis import strategies as st

from kani import IllegalAction
from kani.cli.answers import choices, question, understand
from kani.cli.speech import language
from tests.core.deals import dealt
from tests.strategies import examples, positions

HAND = "KS QS 9S 5S 2S AH TH 2H KD 4D"
WON = "bid 8, pass, pass, pass, pass"
GAMES = {
    "auction": dealt(HAND, players=5),
    "discard": dealt(HAND, aside="AS 3C", players=5, then=WON),
    "trump": dealt(f"{HAND} X2", players=5, jokers=True, grand=True, then=WON),
    "call": dealt(f"{HAND} X2", players=5, jokers=True, call="highest", then=f"{WON}, trump S"),
    "play": dealt(f"{HAND} X2", players=5, jokers=True, then="kani, trump S"),
}


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("KANI_LANGUAGE", "en")


@pytest.mark.parametrize(
    ("phase", "answers", "meant"),
    [
        ("auction", ["8", "bid 8", "B8", "8."], "bid 8"),
        ("auction", ["p", "P", "pass", "Pass!"], "pass"),
        ("auction", ["k", "Kani", "bid kani"], "kani"),
        ("auction", ["r", "redeal"], "redeal"),
        ("discard", ["3c 4d", "discard 3♣, 4♦"], "discard 3C, discard 4D"),
        ("trump", ["h", "H", "♥", "heart", "hearts", "trump h"], "trump H"),
        ("trump", ["n", "none", "grand", "no trumps", "trump none"], "trump none"),
        ("call", ["as", "call as", "♠A", "ace of spades", ""], "call AS"),
        ("play", ["10h", "th", "10 h", "h10", "play 10♥", "Ten of hearts"], "play TH"),
        ("play", ["x", "joker", "x2"], "play X2"),
    ],
)
def test_an_answer_is_understood_as_people_type_it(phase, answers, meant):
    for answer in answers:
        assert ", ".join(map(str, understand(answer, GAMES[phase].view(0)))) == meant


@pytest.mark.parametrize(
    ("phase", "answer", "reply"),
    [
        ("auction", "", "Type your choice"),
        ("auction", "lots", "'lots' is not one of the choices"),
        ("discard", "3c 4d kd", "Choose only 2 cards"),
        ("play", "ah 2h", "Choose only 1 card"),
        ("play", "7", "'7' is not one of the choices"),
    ],
)
def test_an_unclear_answer_is_never_guessed_at(phase, answer, reply):
    with pytest.raises(IllegalAction, match=reply):
        understand(answer, GAMES[phase].view(0))


def test_the_question_gives_the_choices():
    assert [str(question(game.view(0))) for game in GAMES.values()] == [
        "Your bid (1-11, kani, pass):",
        "Discard 2 cards:",
        "Name trumps (s, h, d, none):",
        "Only one choice (as). Press Enter:",
        "Your lead:",
    ]


@examples(80)
@given(positions())
def test_each_listed_choice_means_its_action(game):
    view = game.view(game.turn)
    assert [understand(choice, view) for choice in choices(view).split(", ")] == [
        [action] for action in view.legal_actions
    ]


@examples(200)
@given(st.sampled_from(list(GAMES.values())), st.text() | st.text("0129 ,.ahsxbp♥²٣"))
def test_any_text_means_some_action_or_is_refused(game, answer):
    try:
        meant = understand(answer, game.view(0))
    except IllegalAction as error:
        meant = str(error)
    assert meant


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "is_IS.UTF-8"}, "is"),
        ({"LANG": "is_IS.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "da:nn_NO:en"}, "nb"),
        ({"LANG": "is_IS", "KANI_LANGUAGE": "nb"}, "nb"),
        ({"LANG": "fr_FR"}, "en"),
    ],
)
def test_the_language_is_the_chosen_one_or_else_the_systems(monkeypatch, variables, expected):
    for name in ("KANI_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert language() == expected
