import pytest

from tests.cli.terminal import Home


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)
