"""The weights of the two trained networks, and the room that they work in."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kani.engine.compiled import Array
from kani.engine.features import WORDS
from kani.engine.lanes import WIDTH

WEIGHTS = Path(__file__).with_name("weights.npz")
MOVES = 64
SHARPNESS = 4.0
"""The gap in liking between two moves, divided by this, is the log of the points that one gains on the
other in the deals where it does better, over the points that it loses in the deals where it does worse."""


class Network(NamedTuple):
    """`hidden = facts @ entry`; `hidden += relu(hidden) @ layer` for each; `exit @ relu(hidden)`."""

    entry: Array
    layers: Array
    biases: Array
    exit: Array
    exit_bias: Array


_WIDEST = 512
WORKINGS = np.dtype(
    [
        ("words", np.int64, WORDS),
        ("likings", np.float64, MOVES),
        ("units", np.int16, WIDTH),
        ("rows", np.int64, _WIDEST),
        ("factors", np.float32, _WIDEST),
        ("hidden", np.float32, _WIDEST),
    ]
)


@cache
def trained(name: str) -> Network:
    with np.load(WEIGHTS) as stored:
        return Network(*(stored[f"{name}_{part}"].astype(np.float32) for part in Network._fields))
