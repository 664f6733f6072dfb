"""One deal, from the auction to the last trick. An action gives a new deal and leaves the old as it was."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from kani.core.actions import CALL, DISCARD, PLAY, Action
from kani.core.auction import Auction, Bid, Said, legal_bids, next_bidder
from kani.core.cards import Card, Cards, Suit, in_order
from kani.core.contract import callable_cards, calls_partner, legal_trumps
from kani.core.errors import IllegalAction
from kani.core.refusals import refusal
from kani.core.rules import Rules
from kani.core.scoring import Result, Scores, points
from kani.core.tricks import Play, Trick, playable_cards, winning_play
from kani.core.view import Phase, PublicView, View

Changes = dict[str, Any]


@dataclass(frozen=True)
class Deal:
    """Holds every secret, so players get its views. Fields that a view also has mean the same there."""

    rules: Rules
    start_scores: Scores
    dealer: int
    dealt: tuple[Cards, ...]
    kitty: Cards
    hands: tuple[Cards, ...]
    turn: int | None
    tricks_won: tuple[int, ...]
    legal_actions: tuple[Action, ...]
    phase: Phase = Phase.AUCTION
    actions: tuple[Action, ...] = ()
    auction: Auction = ()
    caller: int | None = None
    bid: Bid | None = None
    discards: Cards = ()
    trump: Suit | None = None
    called: Card | None = None
    partner: int | None = None
    tricks: tuple[Trick, ...] = ()
    trick: Trick = ()

    @staticmethod
    def start(rules: Rules, scores: Scores, dealer: int, hands: Sequence[Cards], kitty: Cards) -> "Deal":
        """The deal before its first action. The cards must be the whole deck, rightly shared out."""
        dealt, opener = tuple(map(in_order, hands)), (dealer + 1) % rules.players
        legal = legal_bids(dealt[opener], (), None, rules)
        return Deal(rules, scores, dealer, dealt, in_order(kitty), dealt, opener, (0,) * rules.players, legal)

    def after(self, action: Action) -> "Deal":
        """The deal once the seat on turn has done `action`."""
        seat = self.turn
        if seat is None or action not in self.legal_actions:
            raise IllegalAction(refusal(self.view(seat or 0), action))
        # dataclasses.replace, at a fifth of its cost
        deal = object.__new__(Deal)
        state = vars(deal)
        state.update(vars(self))
        state.update(_APPLY[self.phase](self, seat, action), actions=(*self.actions, action))
        state["legal_actions"] = () if deal.turn is None else _LEGAL[deal.phase](deal, deal.hands[deal.turn])
        return deal

    def positions(self) -> Iterator["Deal"]:
        """The deal as it stood before each of its actions, and lastly as it stands."""
        deal = Deal.start(self.rules, self.start_scores, self.dealer, self.dealt, self.kitty)
        yield deal
        for action in self.actions:
            deal = deal.after(action)
            yield deal

    @property
    def thrown_in(self) -> bool:
        return self.turn is None and not self.tricks

    @property
    def result(self) -> Result | None:
        """None unless the deal has been played out."""
        if self.turn is not None or self.thrown_in:
            return None
        return Result(self.caller, self.partner, self.bid, self.tricks_won)

    @property
    def scores(self) -> Scores:
        """The totals, which include this deal once it has been played out."""
        result = self.result
        if result is None:
            return self.start_scores
        return tuple(map(sum, zip(self.start_scores, points(result, self.rules), strict=True)))

    def public_view(self) -> PublicView:
        return PublicView(**self._public(), partner=self.partner)

    def view(self, seat: int) -> View:
        hand = self.hands[seat]
        took_kitty = seat == self.caller and self.phase is not Phase.AUCTION and not self.thrown_in
        return View(
            **self._public(),
            partner=seat if self.called in hand else self.partner,
            seat=seat,
            hand=hand,
            kitty=self.kitty if took_kitty else (),
            discards=self.discards if took_kitty else (),
            legal_actions=self.legal_actions if seat == self.turn else (),
        )

    def _public(self) -> dict[str, Any]:
        return {
            "rules": self.rules,
            "scores": self.scores,
            "dealer": self.dealer,
            "phase": self.phase,
            "turn": self.turn,
            "auction": self.auction,
            "caller": self.caller,
            "bid": self.bid,
            "trump": self.trump,
            "called": self.called,
            "hand_sizes": tuple(map(len, self.hands)),
            "tricks": self.tricks,
            "trick": self.trick,
            "tricks_won": self.tricks_won,
        }


_OVER: Changes = {"phase": Phase.OVER, "turn": None}


def _bid(deal: Deal, seat: int, action: Action) -> Changes:
    rules, auction = deal.rules, (*deal.auction, Said(seat, action))
    if action.verb == "redeal":
        return {"auction": auction, **_OVER}
    if action.verb == "kani":
        return {"auction": auction, "caller": seat, "bid": "kani", **_win_auction(deal, seat)}
    caller, bid = (seat, action.number) if action.verb == "bid" else (deal.caller, deal.bid)
    changes = {"auction": auction, "caller": caller, "bid": bid}
    if (bidder := next_bidder(auction, caller, rules)) is not None:
        return {**changes, "turn": bidder}
    if caller is not None:
        return changes | _win_auction(deal, caller)
    if rules.pass_round:
        return {**changes, "phase": Phase.PLAY, "turn": (deal.dealer + 1) % rules.players}
    return changes | _OVER


def _win_auction(deal: Deal, caller: int) -> Changes:
    hands = _with(deal.hands, caller, in_order(deal.hands[caller] + deal.kitty))
    return {"phase": Phase.DISCARD if deal.kitty else Phase.TRUMP, "turn": caller, "hands": hands}


def _discard(deal: Deal, seat: int, action: Action) -> Changes:
    discards = (*deal.discards, action.card)
    changes: Changes = {"hands": _without(deal.hands, seat, action.card), "discards": discards}
    if len(discards) == len(deal.kitty):
        changes["phase"] = Phase.TRUMP
        changes["tricks_won"] = _with(deal.tricks_won, seat, int(deal.rules.kitty_is_trick))
    return changes


def _name_trump(deal: Deal, seat: int, action: Action) -> Changes:
    calls = calls_partner(deal.bid, deal.rules) and callable_cards(
        deal.hands[seat], deal.discards, action.suit, deal.rules
    )
    return {"trump": action.suit, "phase": Phase.CALL if calls else Phase.PLAY}


def _call(deal: Deal, seat: int, action: Action) -> Changes:
    return {"called": action.card, "phase": Phase.PLAY}


def _play(deal: Deal, seat: int, action: Action) -> Changes:
    card, players = action.card, deal.rules.players
    assert card is not None
    trick, hands = (*deal.trick, Play(seat, card)), _without(deal.hands, seat, card)
    changes: Changes = {"hands": hands, "trick": trick, "turn": (seat + 1) % players}
    if card is deal.called:
        changes["partner"] = seat
    if len(trick) < players:
        return changes
    winner = winning_play(trick, deal.trump, deal.rules).seat
    won = _with(deal.tricks_won, winner, deal.tricks_won[winner] + 1)
    changes.update(trick=(), tricks=(*deal.tricks, trick), tricks_won=won, turn=winner)
    return changes if hands[winner] else changes | _OVER


def _with(by_seat: tuple[Any, ...], seat: int, value: object) -> tuple[Any, ...]:
    values = list(by_seat)
    values[seat] = value
    return tuple(values)


def _without(hands: tuple[Cards, ...], seat: int, card: Card | None) -> tuple[Cards, ...]:
    hand = hands[seat]
    place = hand.index(card)
    return _with(hands, seat, hand[:place] + hand[place + 1 :])


def _legal_calls(deal: Deal, hand: Cards) -> tuple[Action, ...]:
    return tuple(CALL[card] for card in callable_cards(hand, deal.discards, deal.trump, deal.rules))


def _legal_plays(deal: Deal, hand: Cards) -> tuple[Action, ...]:
    return tuple(
        [PLAY[card] for card in playable_cards(hand, deal.trick, None if deal.tricks else deal.called)]
    )


_APPLY: dict[Phase, Callable[[Deal, int, Action], Changes]] = {
    Phase.AUCTION: _bid,
    Phase.DISCARD: _discard,
    Phase.TRUMP: _name_trump,
    Phase.CALL: _call,
    Phase.PLAY: _play,
}
_LEGAL: dict[Phase, Callable[[Deal, Cards], tuple[Action, ...]]] = {
    Phase.AUCTION: lambda deal, hand: legal_bids(hand, deal.auction, deal.bid, deal.rules),
    Phase.DISCARD: lambda deal, hand: tuple(DISCARD[card] for card in hand),
    Phase.TRUMP: lambda deal, hand: legal_trumps(hand, deal.bid, deal.rules),
    Phase.CALL: _legal_calls,
    Phase.PLAY: _legal_plays,
}
