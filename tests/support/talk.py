"""Talking over the API, as a client would. A party is a seat, a token, or `None` for a watcher."""

from tests.support.hall import Sitting, bearer

EVERY_FEED = "talk=table,private,watchers"


def three_seated(client, **terms):
    return Sitting.open(client, ("Ann", "Bo", "Cy"), game="vikings", seats=3, **terms)


def headers(table, party):
    return bearer(party) if isinstance(party, str) else table.headers(party)


async def post(table, party, feed, text, key=None, **more):
    body = {"text": text} | ({"name": "Wanda"} if party is None else {}) | more
    sent = headers(table, party) | ({"Idempotency-Key": key} if key else {})
    return await table.client.post(table.path(f"/talk/{feed}"), json=body, headers=sent)


async def say(table, party, feed, text, key=None, **more):
    reply = await post(table, party, feed, text, key, **more)
    assert reply.status == 201, await reply.text()
    return (await reply.json())["n"]


def whisper(table, seat, to, text, key=None):
    return say(table, seat, "private", text, key, to={"seat": to})


async def get(table, party, tail):
    return await table.client.get(table.path(tail), headers=headers(table, party))


async def heard(table, party, feed):
    """The texts in a feed, or the status that refuses it."""
    reply = await get(table, party, f"/talk/{feed}")
    return texts_in([await reply.json()]) if reply.ok else reply.status


async def write_notes(table, party, text, version=0):
    body = {"text": text, "version": version}
    return await table.client.put(table.path("/notes"), json=body, headers=headers(table, party))


async def finish(table):
    for seat in range(1, len(table.tokens)):
        reply = await table.send(seat, {"type": "resign"})
        assert reply.status == 200, await reply.text()
    assert (await table.read(seat=0))["status"] == "finished"


def listen(table, party, query=EVERY_FEED):
    return table.client.ws_connect(table.path(f"/live?{query}"), headers=headers(table, party))


async def until(ws, wanted):
    """A socket's messages, up to the first that is wanted."""
    messages = [await ws.receive_json(timeout=60)]
    while not wanted(messages[-1]):
        messages.append(await ws.receive_json(timeout=60))
    return messages


def until_said(ws, text):
    return until(ws, lambda message: text in texts_in([message]))


def texts_in(pages):
    return [message["text"] for page in pages for message in page.get("messages", ())]
