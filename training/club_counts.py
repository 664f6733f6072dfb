"""Fit the tables by which the club bot counts its tricks: `python -m training.club_counts`.

The best hand or two of each shuffle become the caller, club plays the deal out, and least squares says what
each thing counted was worth. Paste the output into src/kani/bots/club/counting.py.
"""

import argparse
from random import Random

import numpy as np

from kani import Game, Phase, Rules, Suit
from kani.bots.club import Club
from kani.bots.club.counting import Count, count, safe_tricks
from kani.core.actions import BIDS, PASS, TRUMP
from kani.core.contract import suits_held
from kani.core.rules import kitty_sizes


def varied_rules(players: int, rng: Random) -> Rules:
    jokers = players != 4 and rng.random() < 0.3
    sizes = kitty_sizes(Rules(players=players, jokers=jokers))
    kitty = rng.choice(sizes) if rng.random() < 0.3 else None
    return Rules(players=players, jokers=jokers, kitty=kitty, two_first=rng.random() < 0.3, grand=True)


def sample(players: int, grand: bool, rng: Random) -> tuple[Count, int]:
    """What a caller counted, and the tricks that it and its partner then won by play."""
    rules, club = varied_rules(players, rng), Club()
    deal = Game(rules, seed=rng.getrandbits(64)).deals[0]
    plans: list[tuple[float, int, Suit | None]] = []
    for seat, hand in enumerate(deal.hands):
        trump = None if grand else max(suits_held(hand), key=lambda suit: safe_tricks(hand, suit, rules))
        plans.append((safe_tricks(hand, trump, rules), seat, trump))
    tricks, caller, trump = sorted(plans)[rng.choice((-1, -1, -1, -2))]
    counted = count(deal.hands[caller], trump, rules)
    bid = BIDS[min(max(round(tricks), 1), rules.max_bid) - 1]
    while deal.turn is not None:
        if deal.phase is Phase.AUCTION:
            action = bid if deal.turn == caller else PASS
        elif deal.phase is Phase.TRUMP and grand:
            action = TRUMP[None]
        else:
            action = club.choose(deal.view(deal.turn))
        deal = deal.after(action)
    assert deal.result
    return counted, deal.result.team_tricks - (rules.max_bid - rules.hand_size)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=6000, help="for each row; a third as many for Grand")
    deals, rng = parser.parse_args().deals, Random(0)
    for name, grand in (("WITH_TRUMPS", False), ("IN_GRAND", True)):
        print(f"{name} = {{")
        for players in range(3, 7):
            counts, tricks = map(
                np.array,
                zip(
                    *(sample(players, grand, rng) for _ in range(deals // 3 if grand else deals)), strict=True
                ),
            )
            worth = np.linalg.lstsq(counts, tricks)[0]
            row = ", ".join(f"{each:.3f}" for each in worth)
            print(f"    {players}: (Count({row}), {np.std(counts @ worth - tricks):.2f}),")
        print("}")


if __name__ == "__main__":
    main()
