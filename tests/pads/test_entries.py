"""Deals entered from several phones, some of which have not seen the latest."""

import pytest

from kani import KaniError
from tests.pads.keeping import ANNA, BJARNI, DORA, NAMES, THOR, Keeper, entry

LOST = {"caller": BJARNI, "partner": THOR, "bid": 9, "tricks": {ANNA: 4, DORA: 1}}


def test_the_teams_tricks_follow_from_the_defenders():
    pad = Keeper()
    pad.deal()
    pad.deal(**LOST)
    assert pad.totals == [12, -7, 9, -7]
    assert pad.deals[1]["title"] == "Bjarni and Þór bid 9 and went down, with 8 tricks."
    assert pad.deals[1]["reasons"]["3"] == "partner, failed 9"


def test_the_kittys_trick_is_the_teams():
    pad = Keeper(NAMES[:3])
    pad.deal(ANNA, DORA, 1, {BJARNI: 16})
    assert pad.totals == [1, 16, 1]
    with pytest.raises(KaniError, match="add up to 17, but only 16 are played"):
        pad.deal(ANNA, DORA, 1, {BJARNI: 17})


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"tricks": {BJARNI: 7, THOR: 7}}, "add up to 14"),
        ({"tricks": {BJARNI: -1, THOR: 7}}, "not -1"),
        ({"tricks": {BJARNI: 2}}, "tricks of everyone"),
        ({"tricks": {BJARNI: 2, THOR: 2, ANNA: 5}}, "tricks of everyone"),
        ({"tricks": {BJARNI: "2", THOR: 2}}, "tricks"),
        ({"caller": 9}, "not at the table"),
        ({"bid": 14}, "from 1 to 13"),
        ({"partner": ANNA}, "own partner"),
    ],
)
def test_an_impossible_deal_is_refused(wrong, cause):
    with pytest.raises(KaniError, match=cause):
        Keeper().deal(**wrong)


def test_a_change_sent_again_is_taken_once_however_much_later():
    pad = Keeper()
    adjustment = {"id": "mine", "player": ANNA, "points": 3, "label": "Cake"}
    pad.do("adjust", **adjustment)
    for _ in range(600):
        pad.do("contract", deal=1)
    pad.do("adjust", **adjustment)
    assert pad.totals == [3, 0, 0, 0]


def test_two_people_who_enter_the_same_deal_record_it_once():
    pad = Keeper()
    seen = pad.next
    first = pad.deal(place=seen)
    pad.deal(place=seen)
    assert (pad.totals, pad.deals[0]["rivals"], pad.shown["undo"]["id"]) == ([8, 2, 8, 2], [], first)


def test_the_same_result_twice_in_a_row_is_two_deals():
    pad = Keeper()
    pad.deal()
    pad.deal()
    assert pad.totals == [16, 4, 16, 4]


@pytest.mark.parametrize(
    ("which", "both", "totals"),
    [(0, False, [8, 2, 8, 2]), (1, False, [4, -9, 1, -9]), (1, True, [12, -7, 9, -7])],
)
def test_different_entries_for_one_deal_wait_for_a_choice(which, both, totals):
    pad = Keeper()
    seen = pad.next
    ids = pad.deal(place=seen), pad.deal(place=seen, **LOST)
    assert pad.totals == [8, 2, 8, 2]
    assert [rival["points"] for rival in pad.deals[0]["rivals"]] == [{"0": 4, "1": -9, "2": 1, "3": -9}]
    pad.do("choose", entry_id=ids[which], both=both)
    assert pad.totals == totals
    assert not any(row["rivals"] for row in pad.deals)


def test_the_second_of_two_opposite_choices_is_told():
    pad = Keeper()
    seen = pad.next
    ids = pad.deal(place=seen), pad.deal(place=seen, **LOST)
    pad.do("choose", entry_id=ids[1])
    with pytest.raises(KaniError, match="already chosen"):
        pad.do("choose", entry_id=ids[0])


def test_deals_from_a_phone_that_was_offline_meet_the_same_deals_from_another():
    pad = Keeper()
    seen = pad.next
    pad.deal()
    pad.deal(**LOST)
    first = pad.deal(place=seen)
    second = pad.deal(place={"deal": 2, "after": first}, **LOST)
    pad.deal(place={"deal": 3, "after": second}, bid=7)
    assert pad.totals == [19, -5, 16, -5]
    assert [row["rivals"] for row in pad.deals] == [[], [], []]


def test_a_late_entry_finds_its_deal_although_an_earlier_one_was_removed():
    pad = Keeper()
    slip = pad.deal(bid=1)
    pad.deal()
    seen = pad.next
    pad.do("remove", entry_id=slip)
    pad.deal(**LOST)
    pad.deal(place=seen, **LOST)
    assert pad.totals == [12, -7, 9, -7]


def test_without_an_id_to_go_by_the_deals_number_decides():
    pad = Keeper()
    for number in (1, 2, 2, 1, 40):
        pad.deal(place={"deal": number, "after": "unheard-of"})
    assert len(pad.deals) == 3


def test_a_late_entry_goes_before_a_player_who_joined_meanwhile():
    pad = Keeper()
    seen = pad.next
    pad.do("seat", names=[*NAMES, "Kári"])
    pad.deal(place=seen)
    assert [row["type"] for row in pad.game["rows"]] == ["seat", "deal", "seat"]
    assert pad.totals == [8, 2, 8, 2, 0]


def test_a_late_entry_goes_to_the_game_that_it_was_meant_for():
    pad = Keeper()
    pad.deal()
    seen = pad.next
    pad.do("start", game=2, names=NAMES)
    pad.do("deal", game=1, **seen, **entry())
    assert [len(sheet.deal_places) for sheet in pad.pad.group.games] == [2, 0]


def test_corrections_of_one_deal_that_cross_wait_for_a_choice():
    pad = Keeper()
    first = pad.deal()
    pad.do("correct", entry_id=first, **entry(bid=9))
    pad.do("correct", entry_id=first, **entry(bid=9))
    assert pad.deals[0]["rivals"] == []
    pad.do("correct", entry_id=first, **entry(bid=7))
    assert pad.totals == [9, 2, 9, 2]
    assert [rival["entry"]["bid"] for rival in pad.deals[0]["rivals"]] == [7]


def test_a_removed_deal_cannot_be_corrected():
    pad = Keeper()
    first = pad.deal()
    pad.do("remove", entry_id=first)
    pad.do("remove", entry_id=first)
    with pytest.raises(KaniError, match="no longer on the pad"):
        pad.do("correct", entry_id=first, **entry(bid=9))


def test_a_contract_stands_until_its_deal_is_entered_and_a_late_one_is_dropped():
    pad = Keeper()
    seen = pad.next
    pad.do("contract", **seen, caller=ANNA, bid=8)
    pad.do("adjust", player=THOR, points=-1, label="Peeked")
    pad.undo()
    assert pad.shown["contract"] == {"caller": ANNA, "partner": None, "bid": 8, "alone": False}
    pad.deal()
    pad.do("contract", **seen, caller=ANNA, partner=DORA, bid=8)
    assert pad.shown["contract"] is None


def test_a_contract_is_checked_and_falls_with_its_caller_leaving():
    pad = Keeper()
    with pytest.raises(KaniError, match="from 1 to 13"):
        pad.do("contract", **pad.next, caller=THOR, bid=14)
    pad.do("contract", **pad.next, caller=THOR, bid=8)
    pad.do("seat", names=NAMES[:3])
    assert pad.shown["contract"] is None
