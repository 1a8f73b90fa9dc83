import pytest
from playwright.sync_api import expect

from tests.browser.lab import CHROMIUM, jupyterlab

expect.set_options(timeout=30_000)


@pytest.fixture(autouse=True, scope="session")
def needs_chromium():
    if not CHROMIUM:
        pytest.skip("the browser tests need chromium on the PATH")


@pytest.fixture(scope="module")
def server(needs_chromium):
    with jupyterlab() as lab:
        yield lab


@pytest.fixture
def lab(server):
    server.errors.clear()
    yield server
    assert server.errors == []
    for context in server.browser.contexts:
        context.close()
