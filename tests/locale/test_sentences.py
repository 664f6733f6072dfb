"""Real sentences, as a speaker of each language would write them."""

import pytest

import kani
from kani.coach.wording import decimal
from kani.core.cards import DECK, parse_cards
from kani.core.messages import Message, Plural
from kani.core.words import card_name
from kani.locale import LANGUAGES, language_of, translate


@pytest.mark.parametrize(
    ("n", "word"),
    [(n, "slagur") for n in (1, 21, 31, 101, -1, -21)] + [(n, "slagir") for n in (0, 2, 11, 22, 111, -11)],
)
def test_icelandic_is_singular_after_a_number_that_ends_in_one_but_not_eleven(n, word):
    assert translate(Plural("{n} trick", "{n} tricks", n), "is") == f"{n} {word}"


@pytest.mark.parametrize(("n", "word"), [(0, "spillere"), (1, "spiller"), (2, "spillere"), (21, "spillere")])
def test_norwegian_is_singular_only_after_one(n, word):
    assert translate(Plural("{n} player", "{n} players", n), "nb") == f"{n} {word}"


@pytest.mark.parametrize(
    ("text", "icelandic", "norwegian"),
    [
        ("AS", "spaðaás", "sparess"),
        ("QH", "hjartadrottning", "hjerterdame"),
        ("2D", "tígultvistur", "ruterto"),
        ("JC", "laufagosi", "kløverknekt"),
        ("X1", "jóker", "joker"),
    ],
)
def test_a_card_is_named_in_one_word(text, icelandic, norwegian):
    (card,) = parse_cards(text)
    assert [translate(card_name(card), language) for language in ("is", "nb")] == [icelandic, norwegian]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_cards_share_a_name(language):
    assert len({translate(card_name(card), language) for card in DECK if not card.is_joker}) == 52


def test_a_refusal_calls_the_top_bid_by_its_name_in_each_language():
    game = kani.Game(kani.Rules(), seed=1)
    game.apply("bid 13")
    with pytest.raises(kani.IllegalAction) as refusal:
        game.apply("bid 12")
    assert translate(refusal.value.message, "is") == "Aðeins Kani er hærri sögn en 13."
    assert translate(refusal.value.message, "nb") == "Bare Amerikaner slår en melding på 13."


def test_lists_and_inner_messages_are_translated_too():
    points = Plural("{n} point", "{n} points", 52)
    win = Message("{names} share the win, with {points}.", names=["Anna", "Björn", "Dóra"], points=points)
    assert translate(win, "is") == "Anna, Björn og Dóra deila sigrinum, með 52 stig."
    assert translate(win, "nb") == "Anna, Björn og Dóra deler seieren, med 52 poeng."


@pytest.mark.parametrize(("language", "written"), [("en", "-8.5"), ("is", "-8,5"), ("nb", "-8,5")])
def test_decimals_have_the_mark_of_the_language(language, written):
    assert translate(decimal(-8.5), language) == written


@pytest.mark.parametrize(
    ("tag", "language"),
    [("is-IS", "is"), ("Icelandic_Iceland", "is"), ("no", "nb"), ("nn_NO.UTF-8", "nb"), ("sv", None)],
)
def test_a_language_is_known_by_the_tags_of_browsers_and_systems(tag, language):
    assert language_of(tag) == language
