"""The audit's route, on a real Redis."""

import hashlib
import hmac
import json
from dataclasses import replace

import pytest

from domain.chance import chance_key
from domain.commits import GENESIS, chain_hash
from domain.games import TITLES
from domain.games.ravens.commands import Draw
from domain.refusals import Refused
from services.store.keys import table_keys
from tests.support.hall import API, Sitting, eventually

FORBIDDEN = "Nobody may draw Flight cards alone."
NINTH_RAVEN_WINS = {"type": "race_won", "seat": 9, "rule": "RAV-8.4"}


async def played(client, moves, **terms):
    table = await Sitting.open(client, **terms)
    await table.play(moves)
    return table


async def verdicts(table, seat=None):
    audits = [await table.read("/audit/1", seat)]
    audits += [await table.read(f"/audit/{n}", seat) for n in range(2, audits[0]["latest"] + 1)]
    return [audit["verdict"] for audit in audits]


def tamper(site, table, seq, change, *, rehash=False):
    """Change one stored commit, as an operator could: with `rehash`, the chain holds again."""
    redis, keys = site.redis, table_keys(table.id)
    stored, previous = redis.xrange(keys.commits), GENESIS
    seed = bytes.fromhex(redis.hget(keys.beside, "seed").decode())
    redis.delete(keys.commits)
    for number, (id, fields) in enumerate(stored, start=1):
        fields = change(fields) if number == seq else fields
        if rehash:
            previous = fields[b"hash"] = chain_hash(previous, seed, number, fields[b"body"])
        redis.xadd(keys.commits, fields, id=id)


def editing(edit):
    def change(fields):
        commit = json.loads(fields[b"body"])
        edit(commit)
        return fields | {b"body": json.dumps(commit, separators=(",", ":")).encode()}

    return change


async def test_a_move_s_audit_says_who_moved_what_was_legal_and_under_which_rules(client):
    table = await Sitting.open(client)
    seat = (await table.read(seat=0))["waiting_on"][0]
    before = await table.read(seat=seat)
    option = before["prompt"]["options"][-1]
    assert (await table.send(seat, option["command"])).status == 200
    audit, logged = await table.read("/audit/4", seat), (await table.log(seat))[3]
    assert (audit["verdict"], audit["seat"], audit["name"]) == ("sound", seat, ["Ann", "Bo"][seat])
    assert (audit["at"], audit["events"]) == (logged["at"], logged["events"])
    choice = audit["choice"]
    assert (choice["view"], choice["options"]) == (before["view"], before["prompt"]["options"])
    assert (choice["question"]["text"], choice["chosen"]) == (before["prompt"]["text"], [option])
    rules = {rule["id"]: rule["text"] for rule in audit["rules"]}
    assert all(rules[event["rule"]] for event in audit["events"])
    assert audit["pack"] == hashlib.sha256(await (await table.get("/pack")).read()).hexdigest()
    assert (audit["revision"], audit["chain"]["hash"]) == (1, logged["hash"])

    for other in (1 - seat, None):
        audit = await table.read("/audit/4", other)
        assert (audit["verdict"], audit["choice"], audit["chance"]) == ("sound", None, None)
        assert audit["events"] == (await table.log(other))[3]["events"]
        assert audit["chain"].keys() == {"previous", "hash"}


async def test_after_the_end_a_reader_can_redo_every_draw_and_hash(client):
    table = await played(client, 2)
    assert (await table.send(0, {"type": "resign"})).status == 200
    log = await table.log()
    for commit in log[2:]:
        audit = await table.read(f"/audit/{commit['seq']}")
        chance, chain = audit["chance"], audit["chain"]
        seed = bytes.fromhex(chance["seed"])
        assert hashlib.sha256(seed).hexdigest() == log[0]["events"][0]["seed_hash"]
        assert chance["nonces"] == ["nonce-of-Ann", "nonce-of-Bo"]
        key = hmac.digest(seed, bytes.fromhex(chance["key_input"]), "sha256")
        assert key.hex() == chance["key"] == chance_key(seed, chance["nonces"]).hex()
        redone = []
        for draw in chance["draws"]:
            attempt = draw["attempts"][-1]
            block = hmac.digest(key, attempt["input"].encode(), "sha256")
            number = int(block.hex()[:16], 16)
            assert (attempt["block"], attempt["number"]) == (block.hex(), str(number))
            redone.append([draw["source"], draw["index"], draw["bound"], number % draw["bound"]])
        assert redone == commit.get("draws", [])
        hashed = bytes.fromhex(chain["previous"] + chain["salt"]) + chain["body"].encode()
        assert hashlib.sha256(hashed).hexdigest() == commit["hash"]
    assert log[2]["draws"]
    assert (await table.read("/audit/4"))["choice"]["command"] == log[3]["command"]


async def test_seating_and_a_time_out_audit_too(real_site):
    table = await Sitting.open(await real_site.gateway(), clock={"move_seconds": 3600})
    await real_site.worker()
    real_site.clock.skip(3601)

    async def timed_out():
        return await table.seq() == 4

    await eventually(timed_out)
    assert await verdicts(table) == ["sound"] * 4
    assert (await table.read("/audit/4"))["rules"][0]["id"] == "TBL-3.2"


