"""A table on a real server, moved along through the API to where a page has something to show."""

from collections.abc import Callable
from typing import Any

from playwright.sync_api import APIRequestContext, APIResponse

from domain.refusals import Refused
from tests.support.browser import Visitor

Json = dict[str, Any]


class RemoteTable:
    def __init__(
        self, http: APIRequestContext, url: str, game: str, *names: str, **terms: Any
    ) -> None:
        self._http, self.api = http, f"{url}/api/v1/tables"
        if fork := terms.get("fork"):  # a finished table's id, and a commit of it
            made = self._call(f"/{fork[0]}/forks", body={"seq": fork[1]})
        else:
            made = self._call("", body={"game": game, "seats": len(names)} | terms)
        self.api += f"/{made['id']}"
        self.id: str = made["id"]
        self.url: str = made["url"]
        self.tokens: list[str] = [
            self._call("/seats", body={"name": name, "invite": made["invite"]})["token"]
            for name in names
        ]

    def show(self, visitor: Visitor, seat: int | None) -> None:
        visitor.page.goto(self.url + ("" if seat is None else f"#seat={self.tokens[seat]}"))
        visitor.reach(self.frame(0)["seq"])
        visitor.settle()

    def frame(self, seat: int) -> Json:
        return self._call("", seat)

    def send(self, seat: int, command: Json) -> Json:
        return self._call("/commands", seat, {"command": command})

    def narrow(self, seat: int, draft: Json) -> list[Json]:
        options: list[Json] = self._call("/options", seat, {"command": draft})["options"]
        return options

    def keep_plan(self, seat: int, plan: Json) -> None:
        self._call("/plan", seat, {"plan": plan}, "PUT")

    def advance(self, until: Callable[[Json], object], pick: Callable[[list[Json]], Json]) -> Json:
        """Move for whoever is awaited, and give the first of their frames that `until` accepts."""
        frame = self.frame(0)
        while frame["waiting_on"]:
            if (seat := frame["waiting_on"][0]) != frame["seat"]:
                frame = self.frame(seat)
            if until(frame):
                return frame
            option = pick(frame["prompt"]["options"])
            while option["draft"]:
                option = pick(self.narrow(seat, option["command"]))
            frame = self.send(seat, option["command"])
        raise LookupError("The game ended before it reached that position.")

    def _call(
        self, path: str, seat: int | None = None, body: Json | None = None, method: str = "POST"
    ) -> Json:
        token = None if seat is None else self.tokens[seat]
        answer: Json = call(self._http, self.api + path, token, body, method).json()
        return answer


def call(
    http: APIRequestContext, url: str, token: str | None, body: Json | None, method: str = "POST"
) -> APIResponse:
    """A GET if there is no body. It must succeed, or be refused under a rule."""
    headers = {} if token is None else {"Authorization": f"Bearer {token}"}
    reply = http.fetch(url, method="GET" if body is None else method, headers=headers, data=body)
    if reply.status == 422:
        raise Refused(reply.json()["rule"], reply.json()["detail"])
    assert reply.ok, reply.text()
    return reply


def preferring(*starts: str) -> Callable[[list[Json]], Json]:
    """Picks the option whose label has the earliest of these beginnings, or else the first."""

    def pick(options: list[Json]) -> Json:
        liked = (each for start in starts for each in options if each["label"].startswith(start))
        return next(liked, options[0])

    return pick
