import pytest
import redis
from structlog.testing import capture_logs

from tests.support.redis_server import RedisServer


@pytest.fixture
def durable():
    with RedisServer(durable=True) as server, redis.Redis.from_url(server.url) as plain:
        yield server.url, plain


async def test_each_setting_that_could_lose_a_move_is_named(durable, site_at):
    url, plain = durable
    store = (await site_at(url)).store()
    assert await store.servers.risks() == []

    for setting, bad in [
        ("maxmemory-policy", "volatile-lru"),
        ("appendfsync", "everysec"),
        ("no-appendfsync-on-rewrite", "yes"),
        ("aof-load-truncated", "no"),
        ("appendonly", "no"),
    ]:
        good = plain.config_get(setting)[setting]
        plain.config_set(setting, bad)
        (risk,) = await store.servers.risks()
        assert risk.setting == setting and f"set {setting} to {good}" in risk.text
        plain.config_set(setting, good)


async def test_a_redis_that_hides_its_settings_is_still_judged_by_what_it_shows(durable, site_at):
    url, plain = durable
    plain.config_set("maxmemory-policy", "allkeys-lru")
    plain.execute_command("ACL", "SETUSER", "default", "-config")

    with capture_logs() as lines:
        await (await site_at(url, replicas=1)).store().warn_of_risks()

    assert [(line["log_level"], line["setting"]) for line in lines] == [
        ("warning", setting) for setting in ("maxmemory-policy", "appendfsync", "replicas")
    ]


async def test_a_walk_gives_each_of_our_keys_once(real_site):
    ours = {b"meadhall:%d" % n for n in range(2500)}
    real_site.redis.mset(dict.fromkeys([*ours, "other"], ""))

    walked = [key async for batch in real_site.store().servers.walk() for key in batch]

    assert sorted(walked) == sorted(ours)
