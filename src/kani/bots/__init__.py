"""Players that are programs. A bot is any object with `choose(view)`, which returns an action or its text."""

from kani.bots.arena import run_arena
from kani.bots.ladder import LEVELS, Bot, create
from kani.bots.loading import BotError

__all__ = ["LEVELS", "Bot", "BotError", "create", "run_arena"]
