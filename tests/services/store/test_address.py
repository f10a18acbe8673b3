import pytest

from services.store.address import parse


def test_a_sentinel_url_keeps_the_two_passwords_apart():
    address = parse("rediss+sentinel://me:p%2Fw@a,[::1]:7/games/3?sentinel_password=s%40t")

    assert (address.kind, address.name) == ("sentinel", "games")
    assert list(address.seeds.values()) == ["rediss://:s%40t@a:26379", "rediss://:s%40t@[::1]:7"]
    assert address.url_of("10.0.0.5:6379") == "rediss://me:p%2Fw@10.0.0.5:6379/3"


def test_every_node_of_a_cluster_gets_the_password_and_the_options():
    address = parse("redis+cluster://:pw@a:1,b?client_name=hall")

    assert list(address.seeds) == ["a:1", "b:6379"]
    assert address.seeds["a:1"] == address.url_of("a:1") == "redis://:pw@a:1?client_name=hall"


@pytest.mark.parametrize(
    "url",
    [
        "redis+sentinel://a:1,b:2",
        "redis+sentinel://a:1,/games",
        "redis+sentinel://a:port/games",
        "redis+sentinel://a/games/db",
        "redis+sentinel://:12/34@a/games",
        "redis+sentinel://a/games?colour=red",
        "redis+cluster://",
        "redis+cluster://a:1/3",
        "redis+cluster://a:1?sentinel_password=x",
        "redis+ring://a:1",
        "redis://a,b",
        "redis://a?decode_responses=yes",
        "redis://a?protocol=3",
    ],
)
def test_a_url_that_would_be_misread_is_refused(url):
    with pytest.raises(ValueError):
        parse(url)
