import re

from kani.envs import ACTIONS, LAYOUT, OBSERVATION_SIZE
from tests.bots.pages import blocks, page, printed_by

PETTINGZOO, OPENSPIEL, TRAINED = blocks("environments", "python")


def test_the_examples_play_a_deal():
    exec(PETTINGZOO + OPENSPIEL, names := {})
    assert "phase: over" in names["env"].render()
    assert names["state"].is_terminal()


def test_trained_policies_sit_in_the_arena(tmp_path, monkeypatch):
    (tmp_path / "trained.py").write_text(TRAINED, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    assert "Deals played: 12." in printed_by(blocks("environments", "sh")[-1], "--jobs", "1")


def test_the_table_of_parts_is_the_layout():
    rows = re.findall(r"^\| `(\w+)` \| ([\d ×]+) \|", page("environments"), re.MULTILINE)
    assert [(name, tuple(map(int, shape.split("×")))) for name, shape in rows] == list(LAYOUT.items())
    assert f"{OBSERVATION_SIZE:,} `float32`" in page("environments")


def test_the_table_of_actions_is_the_numbering():
    rows = re.findall(r"^\| (\d[\d to]*) \| (`.*`) \|$", page("environments"), re.MULTILINE)
    assert len(rows) == 8
    for numbers, texts in rows:
        assert " to ".join(f"`{ACTIONS[int(number)]}`" for number in numbers.split(" to ")) == texts
