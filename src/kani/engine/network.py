"""The two trained networks. The deep one judges the position at hand; the quick one plays the playouts."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kani.engine.bits import FIRST_JOKER, count, first, has
from kani.engine.compiled import Array, Record, inlined, inner, kernel
from kani.engine.deal import legal_moves
from kani.engine.features import WORDS, describe, describe_present, seats_away
from kani.engine.slots import OUTPUTS, Lens, distinct_moves, lens_of, output_of, slot_of, twin_above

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
        ("rows", np.int64, _WIDEST),
        ("factors", np.float32, _WIDEST),
        ("hidden", np.float32, _WIDEST),
    ]
)


@cache
def trained(name: str) -> Network:
    with np.load(WEIGHTS) as stored:
        return Network(*(stored[f"{name}_{part}"].astype(np.float32) for part in Network._fields))


@inner
def _add_rows(matrix: Array, workings: Record, size: int) -> None:
    """Add the listed rows of `matrix`, each times its factor, to the hidden layer; four in each pass."""
    rows, factors, hidden = workings.rows, workings.factors, workings.hidden
    while size % 4:
        rows[size], factors[size] = 0, 0.0
        size += 1
    for at in range(0, size, 4):
        a, b, c, d = matrix[rows[at]], matrix[rows[at + 1]], matrix[rows[at + 2]], matrix[rows[at + 3]]
        p, q, r, s = factors[at], factors[at + 1], factors[at + 2], factors[at + 3]
        for unit in range(matrix.shape[1]):
            hidden[unit] += p * a[unit] + q * b[unit] + r * c[unit] + s * d[unit]


@inner
def _think(network: Network, workings: Record) -> None:
    """From the words to the last hidden layer. Only rows with a factor above zero are touched."""
    hidden, width, size = workings.hidden, network.entry.shape[1], 0
    for unit in range(width):
        hidden[unit] = network.biases[0, unit]
    for word in range(len(network.entry) // 64):
        facts = workings.words[word]
        while facts:
            workings.rows[size], workings.factors[size] = 64 * word + first(facts), 1.0
            size += 1
            facts &= facts - 1
    _add_rows(network.entry, workings, size)
    for layer in range(len(network.layers)):
        size = 0
        for unit in range(width):
            workings.rows[size], workings.factors[size] = unit, hidden[unit]
            size += hidden[unit] > 0
        for unit in range(width):
            hidden[unit] += network.biases[layer + 1, unit]
        _add_rows(network.layers[layer], workings, size)
    for unit in range(width):
        hidden[unit] = max(hidden[unit], np.float32(0))


@inlined
def _output(network: Network, workings: Record, output: int) -> float:
    total: float = network.exit_bias[output]
    weights, hidden = network.exit[output], workings.hidden
    for unit in range(len(weights)):
        total += weights[unit] * hidden[unit]
    return total


@inner
def weigh_moves(deal: Record, lens: Lens, moves: int, quick: Network, workings: Record) -> None:
    """Put the quick network's liking for each of `moves` in `workings.likings`."""
    describe_present(deal, lens, workings.words)
    _think(quick, workings)
    while moves:
        workings.likings[first(moves)] = _output(quick, workings, output_of(deal, lens, first(moves)))
        moves &= moves - 1


@inner
def best_liked(moves: int, workings: Record) -> int:
    best = int(first(moves))
    while moves:
        if workings.likings[first(moves)] > workings.likings[best]:
            best = first(moves)
        moves &= moves - 1
    return best


@inner
def quick_move(deal: Record, quick: Network, workings: Record) -> int:
    """The move that the quick network likes best, from what the seat on turn knows."""
    moves = legal_moves(deal)
    if count(moves) > 1:
        lens = lens_of(deal)
        moves = distinct_moves(deal, lens)
        if count(moves) > 1:
            weigh_moves(deal, lens, moves, quick, workings)
    return best_liked(moves, workings)


@kernel
def judge(
    deal: Record, deep: Network, workings: Record, likings: Array, twins: Array, holders: Array
) -> None:
    """The deep network's view of a position.

    For each legal move, `twins` gets the highest move that plays alike and `likings` its log-odds.
    `holders[card, seat]` gets the log-odds that the seat holds the card; one's own seat stands for the kitty.
    """
    lens = lens_of(deal)
    describe(deal, lens, workings.words)
    _think(deep, workings)
    legal, distinct = legal_moves(deal), distinct_moves(deal, lens)
    for move in range(MOVES):
        if has(legal, move):
            twins[move] = move if has(distinct, move) else twins[twin_above(deal, lens, move)]
            likings[move] = _output(deep, workings, output_of(deal, lens, twins[move]))
    for card in range(FIRST_JOKER):
        for seat in range(deal.players if has(lens.live, card) else 0):
            output = OUTPUTS + FIRST_JOKER * seats_away(deal, seat) + slot_of(lens, card)
            holders[card, seat] = _output(deep, workings, output)
