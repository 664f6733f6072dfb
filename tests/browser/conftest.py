from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import Devices, launch
from tests.server.clients import UNLIMITED
from tests.server.running import Server

expect.set_options(timeout=30_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.slow)


# Playwright keeps an event loop running in this thread, which would stop any later test's asyncio.run.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser"), env=UNLIMITED | {"KANI_SEED": "7"}) as running:
        yield running


@pytest.fixture
def device(browser, server):
    """`device("/pad")` is a page on a new phone. A script error or a foreign request fails the test."""
    devices = Devices(browser, server.url)
    yield devices
    devices.close()
    assert not devices.faults
