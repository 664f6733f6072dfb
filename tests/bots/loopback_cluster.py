"""A Dask cluster that prints its address and runs until its input ends. It may use loopback alone."""

import os
import sys


def stay_on_loopback(event, arguments):
    """Left to itself, Dask finds its own address by connecting a socket to a public one."""
    is_addressed = event in ("socket.connect", "socket.bind", "socket.sendto")
    if is_addressed and isinstance(arguments[1], tuple) and arguments[1][0] != "127.0.0.1":
        print(f"refused {event} {arguments[1]}", flush=True)
        os._exit(1)


if __name__ == "__main__":
    sys.addaudithook(stay_on_loopback)
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    ) as cluster:
        print(cluster.scheduler_address, flush=True)
        sys.stdout = sys.stderr
        sys.stdin.read()
