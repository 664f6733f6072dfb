"""Imagining a whole deal that gives a seat the view it has."""

from dataclasses import replace
from random import Random

from kani.core.actions import CALL, DISCARD, PLAY, TRUMP, Action
from kani.core.auction import may_redeal
from kani.core.cards import SUIT_CARDS, Card, Suit
from kani.core.contract import calls_partner
from kani.core.deal import Deal
from kani.core.errors import KaniError
from kani.core.knowledge import Knowledge
from kani.core.messages import Message
from kani.core.view import Phase, View

_ASIDE = -1
"""Stands for a seat as the holder of the unseen kitty or discards."""
_ATTEMPTS = 10_000
_SWAPS_A_CARD = 8
Holders = dict[Card, set[int]]


def imagine_deal(view: View, rng: Random) -> Deal:
    """One of the deals that fit, all about equally likely, with totals of 0 before it."""
    known = Knowledge(view)
    places = [seat for seat, size in enumerate(view.hand_sizes) if seat != view.seat for _ in range(size)]
    places += [_ASIDE] * (len(known.unseen) - len(places))
    for _ in range(_ATTEMPTS):
        cards = _share_out(_possible_holders(known, rng), places, rng)
        # The rules judge what is left, such as whether the caller holds a trump.
        deal = None if cards is None else _replayed(view, list(zip(places, cards, strict=True)), rng)
        if deal and replace(deal.view(view.seat), scores=view.scores) == view:
            return deal
    raise KaniError(Message("No deal fits this view."))


def _possible_holders(known: Knowledge, rng: Random) -> Holders:
    view = known.view
    others = [seat for seat in range(view.rules.players) if seat != view.seat]
    holders = {
        card: {_ASIDE, *(seat for seat in others if known.may_hold(seat, card))} for card in known.unseen
    }
    if view.called in holders:
        holders[view.called].discard(_ASIDE)
    if view.auction and view.auction[-1].action.verb == "redeal":
        for card in holders:
            if not may_redeal((card,), (), view.rules):
                holders[card].discard(view.auction[-1].seat)
    if view.caller in others:
        _mind_the_call(view, holders, rng)
    return holders


def _mind_the_call(view: View, holders: Holders, rng: Random) -> None:
    """The caller has seen each card that it would otherwise have had to call."""
    seen: list[Card] = []
    if view.called and view.called.suit and view.rules.call == "highest":
        seen = [card for card in SUIT_CARDS[view.called.suit] if card.rank > view.called.rank]
    elif (
        not view.called and calls_partner(view.bid, view.rules) and (view.phase is Phase.PLAY or view.tricks)
    ):
        # In Grand it must have seen the whole of every suit that it holds, and there is room for only one.
        suit = view.trump or rng.choice(list(Suit))
        seen = list(SUIT_CARDS[suit])
        for card in holders:
            if not view.trump and card.suit not in (suit, None):
                holders[card] -= {view.caller}
    for card in holders.keys() & seen:
        holders[card] &= {view.caller, _ASIDE}


def _share_out(holders: Holders, places: list[int], rng: Random) -> list[Card] | None:
    """A card for each place: first any way that fits, found as a matching, and then stirred by swaps."""
    order = rng.sample(range(len(places)), len(places))
    filled: dict[int, Card] = {}

    def settle(card: Card, tried: set[int]) -> bool:
        fitting = [place for place in order if places[place] in holders[card]]
        for place in sorted(fitting, key=filled.__contains__):
            if place not in tried:
                tried.add(place)
                if place not in filled or settle(filled[place], tried):
                    filled[place] = card
                    return True
        return False

    if not all(settle(card, set()) for card in rng.sample(list(holders), len(holders))):
        return None
    swaps = iter(rng.choices(order, k=2 * _SWAPS_A_CARD * len(order)))
    for one, other in zip(swaps, swaps, strict=True):
        if places[one] in holders[filled[other]] and places[other] in holders[filled[one]]:
            filled[one], filled[other] = filled[other], filled[one]
    return [filled[place] for place in range(len(places))]


def _replayed(view: View, hidden: list[tuple[int, Card]], rng: Random) -> Deal | None:
    rules, caller = view.rules, view.caller
    plays = [play for trick in (*view.tricks, view.trick) for play in trick]
    hands: dict[int, list[Card]] = {seat: [] for seat in (*range(rules.players), _ASIDE)}
    for seat, card in (*hidden, *plays, *((view.seat, card) for card in view.hand)):
        hands[seat].append(card)
    kitty = hands.pop(_ASIDE)
    actions = [action for _, action in view.auction]
    if caller is not None and view.phase is not Phase.AUCTION and actions[-1].verb != "redeal":
        discards = list(view.discards) if caller == view.seat else kitty
        picked_up = hands[caller] + discards
        kitty = list(view.kitty) if caller == view.seat else rng.sample(picked_up, rules.kitty_size)
        hands[caller] = [card for card in picked_up if card not in kitty]
        actions += [DISCARD[card] for card in discards] + _contract(view)
    scores = (0,) * rules.players
    deal = Deal.start(rules, scores, view.dealer, [tuple(hand) for hand in hands.values()], tuple(kitty))
    for action in actions + [PLAY[card] for _, card in plays]:
        if action not in deal.legal_actions:
            return None
        deal = deal.after(action)
    return deal


def _contract(view: View) -> list[Action]:
    if view.phase in (Phase.DISCARD, Phase.TRUMP):
        return []
    return [TRUMP[view.trump], CALL[view.called]] if view.called else [TRUMP[view.trump]]
