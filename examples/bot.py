"""A bot that plays any game of Meadhall over its API. It needs only Python. Put yours in `choose`.

python3 examples/bot.py 'http://127.0.0.1:8000/tables/…#invite=…'    sits down at your table
python3 examples/bot.py 'http://127.0.0.1:8000/tables/…#seat=…'      plays on in a seat
python3 examples/bot.py http://127.0.0.1:8000 --game odin            plays the server's bots
"""

import argparse
import json
import random
import secrets
import sys
import time
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import parse_qsl, urlsplit
from urllib.request import Request, urlopen

Json = dict[str, Any]

TRIES = 6


def choose(frame: Json, options: list[Json]) -> Json:
    """One of the options, each a `label` and a `command`. `frame["view"]` is what the seat sees."""
    return random.choice(options)


def play(table: str, token: str) -> Json:
    """Move whenever the game waits for the seat, and give the last frame."""
    frame, pause = call(table, token=token), 0.02
    while frame["status"] != "finished":
        if frame["seat"] in frame["waiting_on"] and frame["prompt"]:
            frame, pause = move(table, token, frame), 0.02
        else:
            time.sleep(pause)  # the socket at /live would save asking
            frame, pause = call(table, token=token), min(pause * 2, 2)
    return frame


def move(table: str, token: str, frame: Json) -> Json:
    prompt = frame["prompt"]
    try:
        option = choose(frame, prompt["options"])
        while option["draft"]:  # a part of a move, which has options of its own
            narrowed = call(f"{table}/options", {"command": option["command"]}, token)
            option = choose(frame, narrowed["options"])
        body = {"command": option["command"], "prompt": prompt["id"]}
        return call(f"{table}/commands", body, token)
    except Refusal:
        latest = call(table, token=token)
        if latest["seq"] == frame["seq"]:
            raise
        return latest  # the game moved on while we thought


class Refusal(Exception):
    pass


def call(url: str, body: Json | None = None, token: str | None = None) -> Json:
    """GET, or POST a body. Each try has the same key, so a move is never made twice."""
    headers = {"Content-Type": "application/json", "Idempotency-Key": secrets.token_hex(16)}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    for attempt in range(TRIES):
        try:
            with urlopen(request, timeout=60) as reply:
                return dict(json.load(reply))
        except HTTPError as error:
            is_problem = error.headers.get_content_type() == "application/problem+json"
            reason = json.load(error)["detail"] if is_problem else f"{url}: {error}"
            if error.code not in (429, 502, 503):
                break
            pause = int(error.headers.get("Retry-After", 2**attempt))
        except (OSError, HTTPException) as error:
            reason, pause = f"{url}: {error}", 2**attempt
        print(f"{reason} Waiting {pause} s.", file=sys.stderr)
        time.sleep(pause)
    raise Refusal(reason)


def open_table(api: str, game: str, opponent: str) -> str:
    """With one free seat. Gives the invite link."""
    games = {each["id"]: each for each in call(f"{api}/games")["games"]}
    if game not in games:
        raise Refusal(f"There is no game {game}: choose from {', '.join(games)}.")
    seats = max(2, games[game]["variants"][0]["min_seats"])
    terms = {"game": game, "seats": seats, "bots": [opponent] * (seats - 1)}
    return str(call(f"{api}/tables", terms)["invite_url"])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("link", help="an invite link, a personal link, or the server's address")
    parser.add_argument("--game", help="open a table of this game")
    parser.add_argument("--against", default="standard", help="there, play `standard` or `random`")
    parser.add_argument("--name", default="Example bot")
    parser.add_argument("--seed", help="make the same choices again")
    given = parser.parse_args()
    random.seed(given.seed)

    link = urlsplit(given.link)
    if link.scheme not in ("http", "https") or not (given.game or "/tables/" in link.path):
        parser.error("give a table's link, or the server's address and --game")
    api = f"{link.scheme}://{link.netloc}/api/v1"
    if given.game:
        link = urlsplit(open_table(api, given.game, given.against))
    table, secret = api + link.path, dict(parse_qsl(link.fragment))
    if not (token := secret.get("seat")):
        joined = call(f"{table}/seats", {"name": given.name, "invite": secret.get("invite", "")})
        token = joined["token"]
        print(f"Seated. The personal link is {joined['url']}", flush=True)
    frame = play(table, token)
    outcome = "won" if frame["seat"] in frame["winners"] else "did not win"
    print(f"Seat {frame['seat']} {outcome}. The scores are {frame['scores']}.")


if __name__ == "__main__":
    try:
        main()
    except Refusal as refusal:
        sys.exit(str(refusal))
