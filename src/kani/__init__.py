"""Kani, the Icelandic trick-taking card game. These names are the public ones; `kani.core` is not."""

from kani.core.actions import Action
from kani.core.cards import Card, Rank, Suit
from kani.core.errors import IllegalAction, KaniError, RecordError, RulesError
from kani.core.game import Game
from kani.core.record import dumps, loads
from kani.core.rules import Rules
from kani.core.sheet import ScoreSheet
from kani.core.view import Phase, View

__all__ = [
    "Action",
    "Card",
    "Game",
    "IllegalAction",
    "KaniError",
    "Phase",
    "Rank",
    "RecordError",
    "Rules",
    "RulesError",
    "ScoreSheet",
    "Suit",
    "View",
    "dumps",
    "loads",
]
