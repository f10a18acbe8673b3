"""A seat that makes each move by tapping the board. Each game says how in a subclass."""

from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import msgspec
from playwright.sync_api import Request, expect

from domain.bots import Sight
from domain.chance import Chance
from domain.games import TITLES
from domain.messages import Command, tag_of
from domain.options import Option
from domain.packs import Pack
from domain.table.codec import codec_for
from tests.support import luck
from tests.support.access import assert_plain
from tests.support.browser import DESKTOP, PHONE, Visitor
from tests.support.reaching import tidy, way_to
from tests.support.remote import Json, RemoteTable, call

SCREENS = {"desktop": DESKTOP, "phone": PHONE | {"color_scheme": "dark"}}


class Sitter:
    """`seen` holds each kind of step that came up, and `album` a picture of the first of each."""

    game: str
    frame: Json
    """What the API told the seat when it was last awaited, or at the end."""

    def __init__(self, visitor: Visitor, album: Path) -> None:
        self.visitor, self.page, self.album = visitor, visitor.page, album
        self.title = TITLES[self.game]
        self.seen: set[str] = set()
        self.moves = 0
        self.sent: list[Command] = []
        self._chance = Chance(luck.new_seed())
        self.page.on("request", self._hear)

    def sit_with_bots(self, url: str, **terms: object) -> None:
        """From the front page, with these table options by their labels."""
        self.page.goto(url)
        form = self.page.locator(f"form[data-game={self.game}]")
        if terms:
            form.get_by_text("Table options").click()
        for label, choice in terms.items():
            form.get_by_role("combobox", name=label, exact=True).select_option(label=str(choice))
        form.get_by_role("button", name="Play a bot").click()
        with self.page.expect_response("**/seats") as seating:
            self.visitor.sit("Astrid")
        self._api = seating.value.url.removesuffix("/seats")
        self._token = seating.value.json()["token"]

    def take_over(self, table: RemoteTable, seat: int) -> Sight:
        """Sit in at a table that the API has brought to a question for this seat."""
        self.page.goto("about:blank")
        table.show(self.visitor, seat)
        self._api, self._token = table.api, table.tokens[seat]
        self.frame = table.frame(seat)
        return self._sight()

    @cached_property
    def pack(self) -> Any:
        return Pack.decode(self._call("/pack"), self.title.components).components

    def turns(self) -> Iterator[Sight]:
        """What the seat sees each time that it alone is awaited, until the game ends."""
        while True:
            self.frame = frame = msgspec.json.decode(self._call(""))
            if frame["status"] == "finished":
                break
            if frame["waiting_on"] == [frame["seat"]]:
                yield self._sight()
            else:
                self.visitor.reach(frame["seq"] + 1)
        expect(self.page.locator("#result h2")).to_contain_text("win")
        expect(self.page.locator("#latest")).to_be_empty()  # it would cover the scores
        self.note("end")
        self.visitor.button("Key").click()
        self.note("key")
        self.page.get_by_role("dialog").get_by_role("listitem").last.scroll_into_view_if_needed()
        self.note("end of the key")

    def play_to_the_end(self) -> None:
        for sight in self.turns():
            self.play(sight, self.advice(sight))
        print(self.moves, "moves by the board")

    def advice(self, sight: Sight) -> Command:
        return self.title.standard_bot(sight, self._chance)

    def play(self, sight: Sight, command: Command) -> None:
        """The taps must send this command and no other, and the server must take it."""
        self.sent.clear()
        self.note(self.step(sight, command))
        self.tap_out(sight, command)
        self.visitor.reach(self.frame["seq"] + 1)
        assert [*map(tidy, self.sent)] == [tidy(command)], f"{self.sent} is not {command}."
        self.moves += 1

    def send(self, command: Command) -> None:
        """By the API, on the way to a position that is worth tapping."""
        self._call("/commands", {"command": msgspec.to_builtins(command)})

    def step(self, sight: Sight, command: Command) -> str:
        """The name under which the start of this move is noted."""
        return f"before {tag_of(type(command))}"

    def tap_out(self, sight: Sight, command: Command) -> None:
        """Tap the target of each option on the way. A game says where its board differs."""
        for depth, option in enumerate(way_to(command, sight)):
            if depth:
                self.note(f"{tag_of(type(command))} step {depth}")
            self.visitor.tap(option.label)

    def note(self, step: str) -> None:
        """The first time, take a picture, and check that the page is plain and fits the screen."""
        if step not in self.seen:
            self.seen.add(step)
            self.visitor.settle()
            self.page.screenshot(path=self.album / f"{step.replace(' ', '-')}.png")
            assert_plain(self.visitor)
            width = self.page.evaluate("document.documentElement.scrollWidth")
            assert width == self.page.viewport_size["width"]

    def _sight(self) -> Sight:
        self.visitor.reach(self.frame["seq"])
        view = msgspec.convert(self.frame["view"], self.title.view)
        options = self._options(self.frame["prompt"]["options"])
        return Sight(self.frame["seat"], self.pack, lambda: view, options, cache(self._narrow))

    def _hear(self, request: Request) -> None:
        if request.url.endswith("/commands"):
            self.sent.append(self._command(request.post_data_json["command"]))

    def _narrow(self, draft: Command) -> list[Option]:
        reply = self._call("/options", {"command": msgspec.to_builtins(draft)})
        return self._options(msgspec.json.decode(reply)["options"])

    def _options(self, options: list[Json]) -> list[Option]:
        return [Option(o["label"], self._command(o["command"]), o["draft"]) for o in options]

    def _command(self, fields: Json) -> Command:
        return codec_for(self.title).command_decoder.decode(msgspec.json.encode(fields))

    def _call(self, path: str, body: Json | None = None) -> bytes:
        return call(self.page.request, self._api + path, self._token, body).body()
