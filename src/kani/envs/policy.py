"""Seating a trained policy as a bot."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from kani.bots.chance import choices
from kani.core.actions import ACTIONS, Action
from kani.core.errors import KaniError
from kani.core.messages import Message
from kani.core.view import View
from kani.envs.encoding import Mask, Observation, action_mask, action_number, encode, numbered_action


class PolicyBot:
    """`policy(observation, mask)` returns an action's number, or a score for each action.

    Of scores, the highest legal one is played. A policy that learned from single deals has only ever seen
    totals of 0, and is shown those unless `whole_game` is true.
    """

    def __init__(self, policy: Callable[[Observation, Mask], ArrayLike], whole_game: bool = False) -> None:
        self._policy, self._whole_game = policy, whole_game

    def choose(self, view: View) -> Action:
        legal = choices(view)
        shown = view if self._whole_game else replace(view, scores=(0,) * view.rules.players)
        answer = np.asarray(self._policy(encode(shown), action_mask(view))).ravel()
        if answer.size == 1:
            return numbered_action(answer.item())
        if answer.size != len(ACTIONS) or np.isnan(answer[action_mask(view) == 1]).any():
            raise KaniError(
                Message(
                    "A policy must return an action's number, or {count} scores that are numbers.",
                    count=len(ACTIONS),
                )
            )
        return max(legal, key=lambda action: answer[action_number(action)])
