import json
import subprocess
import sys

import pytest
from hypothesis import given

import kani
from kani import Game
from tests.bots.pages import blocks, page, printed_by
from tests.strategies import any_rules, examples, seeds

SOURCE = "\n\n".join(blocks("writing-a-bot", "python"))
*MEASURE, PLAY, _ = blocks("writing-a-bot", "sh")


@pytest.fixture
def folder(own_bots):
    (own_bots / "mymodule.py").write_text(SOURCE, encoding="utf-8")
    yield own_bots
    sys.modules.pop("mymodule", None)


@examples(25)
@given(any_rules(), seeds)
def test_the_twenty_line_bot_plays_under_any_rules(rules, seed):
    exec(SOURCE, module := {})
    game = Game(rules, seed)
    while game.turn is not None and len(game.deals) == 1:
        game.apply(module["MyBot"]().choose(game.view(game.turn)))
    assert game.deals[0].turn is None


@pytest.mark.slow
@pytest.mark.usefixtures("folder")
@pytest.mark.parametrize("step", range(len(MEASURE)))
def test_the_arena_prints_what_the_page_shows(step):
    def without_times(table):
        return [line.split()[:-2] for line in table.splitlines() if line.endswith(" ms")]

    shown = without_times(blocks("writing-a-bot", "text")[step])
    assert len(shown) == 2
    assert without_times(printed_by(MEASURE[step], "--jobs", "1")) == shown


def test_it_can_be_played_against_in_the_terminal(folder):
    printed_by(PLAY, "--watch", "--seed", "1", "--target", "10", "--save", "game.json")
    assert kani.loads((folder / "game.json").read_bytes()).winners


@pytest.mark.slow
def test_the_arenas_example_runs(tmp_path):
    (tmp_path / "example.py").write_text(blocks("arena", "python")[0], encoding="utf-8")
    printed = subprocess.check_output([sys.executable, tmp_path / "example.py"], text=True)
    assert [printed] == blocks("arena", "text")


def test_every_key_of_the_arenas_json_is_explained():
    report = json.loads(printed_by("kani arena club --deals 2 --jobs 1 --json"))
    keys = [*report, *report["bots"][0], *report["bots"][0]["points_a_deal"]]
    assert [key for key in keys if f"`{key}`" not in page("arena")] == []
