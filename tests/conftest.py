"""Settings for the whole suite. `pytest --hypothesis-profile thorough` searches much further."""

import pytest
from hypothesis import HealthCheck, settings

from sat import invariants

pytest.register_assert_rewrite("support")
invariants.LARGEST_CHECKED = 300  # has an effect on the interpreted back end alone

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "thorough", settings.get_profile("quick"), derandomize=False, max_examples=3000
)
settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("slow")
            item.add_marker("once")


@pytest.fixture
def compiled():
    """For a test that needs the compiled back end. Mark it `once` as well."""
    from support import missing

    from sat.support import backend

    if backend.BACKEND != "native":
        missing("the compiled back end")


@pytest.fixture(scope="session")
def browser():
    from support import missing, program

    chromium = program("chromium")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("playwright")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=quiet)
