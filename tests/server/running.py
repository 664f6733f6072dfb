"""A real `kani serve` process on a free port, for tests and benchmarks."""

import os
import re
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Protocol, Self, TypeVar

T = TypeVar("T")

PATIENCE = 90
COMPILING = 280
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def wait_for(condition: Callable[[], T | None], what: str = "a condition", patience: float = PATIENCE) -> T:
    deadline = time.monotonic() + patience
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(0.02)
    return found


def free_port() -> int:
    """On Linux it is held until this process ends, so nobody is given it while its server is not running."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = int(holder.getsockname()[1])
    if sys.platform == "linux":
        # A socket that is bound but does not listen leaves the port open to a server that asks for it.
        holder.detach()
    holder.close()
    return port


def environment(settings: Mapping[str, str] | None = None) -> dict[str, str]:
    """This process's, without the user's own settings for Kani, and keeping bytecode to start faster."""
    dropped = ("KANI_", "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    return inherited | {"KANI_LANGUAGE": "en", "PYTHONUTF8": "1", **(settings or {})}


class Process(Protocol):
    pid: int

    def poll(self) -> int | None: ...
    def wait(self, timeout: float | None = None) -> int: ...
    def terminate(self) -> None: ...
    def kill(self) -> None: ...


class Server:
    """The expert is compiled only when it is first asked, unless the flags have `--warm-up`."""

    def __init__(self, folder: Path, *flags: str, env: Mapping[str, str] | None = None) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.database, self.port = folder, folder / "kani.sqlite3", free_port()
        self._flags, self._log = flags, folder / "server.log"
        self._env = environment({"KANI_DATABASE": str(self.database), "KANI_WARM_UP": "0", **(env or {})})
        self.process: Process

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self) -> str:
        return self._log.read_text(encoding="utf-8") if self._log.exists() else ""

    def launch(self) -> None:
        self._earlier_log = len(self.log)
        self.process = self._run(["serve", "--no-browser", "--port", str(self.port), *self._flags])

    def _run(self, arguments: list[str]) -> Process:
        command = [sys.executable, "-m", "kani", *arguments]
        with self._log.open("ab") as log:
            return subprocess.Popen(command, cwd=self.folder, env=self._env, stdout=log, stderr=log)

    def wait_until_ready(self) -> None:
        self.port = int(wait_for(self._announced_port, "the server to start")[1])
        wait_for(self._answers, "the server to answer")

    def start(self) -> None:
        """After the first time, on the same port."""
        self.launch()
        try:
            self.wait_until_ready()
        except TimeoutError:
            self.kill()
            raise

    def _announced_port(self) -> re.Match[str] | None:
        if self.process.poll() is not None:
            raise RuntimeError(f"The server has stopped:\n{self.log}")
        return re.search(r"http://127\.0\.0\.1:(\d+)\s", self.log[self._earlier_log :])

    def _answers(self) -> bool:
        self._announced_port()
        try:
            _DIRECT.open(f"{self.url}/healthz", timeout=PATIENCE).close()
        except urllib.error.HTTPError as answer:
            answer.close()
        except OSError:
            return False
        return True

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def stop(self) -> int:
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
