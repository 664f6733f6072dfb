"""Send 100,000 generated inputs to all that reads outside input. It stops at the first that does harm.

python -m benchmarks.fuzz
python -m benchmarks.fuzz routes --inputs 1000 --seed 2
"""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

from tests.server.fuzzing import Tally, fuzz_records, fuzz_routes, fuzz_sockets, fuzz_text

PARTS: dict[str, Callable[[int, int, Path], Tally]] = {
    "records": lambda count, seed, _: fuzz_records(count, seed),
    "text": lambda count, seed, _: fuzz_text(count, seed),
    "sockets": fuzz_sockets,
    "routes": fuzz_routes,
}
INPUTS = {"records": 30_000, "text": 35_000, "sockets": 20_000, "routes": 15_000}
# Hypothesis remembers every input of a run, and slows down as they grow many.
_AT_A_TIME = 5000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", nargs="?", choices=PARTS)
    parser.add_argument("--inputs", type=int, help="for each part")
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    print("| input | sent | taken | refused with a reason |\n|---|---|---|---|")
    for part in [flags.part] if flags.part else PARTS:
        tally = Tally()
        while (left := (flags.inputs or INPUTS[part]) - tally.total()) > 0:
            with tempfile.TemporaryDirectory() as folder:
                tally += PARTS[part](min(left, _AT_A_TIME), 1_000_000 * flags.seed + left, Path(folder))
        print(f"| {part} | {tally.total():,} | {tally['taken']:,} | {tally['refused']:,} |", flush=True)


if __name__ == "__main__":
    main()
