"""`meadhall backup` and `meadhall restore`, and the schedules in deploy/."""

import asyncio
import configparser
import shlex
from datetime import UTC, datetime
from pathlib import Path

import pytest
import redis

from services.backup.errors import BackupError
from services.backup.files import dated_in, dated_name
from services.cli.using import using_store
from services.local.errors import CannotStart
from services.play.clock import wall_clock
from services.store.keys import ACCOUNT_IDS, account_key, account_notices_key
from services.store.restores import Restore, mark_restore
from tests.support.backups import GOLDEN, records_in, restore, tables_in, written
from tests.support.calls import eventually, meadhall
from tests.support.redis_server import RedisServer
from tests.support.served import MEADHALL, Running

DEPLOY = Path(__file__).parents[3] / "deploy"
HOLDINGS = "6 tables (5 running)"


def test_a_refused_restore_makes_no_folder(tmp_path):
    records = records_in(GOLDEN)
    (table := tables_in(records)[0])["commits"].pop()
    result = meadhall("restore", written(tmp_path / "bad", records), "--data", tmp_path / "data")
    assert result.returncode == 1
    assert f"Table {table['id']} is damaged." in result.stderr
    assert not (tmp_path / "data").exists()


def test_a_check_needs_no_store_and_can_pass_over_damage(tmp_path):
    records, data = records_in(GOLDEN), tmp_path / "data"
    tables_in(records)[0]["commits"].pop()
    file = written(tmp_path / "bad", records)
    result = meadhall("restore", file, "--check", "--skip-damaged", "--data", data)
    assert (result.returncode, result.stdout[:16]) == (0, "Checked 5 tables")
    assert not data.exists()


def test_a_backup_replaces_no_file_of_another_kind(tmp_path, redis_url):
    (notes := tmp_path / "notes.txt").write_text("Mine")
    result = meadhall("backup", notes, "--redis", redis_url)
    assert result.returncode == 1
    assert "is not a backup to replace" in result.stderr
    assert notes.read_text() == "Mine"


def test_the_timers_command_and_the_schedule_keep_their_number_of_backups(tmp_path):
    unit = configparser.ConfigParser(strict=False, interpolation=None)
    unit.read(DEPLOY / "meadhall-backup.service")
    _, *command = shlex.split(unit["Service"]["ExecStart"].replace("/var/lib", str(tmp_path)))
    folder = tmp_path / "meadhall-backups"
    with RedisServer() as server, redis.Redis.from_url(server.url) as client:
        restored = meadhall("restore", GOLDEN, "--redis", server.url)
        assert restored.stdout.startswith(f"Restored {HOLDINGS}")
        assert {"Checking: 100%", "Restoring: 100%"} <= set(restored.stderr.splitlines())

        saved = meadhall(*command, MEADHALL_REDIS=server.url)
        (first,) = dated_in(folder)
        assert saved.stdout.startswith(f"Saved {HOLDINGS}")
        assert "Saving tables: 100%" in saved.stderr

        flags = ("--redis", server.url, "--every", "1s", "--keep", "1")
        with Running(*MEADHALL, "backup", folder, *flags) as schedule:
            eventually(lambda: not first.exists())
            client.set("meadhall:restore", '{"at":0,"finished":false}')
            schedule.wait_for("Error: No backup was made. A restore")
            (last,) = dated_in(folder)
            client.flushall()
            schedule.wait_for("(?s)Saved 0 tables.*Saved 0 tables")
        assert schedule.process.returncode == 0
        assert last.exists(), "the backups of a lost store must not crowd out the last good one"


async def test_a_restore_is_refused_while_a_server_uses_the_store(
    real_site, redis_url, monkeypatch
):
    monkeypatch.setattr("services.backup.restoring.LEAVING_SECONDS", 0)
    async with using_store(redis_url):
        with pytest.raises(BackupError, match="stop every gateway and worker"):
            await restore(real_site, GOLDEN, force=True)
    assert real_site.redis.keys() == []


async def test_a_server_that_a_restore_missed_stops_and_does_not_start_until_it_is_done(
    real_site, redis_url
):
    link, started = real_site.store().link, asyncio.Event()

    async def serve():
        async with using_store(redis_url):
            started.set()
            await asyncio.Event().wait()

    server = asyncio.create_task(serve())
    await started.wait()
    await mark_restore(link, Restore(1, finished=False))
    with pytest.raises(CannotStart, match="being restored"):
        await server
    with pytest.raises(CannotStart, match="was interrupted"):
        await serve()
    await mark_restore(link, Restore(2, finished=True))
    async with using_store(redis_url):
        pass


def test_a_damaged_account_is_saved_as_it_is_and_named_and_costs_nothing_else(tmp_path):
    file = tmp_path / "hall.backup"
    with RedisServer() as server, redis.Redis.from_url(server.url) as client:
        store = ("--redis", server.url)
        meadhall("restore", GOLDEN, *store)
        client.sadd(ACCOUNT_IDS, "bad")
        client.set(account_key("bad"), "{torn")
        client.hset(account_notices_key("bad"), "a", "b")

        saved = meadhall("backup", file, *store)
        assert (saved.returncode, HOLDINGS in saved.stdout) == (1, True)
        assert "Account bad is damaged." in saved.stderr
        rows = {record.get("name"): record.get("rows") for record in records_in(file)}
        assert rows[account_key("bad")] == [["{torn"]]
        assert "Account bad cannot be read." in meadhall("doctor", *store).stdout
        assert len(meadhall("accounts", "list", *store).stdout.splitlines()) == 2

        refused = meadhall("restore", file, "--force", *store)
        assert (refused.returncode, "has 1 damaged account:" in refused.stderr) == (1, True)
        assert meadhall("restore", file, "--force", "--skip-damaged", *store).returncode == 0
        assert (client.scard(ACCOUNT_IDS), client.keys(account_key("bad*"))) == (1, [])


def test_a_schedule_that_must_wait_says_until_when(tmp_path):
    (tmp_path / dated_name(made := wall_clock())).touch()
    due = datetime.fromtimestamp(made // 1000 + 6 * 3600, UTC)
    command = ("backup", tmp_path, "--every", "6h", "--data", tmp_path / "data")
    with Running(*MEADHALL, *command) as schedule:
        schedule.wait_for(f"The next backup is due at {due:%Y-%m-%d %H:%M:%S} UTC")
