"""Chromium against a real `meadhall serve`. Each process starts both once, for all its tests."""

import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.browser import DESKTOP, Visitor, chromium, find_chromium
from tests.support.served import Served

_open = ExitStack()
_browsers = {}
"""The one that is running, by its path."""


def _chromium_path(*, whole=False):
    if (path := find_chromium(whole=whole)) is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Chromium is not on PATH. Install it, or name it in MEADHALL_CHROMIUM.")
    return path


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """Playwright's event loop must be gone before an asyncio test runs."""
    try:
        return (yield)
    finally:
        if nextitem is None or not nextitem.path.is_relative_to(Path(__file__).parent):
            _open.close()


@pytest.fixture(scope="module")
def browser(request):
    path = _chromium_path(whole=getattr(request.module, "WHOLE_CHROMIUM", False))
    if path not in _browsers or not _browsers[path].is_connected():
        _open.close()
        _browsers[path] = _open.enter_context(chromium(path))
        _open.callback(_browsers.clear)
    return _browsers[path]


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """It holds other tests' tables too. A test may restart it, but must leave it running."""
    _chromium_path()
    with Served(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def own_served(browser, tmp_path):
    """For a test that needs an empty hall, or spoils one. Name it before `visit`."""
    with Served(tmp_path / "data") as running:
        yield running


@pytest.fixture
def visit(browser):
    """Opens a tab on a new device, or `beside` another. Every console must stay clean."""
    visitors = []

    def new_tab(device=DESKTOP, *, beside=None, allowing=(), motion=False):
        options = device | {"reduced_motion": "no-preference" if motion else "reduce"}
        context = beside.page.context if beside else browser.new_context(**options)
        visitors.append((Visitor(context, touch="has_touch" in device), allowing))
        return visitors[-1][0]

    yield new_tab
    for context in browser.contexts:
        context.close()
    for visitor, allowing in visitors:
        assert [said for said in visitor.complaints if not any(a in said for a in allowing)] == []


@pytest.fixture
def seat_two(served):
    """Seats Astrid and Bjorn at a new table, by its invite, and waits for the board."""

    def seat(astrid, bjorn):
        astrid.start(served.url, "Play a friend", "Astrid")
        bjorn.page.goto(astrid.link("Invite link"))
        bjorn.sit("Bjorn")
        astrid.reach(3)
        bjorn.reach(3)

    return seat
