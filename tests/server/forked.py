"""A server process that is forked with its libraries already imported, and so starts five times sooner."""

import multiprocessing
import os
import sys
from pathlib import Path

from tests.server.running import Process, Server

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    ["__main__", __name__, "kani.cli", "kani.server.running", "alembic.command", "psycopg", "uvloop"]
)


def _main(arguments: list[str], folder: Path, env: dict[str, str], log: Path) -> None:
    from kani.cli import main

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    with log.open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    sys.argv = ["kani", *arguments]
    main()


class _Forked:
    def __init__(self, *arguments: object) -> None:
        self._process = _FORKS.Process(target=_main, args=arguments, daemon=True)
        self._process.start()
        self.pid = self._process.pid or 0
        self.terminate, self.kill = self._process.terminate, self._process.kill

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, timeout: float | None = None) -> int:
        self._process.join(timeout)
        if self._process.exitcode is None:
            raise TimeoutError("The server has not stopped")
        return self._process.exitcode


class ForkedServer(Server):
    """It cannot have workers of its own."""

    def _run(self, arguments: list[str]) -> Process:
        return _Forked(arguments, self.folder, self._env, self._log)
