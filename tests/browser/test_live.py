"""The live socket leaves the console clean, which `visit` checks."""

import pytest
from playwright.sync_api import expect

from tests.support.remote import RemoteTable

_KEEP_SOCKETS = """
    window.sockets = [];
    WebSocket = class extends WebSocket {
        constructor(...given) { super(...given); sockets.push(this); }
    };
"""
_SLOW_FETCH = """() => {
    const prompt = fetch, pause = () => new Promise((resume) => setTimeout(resume, 1000));
    fetch = (...given) => pause().then(() => prompt(...given));
}"""
"""Slower than the first pause before a socket is tried again."""


@pytest.mark.thorough
def test_no_socket_is_cut_off_in_its_handshake_or_opened_with_an_ended_token(served, visit):
    astrid = visit(allowing=["status of 403"])
    page = astrid.page
    page.add_init_script(_KEEP_SOCKETS)
    table = RemoteTable(page.request, served.url, "ravens", "Astrid", "Bjorn")
    table.show(astrid, 0)

    page.evaluate("() => { for (const _ of 'ab') dispatchEvent(new Event('online')); }")
    page.wait_for_function(
        "() => sockets.every((each) => each.readyState === (each === sockets.at(-1) ? 1 : 3))"
    )
    opened = page.evaluate("sockets.length")
    assert opened >= 3

    page.evaluate(_SLOW_FETCH)
    table.send(0, {"type": "hand_over", "to": "bot"})
    expect(page.get_by_role("dialog")).to_contain_text("That seat has changed hands.")
    assert page.evaluate("sockets.length") == opened
