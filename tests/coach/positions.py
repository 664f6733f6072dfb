"""Positions whose right answer is certain, so that they hold whatever the engine's weights are."""

import json

import kani

HANDS = [
    "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2H AD",
    "2S 9H 8H 7H KD QD JD TD 9D AC KC QC JC",
    "AS 6H 5H 4H 3H 8D 7D 6D 5D TC 9C 8C 7C",
    "AH KH QH JH TH 4D 3D 2D 6C 5C 4C 3C 2C",
]
PLAYERS = ["Ása", "Bjarni", "Dís", "Egill"]
THE_CHOICE = 15


def game_of(hands, actions, dealer=3, **fields):
    deal = {"dealer": dealer, "hands": hands, "actions": actions}
    return kani.loads(json.dumps({"kani": 1, "deals": [deal], **fields}), seed=0)


def plays(cards):
    return [f"play {card}" for card in cards.split()]


def trump_or_not(bid):
    """Seat 0 has lost one trick, holds every trump left and the ace of diamonds, and faces the top heart."""
    auction = [f"bid {bid}", "pass", "pass", "pass", "trump S", "call AS"]
    return game_of(HANDS, auction + plays("3S 2S AS 2C 3H AH 2H 7H KH"), names=PLAYERS)


def played_out(game, *actions):
    """`game` after `actions`, and then the first legal one until the deal is over."""
    for action in actions:
        game.apply(action)
    while len(game.deals) == 1:
        game.apply(game.legal_actions()[0])
    return game


def thrown_away(bid):
    """Seat 0 discards the ace where it should trump, and so takes 11 tricks with its partner, not 12."""
    return played_out(trump_or_not(bid), "play AD")
