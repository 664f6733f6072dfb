"""Does coaching hold up another table? One table's actions are timed alone, and then beside it.

python -m benchmarks.coach_delay [--seconds 15]
"""

import argparse
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from tests.server.clients import UNLIMITED, Browser, modest_choice
from tests.server.running import Server, wait_for

PAUSE = 0.1


def time_actions(url: str, seconds: float) -> list[float]:
    """From sending an action until it is acknowledged, at a table of one person and three experts."""
    times, random, end = [], Random(0), time.monotonic() + seconds
    with closing(Browser(url)) as browser:
        place = browser.play_now(rules={"target": 100_000}, bots="expert")
        while time.monotonic() < end:
            action = modest_choice(place.on_turn()["hand"]["legal"], random)
            start = time.perf_counter()
            place.act(action)
            times.append(time.perf_counter() - start)
            time.sleep(PAUSE)
    return times


def time_requests(url: str, path: str, secret: str, seconds: float) -> list[float]:
    times, end = [], time.monotonic() + seconds
    with closing(Browser(url, secret=secret)) as browser:
        while time.monotonic() < end:
            start = time.perf_counter()
            browser.http.get(path).raise_for_status()
            times.append(time.perf_counter() - start)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=15)
    seconds = parser.parse_args().seconds
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), env=UNLIMITED | {"KANI_SEED": "7"}) as server,
        closing(Browser(server.url)) as learner,
        ThreadPoolExecutor() as pool,
    ):
        table = learner.play_now().play_until(lambda state: state["deal"]["number"] == 1)["id"]
        paths = {"hint": f"/api/tables/{table}/hint", "review": f"/api/reviews/t/{table}/0/notes?seat=0"}
        wait_for(lambda: learner.http.get(paths["hint"]).status_code == 200, "the engine")
        times = {"action, alone": time_actions(server.url, seconds)}
        asking = {
            name: pool.submit(time_requests, server.url, path, learner.secret, seconds)
            for name, path in paths.items()
        }
        times["action, beside endless hints and reviews"] = time_actions(server.url, seconds)
        times |= {f"{name}, meanwhile": future.result() for name, future in asking.items()}
    print(f"{'milliseconds':42} {'count':>6} {'median':>7} {'99%':>7}")
    for name, taken in times.items():
        slow = sorted(taken)[int(0.99 * len(taken))]
        print(f"{name:42} {len(taken):6} {1000 * median(taken):7.1f} {1000 * slow:7.1f}")


if __name__ == "__main__":
    main()
