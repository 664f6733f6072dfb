"""A club player: counts its tricks, remembers the cards, and plays by rules of thumb."""

from kani.bots.chance import choices
from kani.core.actions import BIDS, CALL, DISCARD, PASS, PLAY, TRUMP, Action
from kani.core.cards import Suit
from kani.core.knowledge import Knowledge
from kani.core.view import Phase, View


class Club:
    def choose(self, view: View) -> Action:
        legal = choices(view)
        trump = max(Suit, key=lambda suit: sum(20 + card.rank for card in view.hand if card.suit is suit))
        if view.phase is Phase.AUCTION:
            own = sum(0.6 * (card.suit is trump) + 0.4 * max(card.rank - 12, 0) for card in view.hand)
            bid = BIDS[min(int(own + 0.3 * view.rules.max_bid), view.rules.max_bid) - 1]
            return bid if bid in legal else PASS
        if view.phase is Phase.DISCARD:
            return DISCARD[min(view.hand, key=lambda card: (card.suit is trump, card.rank))]
        if view.phase is Phase.TRUMP:
            return TRUMP[trump] if TRUMP[trump] in legal else legal[0]
        cards = [action.card for action in legal if action.card]
        if view.phase is Phase.CALL:
            return CALL[cards[0]]
        known = Knowledge(view)
        tops = [card for card in cards if known.must_win(card) or (not view.trick and known.is_highest(card))]
        if view.caller is None or (view.called and not view.tricks):
            tops = []
        return PLAY[min(tops or cards, key=lambda card: (card.suit is view.trump, card.rank))]
