"""Chromium against a real `meadhall serve`."""

import os

import pytest

from tests.support.browser import DESKTOP, Visitor, chromium, find_chromium
from tests.support.served import Served


@pytest.fixture(scope="module")
def browser(request):
    """By module, because Playwright's event loop must be gone before asyncio tests run."""
    if (path := find_chromium(whole=getattr(request.module, "WHOLE_CHROMIUM", False))) is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Chromium is not on PATH. Install it, or name it in MEADHALL_CHROMIUM.")
    with chromium(path) as running:
        yield running


@pytest.fixture(scope="module")
def served(browser, tmp_path_factory):
    with Served(tmp_path_factory.mktemp("data")) as running:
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
