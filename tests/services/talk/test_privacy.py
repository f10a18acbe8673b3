"""Marker words in private talk reach only those whom they are for."""

import json

from structlog.testing import capture_logs

from services.talk.personal import erase_talk, export_talk
from tests.support.hall import API, dump
from tests.support.talk import (
    finish,
    get,
    heard,
    listen,
    post,
    say,
    three_seated,
    until_said,
    whisper,
    write_notes,
)

ROUTES = "/log /scores /export /notes /presence /talk/table /talk/private /talk/watchers"


async def all_shown_to(table, party):
    seq = await table.seq()
    tails = ["", *ROUTES.split(), f"/frames/{seq}?as=all", f"/frames/{seq}?as=0", f"/audit/{seq}"]
    replies = [await get(table, party, tail) for tail in tails]
    replies += [await table.client.get(path) for path in (f"{API}/tables", f"/tables/{table.id}")]
    return "".join([await reply.text() for reply in replies])


async def test_markers_reach_no_other_seat_watcher_export_or_log(real_site, client):
    table = await three_seated(client, listed=True)
    await real_site.worker()
    async with listen(table, 2) as third, listen(table, None) as watcher:
        with capture_logs() as lines:
            await whisper(table, 0, 1, "MARKER-whisper")
            await write_notes(table, 0, "MARKER-note")
            await write_notes(table, 0, "MARKER-refused")
            await post(table, 0, "private", "MARKER-refused", to={"seat": 5})
            await post(table, 0, "private", ["MARKER-refused"])
        shown = [await all_shown_to(table, party) for party in (2, None)]
        await finish(table)
        shown += [await all_shown_to(table, party) for party in (2, None)]
        await say(table, 0, "watchers", "Goodbye")
        shown += [json.dumps(await until_said(ws, "Goodbye")) for ws in (third, watcher)]

    assert lines and "MARKER" not in str([shown, lines])
    sender, recipient = await all_shown_to(table, 0), await all_shown_to(table, 1)
    assert "MARKER-whisper" in sender and "MARKER-note" in sender
    assert "MARKER-whisper" in recipient and "MARKER-note" not in recipient


async def test_one_persons_talk_is_exported_and_erased_without_the_others(real_site, client):
    table, link = await three_seated(client), real_site.store().link
    ann = (await table.read(seat=0))["players"][0]["joined"]
    await say(table, 0, "table", "MARKER to all")
    await say(table, 1, "table", "Bo to all")
    await whisper(table, 0, 1, "MARKER to Bo")
    await whisper(table, 1, 0, "Bo to her")
    await whisper(table, 1, 2, "Bo to Cy")
    await write_notes(table, 0, "MARKER note")
    await finish(table)
    await say(table, 0, "watchers", "MARKER to watchers")

    own = await export_talk(link, table.id, ann)
    await erase_talk(link, table.id, ann)

    assert [[each.text for each in feed] for feed in (own.table, own.private, own.watchers)] == [
        ["MARKER to all"],
        ["MARKER to Bo", "Bo to her"],
        ["MARKER to watchers"],
    ]
    assert own.notes == "MARKER note"
    left = str(dump(real_site.redis, "*:talk:*"))
    assert "MARKER" not in left and '"Ann"' not in left
    assert await heard(table, 1, "table") == ["Bo to all"]
    assert await heard(table, 1, "private") == ["Bo to her", "Bo to Cy"]
    assert await heard(table, 0, "private") == []
