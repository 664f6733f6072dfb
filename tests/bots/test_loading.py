from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from kani import Game
from kani.bots import BotError
from kani.bots.loading import ask, load

pytestmark = pytest.mark.usefixtures("own_bots")


@pytest.mark.parametrize("source", ["mybots", "mybots.py"])
def test_a_class_loads_from_the_current_folder_and_gets_a_seed_if_it_takes_one(source):
    assert load(f"{source}:Seeded", seed=9).seed == 9
    assert type(load(f"{source}:First", seed=9)).__name__ == "First"


def test_files_of_one_name_in_two_folders_are_two_bots(own_bots):
    for folder in ("old", "new"):
        (own_bots / folder).mkdir()
        (own_bots / folder / "bot.py").write_text(
            f"class Bot:\n    def choose(self, view): return {folder!r}"
        )
    assert [load(f"{folder}/bot.py:Bot").choose(None) for folder in ("old", "new")] == ["old", "new"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("mybots.py", "module:Class or file.py:Class"),
        ("mybots:", "module:Class or file.py:Class"),
        ("mybots:Frist", "Did you mean First"),
        ("mybots:Mute", "has no method choose"),
        ("mybots:time", "could not be loaded"),
        ("nowhere:Bot", "No module named 'nowhere'"),
        ("nowhere.py:Bot", "There is no file"),
    ],
)
def test_a_bot_that_cannot_be_loaded_says_why(name, cause):
    with pytest.raises(BotError, match=cause):
        load(name)


def test_a_file_that_fails_is_tried_afresh_and_its_own_line_is_shown(own_bots):
    (own_bots / "late.py").write_text("ready = 1 / 0")
    with pytest.raises(BotError, match="ZeroDivisionError") as refusal:
        load("late.py:Bot")
    assert 'late.py", line 1' in refusal.value.traceback
    assert "importlib" not in refusal.value.traceback
    (own_bots / "late.py").write_text("class Bot:\n    choose = print")
    assert load("late.py:Bot").choose is print


@pytest.mark.parametrize(
    ("answer", "cause"), [(None, "not an action"), ("bid 14", "13"), ("play AS", "play AS")]
)
def test_an_answer_that_is_not_allowed_names_the_bot(answer, cause):
    game = Game(seed=1)
    with pytest.raises(BotError, match=f"The bot mine chose.*{cause}"):
        ask(SimpleNamespace(choose=lambda view: answer), "mine", game.view(game.turn))


@pytest.mark.parametrize("source", ["slow_to_load", "slow_to_load.py"])
def test_threads_that_load_one_bot_at_once_all_wait_for_the_whole_of_it(own_bots, source):
    (own_bots / "slow_to_load.py").write_text("import time\ntime.sleep(0.1)\nfrom mybots import First\n")
    with ThreadPoolExecutor(4) as threads:
        bots = list(threads.map(load, [f"{source}:First"] * 4))
    assert [type(bot).__name__ for bot in bots] == ["First"] * 4
