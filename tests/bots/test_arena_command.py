import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import kani

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("own_bots")]
# -P keeps the current folder off the path, as it is for the installed command.
ARENA = [sys.executable, "-P", "-m", "kani", "arena", "--language", "en"]
MATCH = "mybots:Seeded mybots.py:First novice --players 5 --grand --deals 6 --json"


def arena(flags):
    environment = os.environ | {"TMPDIR": str(Path.cwd()), "PYTHONUTF8": "1"}
    return subprocess.run([*ARENA, *flags.split()], capture_output=True, encoding="utf-8", env=environment)


def figures(flags):
    run = arena(flags)
    assert run.returncode == 0, run.stderr
    return json.loads(re.sub(r'_ms": [^,\n]+', '_ms": 0', run.stdout))


def test_the_result_does_not_depend_on_the_workers():
    alone = figures(f"{MATCH} --jobs 1")
    assert figures(f"{MATCH} --jobs 3") == alone
    assert (alone["rules"], alone["deals_played"]) == ({"players": 5, "grand": True}, 30)


def test_a_dask_cluster_gives_the_same_result(tmp_path_factory):
    script, elsewhere = Path(__file__).with_name("loopback_cluster.py"), tmp_path_factory.mktemp("cluster")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-P", script], cwd=elsewhere, text=True, **pipes) as cluster:
        address = cluster.stdout.readline().strip()
        assert address.startswith("tcp://127.0.0.1:")
        assert figures(f"{MATCH} --scheduler {address}") == figures(f"{MATCH} --jobs 1")
    assert cluster.returncode == 0


def test_it_prints_a_table_and_saves_records_but_never_over_others():
    flags = "club novice --games 2 --target 20 --jobs 1 --save records"
    assert re.search(r"club +1 +[+-]\d+\.\d\d ± \d+\.\d\d +\d+\.\d% \(\d+–\d+\)", arena(flags).stdout)
    games = [kani.loads(path.read_bytes()) for path in Path("records").iterdir()]
    assert [bool(game.winners) for game in games] == [True] * 8
    again = arena(flags)
    assert (again.returncode, again.stdout) == (1, "")
    assert "records of another run" in again.stderr


def test_a_folder_that_cannot_be_looked_into_is_refused_in_one_line():
    run = arena(f"club --deals 1 --jobs 1 --save {'x' * 300}")
    [line] = run.stderr.splitlines()
    assert (run.returncode, line[:36]) == (1, "kani: The records cannot be saved in")


def test_a_bot_that_raises_in_a_worker_is_named_with_its_line_and_the_position():
    run = arena("mybots:Raises club --deals 4 --jobs 2")
    assert run.returncode == 1
    assert "The bot mybots:Raises raised ZeroDivisionError" in run.stderr
    assert "return 1 / 0" in run.stderr
    game = kani.loads(Path(run.stderr.rpartition("saved in ")[2].strip()).read_bytes())
    assert game.names[game.turn] == "mybots:Raises"


def test_a_worker_that_dies_is_reported_in_one_line():
    run = arena("mybots:Dies club --deals 4 --jobs 2")
    assert run.returncode == 1
    assert run.stderr.startswith("kani: A worker died.")
    assert "Traceback" not in run.stderr


@pytest.mark.usefixtures("ctrl_c_heard")
def test_ctrl_c_prints_the_results_so_far_and_ends_workers_that_hang():
    flags = "mybots:Stalls club --deals 100000 --jobs 2 --json --save records"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*ARENA, *flags.split()], start_new_session=True, text=True, **pipes) as run:
        while run.poll() is None and not Path("stalled").exists():
            time.sleep(0.02)
        workers = psutil.Process(run.pid).children()
        os.killpg(run.pid, signal.SIGINT)
        printed, complaints = run.communicate()
    report = json.loads(printed)
    assert (run.returncode, complaints, report["complete"]) == (130, "", False)
    assert report["shuffles"] >= 2
    _, left = psutil.wait_procs(workers, timeout=5)
    assert all(worker.status() == psutil.STATUS_ZOMBIE for worker in left)


def test_a_malformed_scheduler_address_is_refused_in_one_line():
    run = arena("--scheduler foo://127.0.0.1")
    assert (run.returncode, len(run.stderr.splitlines())) == (1, 1)
    assert "unknown address scheme" in run.stderr
