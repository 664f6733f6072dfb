"""Random numbers for kernels (Knuth's MMIX generator), with the state in a record of the caller's."""

import numpy as np

from kani.engine.bits import count, nth
from kani.engine.compiled import Record, inlined, new_record

DICE = np.dtype([("state", np.int64)])


def new_dice(seed: int) -> Record:
    dice = new_record(DICE)
    dice["state"] = seed % 2**63
    return dice


@inlined
def _roll(dice: Record) -> int:
    """32 random bits."""
    dice.state = dice.state * 6364136223846793005 + 1442695040888963407
    return int((dice.state >> 32) & 0xFFFFFFFF)


@inlined
def below(dice: Record, limit: int) -> int:
    return (_roll(dice) * limit) >> 32


@inlined
def fraction(dice: Record) -> float:
    return _roll(dice) / 2.0**32


@inlined
def any_of(dice: Record, bits: int) -> int:
    return nth(bits, below(dice, count(bits)))