@pytest.mark.parametrize(
    "change",
    [
        editing(lambda commit: commit.update(at=commit["at"] + 1)),
        editing(lambda commit: commit["events"].append({"type": "forgotten"})),
        lambda fields: fields | {b"body": b"\xff{"},
        lambda fields: fields | {b"hash": b"\xff"},
        lambda fields: {b"nothing": b""},
    ],
)
@pytest.mark.parametrize("seq", [1, 4])
async def test_a_commit_changed_in_redis_is_altered(real_site, client, change, seq):
    table = await played(client, 2)
    tamper(real_site, table, seq, change)
    for gateway in (client, await real_site.gateway()):
        there = table.through(gateway)
        assert await verdicts(there, 0) == ["sound"] * (seq - 1) + ["altered"] * (6 - seq)
        audit = await there.read(f"/audit/{seq}", 0)
        assert (audit["broken_at"], audit["events"], audit["choice"]) == (seq, [], None)


async def test_a_commit_taken_out_of_redis_is_altered(real_site, client):
    table = await played(client, 3)
    real_site.redis.xdel(table_keys(table.id).commits, "4-0")
    assert await verdicts(table) == ["sound"] * 3 + ["altered"] * 2


@pytest.mark.parametrize(
    ("edit", "verdict"),
    [
        (lambda commit: commit["events"][0].update(rule="RAV-1.1"), "altered"),
        (lambda commit: commit["events"][0].update(seat=7), "altered"),
        (lambda commit: commit["events"].append({"type": "forgotten"}), "altered"),
        (lambda commit: commit["events"].append(NINTH_RAVEN_WINS), "altered"),
        (lambda commit: commit["draws"][0].__setitem__(3, -1), "altered"),
        (lambda commit: commit.update(seat=7), "altered"),
        (lambda commit: commit.update(revision=0), "altered"),
        (lambda commit: commit.update(revision=2), "unchecked"),
        (lambda commit: commit.update(revision=2, command={"type": "new"}), "unchecked"),
        (lambda commit: commit.update(format=2), "unchecked"),
    ],
)
async def test_a_commit_whose_hash_holds_is_still_judged(real_site, client, edit, verdict):
    table = await played(client, 1)
    tamper(real_site, table, 4, editing(edit), rehash=True)
    for seat in (0, 1, None):
        assert await verdicts(table, seat) == ["sound"] * 3 + [verdict]


async def test_a_move_that_a_later_revision_forbids_loads_replays_continues_and_differs(
    real_site, client, monkeypatch
):
    table = await Sitting.open(client)
    seat = (await table.read(seat=0))["waiting_on"][0]
    assert (await table.send(seat, {"type": "draw", "piles": ["flight"] * 5})).status == 200
    frames = [await table.read(f"/frames/{seq}", 1 - seat) for seq in (3, 4)]

    class Fixed(TITLES["ravens"].game):
        __module__ = TITLES["ravens"].game.__module__

        def options(self, seat):
            return (each for each in super().options(seat) if not forbidden(each.command))

        def handle(self, seat, command):
            if forbidden(command):
                raise Refused("RAV-2.5", FORBIDDEN)
            super().handle(seat, command)

    def forbidden(command):
        return command == Draw(("flight",) * 5)

    monkeypatch.setitem(TITLES, "ravens", replace(TITLES["ravens"], revision=2, game=Fixed))
    table = table.through(await real_site.gateway())
    replayed = [await table.read(f"/frames/{seq}", 1 - seat) for seq in (3, 4)]
    assert [each["view"] for each in replayed] == [each["view"] for each in frames]
    again = await table.send(1 - seat, {"type": "draw", "piles": ["flight"] * 5})
    assert again.status == 422
    await table.play(3)
    assert await verdicts(table) == ["sound"] * 3 + ["differs"] + ["sound"] * 3

    own = await table.read("/audit/4", seat)
    assert (own["revision"], own["current_revision"], own["choice"]["chosen"]) == (1, 2, [])
    assert FORBIDDEN in own["reason"]
    for other in (1 - seat, None):
        assert FORBIDDEN not in await (await table.get("/audit/4", other)).text()
    assert (await table.send(0, {"type": "resign"})).status == 200
    assert FORBIDDEN in (await table.read("/audit/4"))["reason"]


async def test_bad_requests_name_their_cause(client):
    table = await Sitting.open(client)
    for seq, status, cause in [("0", 404, "1 to 3"), ("4", 404, "1 to 3"), ("x", 400, "`seq`")]:
        reply = await table.get(f"/audit/{seq}")
        assert (reply.status, cause in (await reply.json())["detail"]) == (status, True)
    assert (await client.get(f"{API}/tables/nowhere/audit/1")).status == 404
    stranger = {"Authorization": "Bearer nobody"}
    assert (await client.get(table.path("/audit/1"), headers=stranger)).status == 403
    pages = [f"{table.id}/audit/1", f"{table.id}/audit/x", "nowhere/audit/1"]
    assert [(await client.get(f"/tables/{page}")).status for page in pages] == [200, 404, 404]
