import multiprocessing
import os
import time
from concurrent.futures import BrokenExecutor

import pytest

from kani.bots.arena.workers import local_workers

pytestmark = pytest.mark.slow


def test_a_task_runs_in_another_process_and_its_error_comes_back():
    with local_workers(2) as workers:
        assert workers.submit(os.getpid).result() != os.getpid()
        assert workers.submit(int, "ff", base=16).result() == 255
        with pytest.raises(ValueError, match="invalid literal"):
            workers.submit(int, "ff").result()


def test_a_process_that_ends_breaks_its_task():
    with local_workers(2) as workers, pytest.raises(BrokenExecutor):
        workers.submit(os._exit, 3).result()


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
@pytest.mark.parametrize("task", [(time.sleep, 600), (bytes, 20_000_000)], ids=["hanging", "answering"])
def test_leaving_ends_busy_workers_and_settles_every_task(task):
    before = set(multiprocessing.active_children())
    with local_workers(2) as workers:
        workers.submit(int).result()
        futures = [workers.submit(*task) for _ in range(50)]
        for future in futures[::2]:
            future.cancel()
    assert all(future.done() for future in futures)
    assert set(multiprocessing.active_children()) <= before
