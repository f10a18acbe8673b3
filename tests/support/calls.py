"""Blocking calls to a running Meadhall, for tests that stop and start its processes."""

import json
import subprocess
import time
import urllib.request
from urllib.error import HTTPError

from tests.support.served import MEADHALL, PATIENCE, environment

NONCE = "a-nonce-of-the-player"


def meadhall(*arguments, cwd=None, **variables):
    """Run the command to its end."""
    return subprocess.run(
        [*MEADHALL, *arguments],
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        cwd=cwd,
        env=environment(**variables),
    )


def complaint(result):
    """The one line that a failed command printed."""
    assert result.returncode != 0
    assert result.stdout == ""
    (line,) = result.stderr.splitlines()
    assert line.startswith("Error: ")
    return line


def eventually(check):
    """The first true result of `check`."""
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.02)
    return result


def fetch(url, body=None, headers=None):
    """The status and bytes of the reply to a GET, or to a POST if there is a body."""
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(
        url, data, {"Content-Type": "application/json"} | (headers or {})
    )
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(request, timeout=PATIENCE) as reply:
            return reply.status, reply.read()
    except HTTPError as error:
        with error:
            return error.code, error.read()


def call(url, body=None, headers=None):
    """The JSON of a reply that must succeed, once the store is there."""
    status, reply = eventually(lambda: (got := fetch(url, body, headers))[0] != 503 and got)
    assert status in (200, 201), reply
    return json.loads(reply)


class AgainstBot:
    """A new table of Odin's Ravens, from the seat of a person who plays a bot."""

    def __init__(self, url):
        made = call(f"{url}/api/v1/tables", {"game": "ravens", "seats": 2, "bots": ["random"]})
        self.id, self.invite = made["id"], made["invite"]
        self.url = f"{url}/api/v1/tables/{self.id}"
        joining = {"name": "Astrid", "invite": self.invite, "nonce": NONCE}
        self.token = call(f"{self.url}/seats", joining)["token"]

    def ask(self, path="", body=None, headers=None):
        return call(
            self.url + path, body, {"Authorization": f"Bearer {self.token}"} | (headers or {})
        )

    def turn(self):
        """The seat's frame, once the game waits for it."""
        return eventually(lambda: (frame := self.ask())["waiting_on"] == [0] and frame)

    def next_move(self):
        """A body for `commands`: the end of the turn if that is offered, or else any move."""
        prompt = self.turn()["prompt"]
        option = max(prompt["options"], key=lambda each: each["command"]["type"] == "end_turn")
        while option.get("draft"):
            option = self.ask("/options", {"command": option["command"]})["options"][0]
        return {"command": option["command"], "prompt": prompt["id"]}

    def play_a_round(self):
        """Move until it is the bot's turn, and wait for its answer. Gives the `seq` reached."""
        while (frame := self.ask("/commands", self.next_move()))["waiting_on"] == [0]:
            pass
        reached = self.turn()["seq"]
        assert reached > frame["seq"]
        return reached

    def commits(self):
        return self.ask("/log?after=0")["commits"]
