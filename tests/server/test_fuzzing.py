"""Short runs of `python -m benchmarks.fuzz`. Each must have had input both taken and refused."""

import pytest

from tests.server.fuzzing import fuzz_records, fuzz_routes, fuzz_sockets, fuzz_text

BOTH = {"taken", "refused"}


def test_a_damaged_record_is_read_or_refused():
    assert set(fuzz_records(200, seed=1)) == BOTH


def test_any_text_is_a_card_or_an_action_or_is_refused():
    assert set(fuzz_text(300, seed=1)) == BOTH


@pytest.mark.slow
def test_no_socket_message_causes_a_failure_or_harms_another_table(tmp_path):
    assert set(fuzz_sockets(400, 1, tmp_path)) == BOTH


@pytest.mark.slow
def test_no_request_gets_a_500_or_harms_another_table(tmp_path):
    # The coach's two routes that think would start compiling the engine.
    assert set(fuzz_routes(300, 1, tmp_path, skipped=("/hint", "/notes"))) == BOTH
