"""One seat's look at one position: the deep network's opinion, guessed worlds, and playouts in them."""

import hashlib
import secrets

import numpy as np

from kani.core.errors import KaniError
from kani.core.messages import Message
from kani.core.view import Phase, View
from kani.engine.bits import CARD_COUNT
from kani.engine.compiled import Array, new_record
from kani.engine.deal import DEAL, PASS, SEATS
from kani.engine.dice import new_dice
from kani.engine.guessing import first_guess
from kani.engine.network import MOVES, WORKINGS, judge, trained
from kani.engine.playouts import OPEN_AUCTION, OUTCOME, guess_worlds, play_out
from kani.engine.position import move_of, replay, seen_from, undealt


class Inquiry:
    """Given a seed, all that it finds depends on that seed and the view alone."""

    def __init__(self, view: View, seed: int | None) -> None:
        if not view.legal_actions:
            raise KaniError(Message("It is not your turn."))
        self.view, self.deal = view, seen_from(view)
        self._workings, self._quick = new_record(WORKINGS), trained("quick")
        self.likings, self.twins = np.full(MOVES, -np.inf), np.zeros(MOVES, np.int64)
        holders = np.zeros((CARD_COUNT, SEATS))
        judge(self.deal, trained("deep"), self._workings, self.likings, self.twins, holders)
        self._guess = first_guess(view, self.deal, holders)
        key = repr(secrets.randbits(64) if seed is None else seed).encode() + self.deal.tobytes()
        self._dice = new_dice(int.from_bytes(hashlib.sha256(key).digest()[:8]))

    @property
    def playout_length(self) -> int:
        """About how many moves one playout takes, which is the unit that budgets count."""
        rules = self.view.rules
        before_play = {Phase.AUCTION: 2 * rules.players + rules.kitty_size, Phase.DISCARD: rules.kitty_size}
        return sum(self.view.hand_sizes) + before_play.get(self.view.phase, 0)

    def worlds(self, how_many: int) -> Array:
        view, worlds = self.view, np.full(how_many, self.deal, DEAL)
        moves = [move_of(said.action) for said in view.auction]
        bids = [turn for turn, move in enumerate(moves) if move != PASS and view.phase is Phase.AUCTION]
        before_bid = replay(undealt(view.rules, view.dealer), moves[: bids[-1]] if bids else ())
        bid = moves[bids[-1]] if bids else PASS
        guess_worlds(worlds, self._guess, before_bid, bid, self._quick, self._workings, self._dice)
        return worlds

    def outcomes(self, worlds: Array, move: int, trump: int = OPEN_AUCTION) -> Array:
        outcomes = np.zeros(len(worlds), OUTCOME)
        play_out(worlds.view(np.int64).copy().view(DEAL), move, trump, self._quick, self._workings, outcomes)
        return outcomes
