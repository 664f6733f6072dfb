"""Kani as a PettingZoo environment, whose agents act in turn."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from kani.bots.arena.match import MAX_DEALS
from kani.bots.rewards import rewards
from kani.core.errors import KaniError
from kani.core.game import Game
from kani.core.messages import Message, quoted
from kani.core.rules import Rules, unknown
from kani.envs.encoding import ACTIONS, OBSERVATION_SIZE, action_mask, encode, numbered_action
from kani.envs.text import deal_text

__all__ = ["env"]

_RENDER_MODES = ["ansi", "human"]


def env(
    rules: Rules | None = None,
    *,
    whole_game: bool = False,
    max_deals: int = MAX_DEALS,
    render_mode: str | None = None,
) -> AECEnv:
    """An episode is one deal or, with `whole_game`, a game, which is truncated after `max_deals` deals."""
    if render_mode is not None and render_mode not in _RENDER_MODES:
        problem = Message("There is no render mode {name}.", name=quoted(render_mode))
        raise KaniError(unknown(problem, str(render_mode), _RENDER_MODES))
    return OrderEnforcingWrapper(KaniEnv(Game(rules), whole_game, max_deals, render_mode))


class KaniEnv(AECEnv):  # type: ignore[misc]
    def __init__(self, game: Game, whole_game: bool, max_deals: int, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {"name": "kani_v1", "render_modes": _RENDER_MODES, "is_parallelizable": False}
        self.game, self.render_mode = game, render_mode
        self._whole_game, self._max_deals = whole_game, max_deals
        self._seeds: Random | None = None
        self.possible_agents = [f"player_{seat}" for seat in range(game.rules.players)]
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (OBSERVATION_SIZE,), np.float32),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the cards of `kani.Game(rules, seed)`, and also settles the episodes that follow."""
        if seed is not None:
            self._seeds = Random(f"{seed} episodes")
        elif self._seeds:
            seed = self._seeds.getrandbits(63)
        self.game = Game(self.game.rules, seed)
        self._deal = self.game.deals[0]
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._announce()

    def observe(self, agent: str) -> dict[str, Any]:
        view = self._deal.view(self.possible_agents.index(agent))
        return {"observation": encode(view), "action_mask": action_mask(view)}

    def step(self, action: int | None) -> None:
        """An illegal action raises `kani.IllegalAction` and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        number = len(self.game.deals)
        self.game.apply(numbered_action(action))
        self._deal = self.game.deals[number - 1]
        self._cumulative_rewards[agent] = 0.0
        self.rewards = dict(zip(self.agents, rewards(self._deal), strict=True))
        self._accumulate_rewards()
        if self._deal.turn is None:
            if self.game.winners or not self._whole_game:
                self.terminations = dict.fromkeys(self.agents, True)
            elif number >= self._max_deals:
                self.truncations = dict.fromkeys(self.agents, True)
            else:
                self._deal = self.game.deals[-1]
        self._announce()

    def _announce(self) -> None:
        self.infos = {
            agent: {"scores": self.game.scores, "winners": self.game.winners} for agent in self.agents
        }
        self.agent_selection = self.possible_agents[self._deal.turn or 0]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table with every hand open, for the researcher's eyes."""
        if self.render_mode != "human":
            return deal_text(self._deal)
        print(deal_text(self._deal), end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""
