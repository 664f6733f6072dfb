"""The mix of rules that the networks learn under."""

from random import Random
from typing import Any

from kani import Rules, RulesError

STANDARD_SHARE = 0.55


def draw_rules(random: Random) -> Rules:
    players = random.choices((3, 4, 5, 6), (26, 26, 26, 22))[0]
    if random.random() < STANDARD_SHARE:
        return Rules(players=players)
    if random.random() < 0.15:
        return Rules.preset(random.choice(("icelandic", "amerikaner")), players=players)
    while True:
        try:
            return Rules(players=players, **_draw_options(random))
        except RulesError:
            continue


def _draw_options(random: Random) -> dict[str, Any]:
    others: dict[str, list[object]] = {
        "jokers": [True],
        "grand": [True],
        "two_first": [True],
        "pass_round": [True],
        "scoring": ["caller-double", "partner-half"],
        "redeal": ["no-faces-or-aces", "never"],
        "min_bid": list(range(4, 12)),
        "kitty": list(range(7)),
        "kitty_is_trick": [False],
        "call": ["highest"],
        "kani_style": ["solo-no-trump", "partner"],
    }
    return {name: random.choice(values) for name, values in others.items() if random.random() < 0.3}
