"""Kani for reinforcement learning. The adapters are `kani.envs.pettingzoo` and `kani.envs.openspiel`."""

from kani.envs.encoding import ACTIONS, LAYOUT, OBSERVATION_SIZE, action_mask, action_number, encode, parts
from kani.envs.policy import PolicyBot

__all__ = [
    "ACTIONS",
    "LAYOUT",
    "OBSERVATION_SIZE",
    "PolicyBot",
    "action_mask",
    "action_number",
    "encode",
    "parts",
]
