"""A backup that is not sound is refused, with the reason."""

import gzip

import pytest

from services.backup.errors import BackupError
from services.store.keys import SIGNING_KEY, table_keys
from tests.support.backups import (
    GOLDEN,
    back_up,
    checked,
    records_in,
    restore,
    tables_in,
    written,
)
from tests.support.hall import Sitting


@pytest.fixture
def records():
    """The golden backup with its games of Odin's Ravens alone, which are quick to check."""
    everything = records_in(GOLDEN)
    others = [table for table in tables_in(everything) if '"ravens"' not in table["commits"][0][1]]
    return [record for record in everything if record not in others]


def named(records, part):
    return next(record for record in records if part in record.get("name", ""))


def recompressed(edit):
    return lambda data: gzip.compress(edit(gzip.decompress(data)), 1)


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda _: b"", "not a Meadhall backup"),
        (gzip.decompress, "not a Meadhall backup"),
        (recompressed(lambda _: b'{"meadhall":"export","format":1}'), "not a Meadhall backup"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[:-1], "cut short"),
        (lambda data: data[:-5] + bytes([data[-5] ^ 1]) + data[-4:], "does not decompress"),
        (lambda data: data + data, "checksum"),
        (recompressed(lambda text: text.replace("Skål".encode(), b"Skol")), "checksum"),
        (recompressed(lambda text: text[: text.rindex(b'{"type":"end"')]), "cut short"),
        (
            recompressed(lambda _: b'{"meadhall":"backup","format":2,"new":[]}\n'),
            "in format 2, from a later release of Meadhall. This release reads format 1",
        ),
    ],
)
def test_damaged_bytes(records, path, edit, reason):
    path.write_bytes(edit(written(path, records).read_bytes()))
    with pytest.raises(BackupError, match=reason):
        checked(path)


def key(name, kind, *rows):
    return {"type": "key", "name": name, "kind": kind, "rows": rows}


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda all: all.remove(named(all, SIGNING_KEY)), "not the key that signs"),
        (lambda all: named(all, SIGNING_KEY).update(rows=[["short"]]), "signing key is not one"),
        (lambda all: all.append(tables_in(all)[0]), "twice"),
        (lambda all: all.append(key("another:program", "string", ["x"])), "not as a backup"),
        (lambda all: all.append(key("meadhall:x", "hash", ["odd"])), "not as a backup"),
        (lambda all: all.append(key("meadhall:x", "zset", ["nan", "a"])), "not as a backup"),
        (lambda all: all.append(key("meadhall:x", "stream", ["0-0", "a", "b"])), "not as a"),
        (lambda all: all.append(key("meadhall:x", "stream")), "not as a backup"),
        (lambda all: tables_in(all)[0]["keys"].append(named(all, SIGNING_KEY)), "no key of table"),
    ],
)
def test_contents_that_no_backup_has(records, path, edit, reason):
    edit(records)
    with pytest.raises(BackupError, match=reason):
        checked(written(path, records))


def change_commit(table):
    table["commits"][4][1] = table["commits"][4][1].replace('"at":1', '"at":2')


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (change_commit, "Commit 5 does not match its hash"),
        (lambda table: table["commits"].pop(2), "Commit 4 stands where commit 3 should be"),
        (lambda table: table["commits"].pop(), "is not its latest"),
        (lambda table: table["keys"].clear(), "Its seed is missing"),
    ],
)
def test_a_broken_chain_is_named_though_the_checksum_holds(records, path, edit, reason):
    edit(table := tables_in(records)[0])
    tally = checked(written(path, records))
    assert (tally.tables, list(tally.damaged)) == (1, [table["id"]])
    assert reason in tally.damaged[table["id"]]


def test_a_changed_pack_is_named_by_each_of_its_tables(records, path):
    for record in records:
        if ":pack:" in record.get("name", ""):
            record["rows"][0][0] += " "
    reasons = list(checked(written(path, records)).damaged.values())
    assert reasons == ["Its pack is missing, or does not match its hash."] * 2


async def test_one_damaged_table_costs_no_other(real_site, client, spare, path):
    sound, damaged = await Sitting.open(client), await Sitting.open(client)
    real_site.redis.xdel(table_keys(damaged.id).commits, "2-0")
    assert list((await back_up(real_site, path)).damaged) == [damaged.id]
    await restore(spare, path)
    assert [id async for id in spare.store().journal.tables()] == [sound.id]
