"""A seat that asks the standard bot what to play, and makes each move by tapping the board."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from playwright.sync_api import expect

from domain.bots import Sight
from domain.chance import Chance
from domain.games import TITLES
from domain.messages import Command, tag_of
from domain.options import Option, completes
from domain.packs import Pack
from domain.table.codec import codec_for
from tests.support.access import assert_plain
from tests.support.browser import DESKTOP, PHONE, Visitor

Json = dict[str, Any]
SCREENS = {"desktop": DESKTOP, "phone": PHONE | {"color_scheme": "dark"}}


class Sitter:
    """`seen` holds each kind of step that came up, and `album` a picture of the first of each."""

    game: str

    def __init__(self, visitor: Visitor, album: Path) -> None:
        self.visitor, self.page, self.album = visitor, visitor.page, album
        self.title = TITLES[self.game]
        self.seen: set[str] = set()
        self.moves = 0
        self._chance = Chance(bytes(32))

    def sit_with_bots(self, url: str, seats: int = 2) -> None:
        """From the front page."""
        self.page.goto(url)
        form = self.page.locator(f"form[data-game={self.game}]")
        if seats > 2:
            form.get_by_text("Table options").click()
            form.get_by_role("combobox", name="Seats").select_option(str(seats))
        form.get_by_role("button", name="Play a bot").click()
        self.visitor.sit("Astrid")
        self.visitor.reach(seats + 1)
        self.attend(url)

    def attend(self, url: str) -> None:
        """Take up the seat that the page shows."""
        table = self.page.locator("body").get_attribute("data-table")
        self._api = f"{url}/api/v1/tables/{table}"
        self._token = self.page.evaluate(
            "async (id) => (await import('/static/shell/memory.js')).kept(id).token", table
        )
        self.pack = Pack.decode(self._call("/pack"), self.title.components).components

    def turns(self) -> Iterator[Sight]:
        """What the seat sees each time that it is awaited, until the game ends."""
        while (frame := msgspec.json.decode(self._call("")))["status"] == "playing":
            if frame["waiting_on"] != [frame["seat"]]:
                self.visitor.reach(frame["seq"] + 1)
                continue
            yield self.sight(frame)
        expect(self.page.locator("#result h2")).to_contain_text("win")
        self.note("end")
        self.visitor.button("Key").click()
        self.note("key")
        self.page.get_by_role("dialog").get_by_role("listitem").last.scroll_into_view_if_needed()
        self.note("end of the key")

    def sight(self, frame: Json) -> Sight:
        self.visitor.reach(frame["seq"])
        self._seq, view = frame["seq"], msgspec.convert(frame["view"], self.title.view)
        self.names = [player["name"] for player in frame["players"]]
        options = self._options(frame["prompt"]["options"])
        return Sight(frame["seat"], self.pack, lambda: view, options, self._narrow)

    def play_to_the_end(self) -> None:
        for sight in self.turns():
            self.play(sight, self.advice(sight))

    def advice(self, sight: Sight) -> Command:
        return self.title.standard_bot(sight, self._chance)

    def play(self, sight: Sight, command: Command) -> None:
        """The taps must send exactly this command, and the server must take it."""
        self.note(f"before {tag_of(type(command))}")
        with self.page.expect_response("**/commands") as answer:
            self.tap_out(sight, command)
        assert answer.value.ok, answer.value.text()
        sent = self._command(answer.value.request.post_data_json["command"])
        assert _tidy(sent) == _tidy(command), f"The taps sent {sent}, not {command}."
        self.visitor.reach(self._seq + 1)
        self.moves += 1

    def tap_out(self, sight: Sight, command: Command) -> None:
        """Tap the target of each option on the way. A game says where its board differs."""
        for depth, option in enumerate(self.way_to(command, sight.options)):
            if depth:
                self.note(f"{tag_of(type(command))} step {depth}")
            self.visitor.tap(option.label)

    def way_to(self, command: Command, options: list[Option]) -> list[Option]:
        """The drafts that lead to a command, and then its own option."""
        for option in sorted(options, key=lambda each: each.draft):
            if not option.draft and _tidy(option.command) == _tidy(command):
                return [option]
            leads = option.draft and completes(_tidy(command), _tidy(option.command))
            if leads and (rest := self.way_to(command, self._narrow(option.command))):
                return [option, *rest]
        return []

    def note(self, step: str) -> None:
        if step not in self.seen:
            self.seen.add(step)
            self.visitor.settle()
            self.page.screenshot(path=self.album / f"{step.replace(' ', '-')}.png")
            assert_plain(self.visitor)
            assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def _narrow(self, draft: Command) -> list[Option]:
        reply = self._call("/options", {"command": msgspec.to_builtins(draft)})
        return self._options(msgspec.json.decode(reply)["options"])

    def _options(self, options: list[Json]) -> list[Option]:
        return [Option(o["label"], self._command(o["command"]), o["draft"]) for o in options]

    def _command(self, fields: Json) -> Command:
        return codec_for(self.title).command_decoder.decode(msgspec.json.encode(fields))

    def _call(self, path: str, body: Json | None = None) -> bytes:
        reply = self.page.request.fetch(
            self._api + path,
            method="POST" if body else "GET",
            headers={"Authorization": f"Bearer {self._token}"},
            data=body,
        )
        assert reply.ok, reply.text()
        return reply.body()


def _tidy(command: Command) -> Command:
    """With the lists whose order is no choice in one order."""
    lists = {name: tuple(sorted(getattr(command, name), key=repr)) for name in command.unordered}
    return msgspec.structs.replace(command, **lists)
