"""Getting the engine ready in the background, so that nobody waits for the compiler."""

import logging
import os
import subprocess
import sys
import threading

from kani.core.game import Game

log = logging.getLogger(__name__)

_begun = threading.Lock()
_ready = threading.Event()


def start() -> None:
    """Begin, unless begun. Returns at once."""
    if _begun.acquire(blocking=False):
        threading.Thread(target=_warm_up, name="engine warm-up", daemon=True).start()


def is_ready() -> bool:
    return _ready.is_set()


def _warm_up() -> None:
    from kani.engine.cache import cache_folder

    try:
        compiled = cache_folder() / "compiled"
        if not compiled.exists():
            # Compiling holds the GIL, so another process fills the cache, and this one only reads it.
            command = [sys.executable, "-P", "-m", __name__]
            environment, quiet = (
                os.environ | {"NUMBA_CACHE_DIR": str(cache_folder().parent)},
                subprocess.DEVNULL,
            )
            subprocess.run(command, env=environment, stdin=quiet, stdout=quiet, stderr=quiet, check=False)
        _exercise()
        compiled.touch()
    except Exception:
        log.exception("The expert's engine could not be compiled; the club bot plays in its place.")
    else:
        _ready.set()


def _exercise() -> None:
    from kani.engine.evaluation import evaluate

    game = Game(seed=0)
    evaluate(game.view(game.turn or 0), seed=0, budget=0)


if __name__ == "__main__":
    _exercise()
