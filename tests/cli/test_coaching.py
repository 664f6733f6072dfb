"""`hint` and `kani review`, which need the compiled engine."""

import re

import pytest

from tests.core.deals import ONE_SUIT_EACH, dealt, play_out

pytestmark = pytest.mark.slow


def test_a_hint_with_thirteen_spades_is_kani_and_changes_nothing(home):
    home.write(dealt(*ONE_SUIT_EACH))
    output = home.run("play --bots club --seed 1 --resume game.json", "hint\n")
    assert re.search(r"♠ spades +13\.0 +█ .*100%", output)
    assert "Hint: Kani." in output
    assert home.actions() == []


def test_a_review_finds_the_pass_that_threw_a_certain_kani_away(home):
    home.write(play_out(dealt(*ONE_SUIT_EACH, then="pass, bid 5, pass, pass")))
    output = home.run("review game.json")
    assert re.search(r"Bids +-\d\d\.\d +Chosen: pass[^─]+Better: Kani", output)
    assert re.search(r"Points lost in the bidding: \d\d\.\d\nPoints lost in the play: 0\.0", output)
    assert re.search(r"Reviewing .* 13/13", output)
