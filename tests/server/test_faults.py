"""Short runs of `python -m benchmarks.faults`."""

import pytest

from tests.server.faults import Witness, audit, killing_one_of, play_through

slow = pytest.mark.slow


@slow
def test_no_acknowledged_action_is_lost_or_repeated_when_servers_are_killed(database, start):
    servers = [start("--database", database, name=name) for name in ("ab" if "://" in database else "a")]
    outcome = play_through(killing_one_of(servers), 4, servers, database, tables=2, seed=1)
    assert (outcome.problems, outcome.acknowledged > 50) == ([], True)


@slow
def test_nor_when_postgresql_crashes_under_two_servers(postgres, start):
    def crash(_):
        postgres.crash()
        postgres.start()

    database = postgres.new_database()
    servers = [start("--database", database, name=name) for name in "ab"]
    outcome = play_through(crash, 2, servers, database, tables=2, seed=1)
    assert (outcome.problems, outcome.acknowledged > 50) == ([], True)


def test_the_audit_notices_what_is_lost_repeated_or_unfinished():
    passed = {"type": "action", "seat": 0, "action": "pass"}
    witness = Witness("t", {(0, 1, "pass"), (2, 2, "bid 1")}, {(2, 2, "bid 1")}, {(2, 3, "bid 1")})
    assert audit(witness, [{"type": "deal"}, passed, passed]) == [
        "t: event 3 was applied twice, or never sent",
        "t: acknowledged and lost: (2, 2, 'bid 1')",
        "t: shown and lost: (2, 3, 'bid 1')",
        "t: the record is not that of the finished game",
    ]
