"""Kill servers and crash PostgreSQL during play, and check that nothing acknowledged is lost or repeated.

python -m benchmarks.faults                      # all three parts
python -m benchmarks.faults sqlite --kills 20
"""

import argparse
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from random import Random

from tests.server.clients import UNLIMITED
from tests.server.faults import Outcome, killing_one_of, play_through
from tests.server.forked import ForkedServer
from tests.server.postgres import Postgres

PARTS = {
    "sqlite": "`kill -9` of the server, on SQLite",
    "postgres": "`kill -9` of one of two servers, on PostgreSQL",
    "restart": "a crash of PostgreSQL, under two servers",
}


def run(part: str, times: int, tables: int, seed: int) -> Outcome:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = None if part == "sqlite" else stack.enter_context(Postgres())
        database = postgres.new_database() if postgres else str(folder / "kani.sqlite3")
        servers = [
            stack.enter_context(ForkedServer(folder / name, "--database", database, env=UNLIMITED))
            for name in ("ab" if postgres else "a")
        ]

        def crash(_: Random) -> None:
            assert postgres
            postgres.crash()
            postgres.start()

        fault: Callable[[Random], None] = crash if part == "restart" else killing_one_of(servers)
        return play_through(fault, times, servers, database, tables, seed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", nargs="?", choices=PARTS)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--crashes", type=int, default=20)
    parser.add_argument("--tables", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    print(
        "| fault | times | games, all finished | acknowledged actions | lost or repeated |\n"
        + "|---" * 5
        + "|"
    )
    problems = []
    for part in [flags.part] if flags.part else PARTS:
        times = flags.crashes if part == "restart" else flags.kills
        outcome = run(part, times, flags.tables, flags.seed)
        row = (PARTS[part], times, outcome.games, f"{outcome.acknowledged:,}", len(outcome.problems))
        print(f"| {' | '.join(map(str, row))} |", flush=True)
        problems += outcome.problems
    print(*problems, sep="\n")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
