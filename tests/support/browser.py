"""Real Chromium, and people who use it, for the browser tests and the screenshots."""

import json
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, BrowserContext, Locator, Page, expect, sync_playwright

from tests.support import luck

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 60_000

_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]

Point = tuple[float, float]

_AIM = """async (target) => {
    const centre = () => {
        const { x, y, width, height } = target.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    };
    const onTop = () => target.contains(document.elementFromPoint(...centre()));
    // An upright board scrolls after its raven, and a finger waits for that.
    for (let still = 0; still < 3 && document.body.scrollHeight > innerHeight; ) {
        const before = scrollY;
        await new Promise(requestAnimationFrame);
        still = scrollY === before ? still + 1 : 0;
    }
    if (!target.isConnected) return null;
    if (!onTop()) target.scrollIntoView({ block: "center" });
    if (!onTop()) throw new Error(`${target.dataset.key} is covered.`);
    window.aimedAt = target;
    return centre();
}"""
"""The middle of a target, or none if it has been redrawn meanwhile."""

_HEAR_CLICK = """(label) => {
    const meant = (each) => each === window.aimedAt || each.dataset?.key === label;
    window.clicked = new Promise((done) => {
        const hear = (event) => done(label === null || event.composedPath().some(meant));
        addEventListener("click", hear, { capture: true, once: true });
    });
}"""

_AWAIT_CLICK = """async ([label, patience]) => {
    const lost = new Promise((done) => setTimeout(done, patience, false));
    if (!(await Promise.race([window.clicked, lost])))
        throw new Error(`The tap missed ${label ?? "its control"}.`);
}"""


def find_chromium(*, whole: bool = False) -> str | None:
    """The headless shell is the same engine at half the cost, but it has no notifications."""
    names = ["chromium", "chromium-browser", "google-chrome"]
    names = names if whole else ["chromium-headless-shell", *names]
    if chosen := os.environ.get("MEADHALL_CHROMIUM"):
        names = [chosen]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(path: str) -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield browser
        browser.close()


class Visitor:
    """One tab. `complaints` is whatever its console has called an error or a warning."""

    def __init__(self, context: BrowserContext, touch: bool = False) -> None:
        self.page: Page = context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.add_init_script(luck.browser_script())
        self.touch = touch
        self.complaints: list[str] = []
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.on(
            "console",
            lambda said: said.type in ("error", "warning") and self.complaints.append(said.text),
        )
        self.prompt = self.page.locator("#prompt-text")
        self.board = self.page.locator("#board")

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def start(self, url: str, against: str, name: str) -> None:
        self.page.goto(url)
        self.page.locator("form[data-game=ravens]").get_by_role("button", name=against).click()
        self.sit(name)

    def sit(self, name: str) -> None:
        self.page.get_by_label("Your name").fill(name)
        self.button("Take a seat").click()

    def link(self, label: str) -> str:
        return self.page.get_by_role("textbox", name=label).input_value()

    def seq(self) -> int:
        return int(self.board.get_attribute("data-seq"))

    def reach(self, seq: int) -> None:
        """Wait until the board shows this commit, or a later one, and takes taps."""
        self.page.evaluate(
            """async ([seq, patience]) => {
                const board = document.querySelector("#board"), deadline = Date.now() + patience;
                const busy = () => board.matches("[aria-busy=true], :has([aria-busy=true])");
                while (!(Number(board.dataset.seq) >= seq) || busy()) {
                    if (Date.now() > deadline) throw new Error(`The board never reached ${seq}.`);
                    await new Promise((resume) => setTimeout(resume, 5));
                }
            }""",
            [seq, PATIENCE_MS],
        )

    def lit(self) -> list[str]:
        """The labels of all that can be tapped on the board."""
        return self.board.locator(".target").evaluate_all("all => all.map(e => e.dataset.key)")

    def settle(self) -> None:
        """Wait until the page has been laid out, and has answered to its own resizing."""
        self.page.evaluate(
            "async () => { for (const _ of 'ab') await new Promise(requestAnimationFrame); }"
        )

    def until_public(self) -> None:
        """Wait for the worker: what strangers see of this tab's table trails its commits."""
        table = self.page.locator("body").get_attribute("data-table")
        self.page.evaluate(
            """async ([path, patience]) => {
                const read = async (tail) => (await fetch(path + tail)).json();
                const deadline = Date.now() + patience;
                while ((await read(`/log?after=${(await read("")).seq}`)).commits.length > 0) {
                    if (Date.now() > deadline) throw new Error("The worker never caught up.");
                    await new Promise((resume) => setTimeout(resume, 50));
                }
            }""",
            [f"/api/v1/tables/{table}", PATIENCE_MS],
        )

    def tap(self, label: str, within: str = ":scope") -> None:
        """With a real finger or mouse, so a target that something covers fails."""
        part = self.board.locator(within)
        keyed = part.locator(f"[data-key={json.dumps(label, ensure_ascii=False)}]:visible")
        target = keyed.or_(part.get_by_role("button", name=label, exact=True)).last
        while (centre := target.evaluate(_AIM)) is None:
            pass
        with self._clicking(label):
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*centre)

    def press(self, control: Locator) -> None:
        """Tap or click a control once it is enabled, and wait until the board has taken it in."""
        with self._clicking(None):
            control.tap() if self.touch else control.click()

    def flick(self, start: Point, end: Point) -> None:
        """Drag a finger and lift it on the move. Its speed is the same on any machine."""
        screen, began = self.page.context.new_cdp_session(self.page), time.time()
        way = [
            {
                "x": start[0] + (end[0] - start[0]) * n / 4,
                "y": start[1] + (end[1] - start[1]) * n / 4,
            }
            for n in range(5)
        ]
        steps = [("Start", way[:1]), *(("Move", [at]) for at in way[1:]), ("End", [])]
        for n, (kind, points) in enumerate(steps):
            event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": began + n / 100}
            screen.send("Input.dispatchTouchEvent", event)

    @contextmanager
    def _clicking(self, label: str | None) -> Iterator[None]:
        """A tap's click reaches the page some time after the tap has been made."""
        self.page.evaluate(_HEAR_CLICK, label)
        yield
        self.page.evaluate(_AWAIT_CLICK, [label, PATIENCE_MS])
        self.reach(0)

    def tap_first(self, *starts: str) -> str:
        """Tap the first target whose label has the earliest of these beginnings."""
        lit = self.lit()
        found = [label for start in starts for label in lit if label.startswith(start)]
        assert found, f"None of {starts} is among {lit}."
        self.tap(found[0])
        return found[0]


def mover_among(*players: Visitor) -> Visitor | None:
    """Let every page catch up, and give the first that has something to tap."""
    latest = max(player.seq() for player in players)
    for player in players:
        player.reach(latest)
    return next((player for player in players if player.lit()), None)
