"""The auction. Extra tricks earn nothing, so a player bids at once what the hand should make."""

from kani.bots.club.contract import trump_choices
from kani.bots.club.counting import forecast, losers, safe_tricks
from kani.core.actions import KANI, PASS, REDEAL, Action
from kani.core.cards import Rank
from kani.core.contract import calls_partner
from kani.core.scoring import stakes
from kani.core.view import View

COMFORTABLE = {3: 0.76, 4: 0.73, 5: 0.76, 6: 0.8}
"""By the number of players, the chance of making a bid that is freely chosen."""
WORTH_A_TRY = {3: 0.6, 4: 0.65, 5: 0.62, 6: 0.63}
"""Likewise, the chance at which the lowest bid allowed still beats a pass."""


def choose_bid(view: View) -> Action:
    rules, hand = view.rules, view.hand
    if _is_worth_kani(view):
        return KANI
    trump = max(trump_choices(hand, rules.min_bid, rules), key=lambda suit: safe_tricks(hand, suit, rules))
    tricks = forecast(hand, trump, rules)
    chances = {bid: 1 - tricks.cdf(bid.number - 0.5) for bid in view.legal_actions if bid.verb == "bid"}
    if comfortable := [bid for bid, chance in chances.items() if chance >= COMFORTABLE[rules.players]]:
        choice = comfortable[-1]
    else:
        choice = next((bid for bid, chance in chances.items() if chance >= WORTH_A_TRY[rules.players]), PASS)
    has_an_ace = any(card.rank is Rank.ACE for card in hand)
    if REDEAL in view.legal_actions and not has_an_ace and choice.number <= rules.max_bid * 2 / 3:
        return REDEAL
    return choice


def _is_worth_kani(view: View) -> bool:
    rules, with_partner = view.rules, calls_partner("kani", view.rules)
    if rules.kani_points < stakes(rules.max_bid, True, rules)[0] and view.bid != rules.max_bid:
        return False
    trumps = trump_choices(view.hand, "kani", rules)
    return any(losers(view.hand, trump, rules, with_partner) == 0 for trump in trumps)
