"""What a whole server logs, at its most talkative."""

import json
import re

from tests.support.calls import NONCE, AgainstBot, eventually, fetch
from tests.support.served import Served


def test_a_move_can_be_followed_from_gateway_to_worker_and_no_secret_is_logged(tmp_path):
    with Served(tmp_path, "--log-level", "debug") as server:
        seat = AgainstBot(server.url)
        seat.play_a_round()
        hands = [card for each in seat.turn()["view"]["players"] for card in each["hand"] or ()]
        receipt = seat.ask("/commands", seat.next_move(), {"X-Request-Id": "follow-me"})["receipt"]

        bearer = {"Authorization": f"Bearer {seat.token}"}
        for command in ({"type": "discard", "cards": hands}, {"type": hands[0]}):
            assert 400 <= fetch(f"{seat.url}/commands", {"command": command}, bearer)[0] < 500
        assert fetch(f"{seat.url}?invite={seat.invite}")[0] == 200
        seat.ask("/commands", {"command": {"type": "resign"}})
        export = fetch(f"{seat.url}/export")[1].decode()
        eventually(lambda: re.search(r"projected.*follow-me|follow-me.*projected", server.output()))

    output = server.output()
    lines = [json.loads(line) for line in output.splitlines() if line.startswith("{")]
    followed = {
        (line["event"], line["table"], line["seq"])
        for line in lines
        if line.get("request") == "follow-me" and "seq" in line
    }
    assert followed >= {(step, seat.id, receipt["seq"]) for step in ("committed", "projected")}

    (seed,) = set(re.findall(r'"seed":"(\w+)"', export))
    assert len(hands) >= 5
    for secret in (seat.token, seat.invite, NONCE, seed, *hands):
        assert secret not in output
