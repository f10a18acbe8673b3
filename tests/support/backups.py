"""Backups made and restored in the test's own process, and edited as plain JSON."""

import gzip
import hashlib
import json
from pathlib import Path

import pytest

from services.backup.checking import check_backup
from services.backup.errors import BackupError
from services.backup.restoring import restore_backup
from services.backup.saving import save_backup
from services.store.restores import as_user
from tests.support.exports import compact
from tests.support.insisting import insist

GOLDEN = Path(__file__).parents[1] / "golden" / "format-1.backup"


def unheard(*_):
    pass


async def back_up(site, path, progress=unheard):
    with path.open("wb") as file:
        return await save_backup(site.store(), file, site.clock, progress)


def checked(path):
    with path.open("rb") as file:
        return check_backup(file, unheard).tally


async def restore(site, path, progress=unheard, force=False):
    with path.open("rb") as file:
        checker = check_backup(file, unheard)
        await restore_backup(site.store(), file, checker, site.clock, progress, force=force)
    return checker.tally


def records_in(path):
    """The header and the records, read as docs/backup.md says."""
    *lines, end = gzip.decompress(path.read_bytes()).splitlines(keepends=True)
    assert json.loads(end) == {"type": "end", "sha256": hashlib.sha256(b"".join(lines)).hexdigest()}
    return [json.loads(line) for line in lines]


def written(path, records):
    """With a checksum that holds."""
    body = b"".join(compact(record) + b"\n" for record in records)
    end = compact({"type": "end", "sha256": hashlib.sha256(body).hexdigest()})
    path.write_bytes(gzip.compress(body + end + b"\n", 1))
    return path


def tables_in(records):
    return [record for record in records if record.get("type") == "table"]


async def check_round_trip(site, path):
    """For a store of any shape: the golden backup goes in, and comes out again."""
    async with as_user(site.store().link, unheard):
        with pytest.raises(BackupError, match="in use by 1 other process"):
            await restore(site, GOLDEN, force=True)
    restored = await insist(lambda: restore(site, GOLDEN, force=True))
    saved = await back_up(site, path)
    assert (saved.tables, saved.accounts, saved.damaged) == (6, 1, {})
    assert saved.commits == restored.commits + restored.running
    for before, after in zip(
        *(tables_in(records_in(each)) for each in (GOLDEN, path)), strict=True
    ):
        assert after["commits"][: len(before["commits"])] == before["commits"]
        assert [key["name"] for key in after["keys"]] == [key["name"] for key in before["keys"]]
