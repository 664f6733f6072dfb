import sys

import pytest

OWN_BOTS = """
import os, random, time
from pathlib import Path

import kani.bots

class First:
    def choose(self, view):
        return str(view.legal_actions[0])

class Seeded:
    def __init__(self, seed):
        self.seed, self.random, self.club = seed, random.Random(seed), kani.bots.create("club")

    def choose(self, view):
        print("thinking")
        return self.random.choice(view.legal_actions) if view.trick else self.club.choose(view)

class Raises(First):
    def choose(self, view):
        return 1 / 0 if view.trick else super().choose(view)

class Cheats:
    def choose(self, view):
        return "bid 14"

class Dies:
    def choose(self, view):
        os._exit(3)

class Stalls(First):
    "Plays until some records are saved, and then hangs."
    def choose(self, view):
        if len(list(Path("records").glob("*"))) > 8:
            Path("stalled").touch()
            time.sleep(600)
        return super().choose(view)

class Mute:
    pass
"""


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    """The current folder, holding `mybots.py`."""
    (tmp_path / "mybots.py").write_text(OWN_BOTS, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    sys.modules.pop("mybots", None)
