"""`hint` and `kani review`, which need the compiled engine."""

import re

import pytest

from tests.core.deals import ONE_SUIT_EACH, dealt, play_out
from tests.engine.broken import CAUSE, without_numba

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


def test_without_an_engine_a_hint_says_why_and_club_plays_on(home):
    home.write(dealt(*ONE_SUIT_EACH))
    output = home.run("play --resume game.json", "hint\nkani\ns\n2s\n", **without_numba(home.folder))
    assert CAUSE in output.partition("Your bid")[2].partition("Your bid")[0].replace("\n", " ")
    assert len(home.actions()) == 6


@pytest.mark.parametrize("command", ["review game.json", "play --watch", "play --seed 1"])
def test_a_command_that_must_have_the_engine_says_why_it_cannot_start(home, command):
    home.write(dealt(*ONE_SUIT_EACH, then="pass"))
    assert CAUSE in home.run(command, code=1, **without_numba(home.folder)).splitlines()[-1]
    assert not home.saved_games()
