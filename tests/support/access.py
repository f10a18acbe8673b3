"""Checks that everyone can use a page: axe-core, plain words, and play by the keyboard alone."""

import os
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.browser import PATIENCE_MS, Visitor

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
MOST_TABS = 400

_RAW = re.compile(
    r"""\b[a-z][a-z0-9]*(?:_[a-z0-9]+)+\b | [{\[]\s*["'] | "\s*:\s*["\d\[{] | \[object\ \w+\]
    | \b(?:undefined|null|NaN)\b | \b[A-Z]\w+\(\w+=""",
    re.VERBOSE,
)
"""An id such as `forest_2`, JSON, or a value that JavaScript or Python has put into words."""

_RUN_AXE = """async (only) => {
    const options = { preload: false, resultTypes: ["violations"], ...(only && { runOnly: only }) };
    const { violations } = await axe.run(document, options);
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((n) => `${id} at ${n.target}: ${n.failureSummary}`));
}"""

_WORDS = """() => {
    const words = [document.title];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const meant = (e) => !e.closest("code, pre, script, noscript, [hidden], dialog:not([open])");
    while (walker.nextNode())
        if (meant(walker.currentNode.parentElement)) words.push(walker.currentNode.data);
    const spoken = ["aria-label", "aria-description", "aria-valuetext"];
    for (const name of [...spoken, "title", "alt", "placeholder"])
        for (const element of document.querySelectorAll(`[${name}]`))
            if (meant(element)) words.push(element.getAttribute(name));
    return words;
}"""

_CHOICES = """async ([selector, patience]) => {
    const deadline = Date.now() + patience;
    for (;;) {
        const busy = document.querySelector("#board[aria-busy=true], #board [aria-busy=true]");
        const keys = [...document.querySelectorAll(selector)]
            .filter((each) => each.checkVisibility({ visibilityProperty: true }))
            .map((each) => each.dataset.key);
        if (!busy && keys.length > 0) return keys;
        if (!busy && !document.querySelector("#result").hidden) return [];
        if (Date.now() > deadline) throw new Error(`Nothing came to choose among ${selector}.`);
        await new Promise((resume) => setTimeout(resume, 5));
    }
}"""

_FOCUSED = "(selector) => document.activeElement.closest(selector)?.dataset.key"

Choose = Callable[[list[str]], str]


@cache
def _axe_source() -> str:
    if not AXE.is_file():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("axe-core is not installed. Run `npm ci`.")
    return AXE.read_text()


def serious_findings(visitor: Visitor) -> list[str]:
    """What axe finds serious or critical in the page as it stands, in light and in dark."""
    page = visitor.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_axe_source()} }}")
    findings = []
    for scheme, only in (("dark", ["color-contrast", "link-in-text-block"]), ("light", None)):
        page.emulate_media(color_scheme=scheme)
        findings += [f"{scheme}: {finding}" for finding in page.evaluate(_RUN_AXE, only)]
    return findings


def raw_words(visitor: Visitor) -> list[str]:
    """Each text or accessible name that holds an id or JSON. What is in `<code>` is meant."""
    return sorted({words for words in visitor.page.evaluate(_WORDS) if _RAW.search(words)})


def assert_plain(visitor: Visitor) -> None:
    """No raw id or JSON. It is cheap enough for every move."""
    assert not (raw := raw_words(visitor)), "\n".join(raw)


def assert_accessible(visitor: Visitor) -> None:
    """No raw id or JSON, and no serious axe finding. It takes a second or so."""
    assert_plain(visitor)
    assert not (findings := serious_findings(visitor)), "\n".join(findings)


def skip(visitor: Visitor, link: str) -> None:
    """Follow a skip link by the keyboard."""
    visitor.page.locator("#skips").get_by_role("button", name=link, exact=True).press("Enter")


def show_text(visitor: Visitor) -> str:
    """Turn to the text board, if it is not shown yet, and give its words."""
    if not visitor.page.locator("body.as-text").count():
        skip(visitor, "Show the board as text")
    words = visitor.page.locator("#text-words")
    expect(words.get_by_role("heading").first).to_be_visible()
    return words.inner_text()


def show_picture(visitor: Visitor) -> None:
    if visitor.page.locator("body.as-text").count():
        skip(visitor, "Show the board as a picture")


def assert_table_accessible(visitor: Visitor) -> None:
    """`assert_accessible` for the position on the board, as text and then as a picture."""
    show_text(visitor)
    assert_accessible(visitor)
    show_picture(visitor)
    assert_accessible(visitor)


def preferring(*starts: str) -> Choose:
    """Chooses the first label that has the earliest of these beginnings, else the first of all."""
    return lambda labels: next(
        (label for start in starts for label in labels if label.startswith(start)), labels[0]
    )


def play_by_keyboard(visitor: Visitor, presses: int, choose: Choose | None = None) -> list[str]:
    """Make so many choices by Tab and Enter, or play to the end, and give their labels.

    It plays on the picture, or on the text board after `show_text`, and waits while others move.
    Each choice must be reached by Tab, leave the focus on the board, and leave no raw words.
    By default it chooses by seeded chance.
    """
    page, choose = visitor.page, choose or Random(0).choice
    as_text = page.locator("body.as-text").count() > 0
    home = "#text-choices" if as_text else "#board"
    selector = f"{home} li [data-key]" if as_text else f"{home} [data-key]:not(:disabled)"
    chosen: list[str] = []
    while len(chosen) < presses and (labels := page.evaluate(_CHOICES, [selector, PATIENCE_MS])):
        if not chosen:
            skip(visitor, "Skip to your choices" if as_text else "Skip to the board")
        assert page.evaluate("(home) => !!document.activeElement.closest(home)", home), (
            f"The focus left the board after {chosen[-1:]}."
        )
        assert_plain(visitor)
        chosen.append(label := choose(labels))
        _tab_to(visitor, selector, labels, label)
        page.keyboard.press("Enter")
    visitor.reach(0)
    return chosen


def _tab_to(visitor: Visitor, selector: str, labels: list[str], label: str) -> None:
    key = "Tab"
    for _ in range(MOST_TABS):
        if (focused := visitor.page.evaluate(_FOCUSED, selector)) == label:
            return
        if focused in labels and labels.count(focused) == 1:
            key = "Shift+Tab" if labels.index(focused) > labels.index(label) else "Tab"
        visitor.page.keyboard.press(key)
    raise AssertionError(f"Tab never reached {label!r}.")
