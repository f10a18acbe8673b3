"""Bad flags get one plain line, and never show a password."""

import socket
import subprocess
import sys
from importlib.metadata import version

import click
import pytest
from click.testing import CliRunner

from services.cli import main, urls
from tests.support.calls import complaint, meadhall


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate chess", "There is no game 'chess': choose"),
        ("simulate ravens --variant deluxe", "has no variant 'deluxe': choose standard"),
        ("simulate ravens --bots random,genius", "There is no bot 'genius'"),
        ("simulate ravens --bots ,", "There is no bot ''"),
        ("simulate ravens --bots random,random,random", "3 bots for 2 seats"),
        ("simulate ravens --seats 3", "needs 2 seats"),
        ("simulate ravens --seats -1", "needs 2 seats"),
        ("simulate ravens --games 0", "--games"),
        ("simulate ravens --seed \udcff", "The seed must be printable"),
        ("serve --port 70000", "--port"),
        ("serve --data=", "it must name a folder"),
        ("serve --log-level loud", "--log-level"),
        ("serve --public-url games.example.org", "--public-url"),
        ("serve --trusted-proxies 10.0.0.0/8,proxy", "it must list addresses or networks"),
        ("serve --rate-limits sometimes", "--rate-limits"),
        ("serve --request-rate 0", "--request-rate"),
        ("serve --port 0 --host a..b", "--host 'a..b' is not a known name"),
        ("serve redis://:hunter2@127.0.0.1", "unexpected extra argument"),
        ("serve --port unix:///r.sock?password=hunter2", "--port"),
        ("serve --smtp-url smtp://ann:hunter2/x@127.0.0.1", "it must look like smtp://"),
        ("serve --mail-from meadhall", "--mail-from"),
        ("gateway", "Missing option '--redis'"),
        ("worker --redis 127.0.0.1:6379", "it must look like redis://"),
        ("worker --redis redis://:hunter2/x@127.0.0.1", "percent-encoded"),
        ("rebuild --data here --redis unix:///r.sock", "not both"),
    ],
)
def test_a_bad_flag_gets_one_line_that_names_the_cause(arguments, cause):
    result = CliRunner().invoke(main, arguments.split(), catch_exceptions=False)
    (line,) = result.output.splitlines()
    assert result.exit_code != 0
    assert cause in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    "url",
    [
        "",
        "http://127.0.0.1",
        "redis://",
        "redis://127.0.0.1:port",
        "redis://127.0.0.1/games",
        "redis://127.0.0.1?colour=red",
        "redis://127.0.0.1?db=x",
        "redis://[::1",
        "redis://a..b",
        "redis://user:12/34@127.0.0.1",
        "redis://user:12?34@127.0.0.1",
        "redis://user:12#34@127.0.0.1",
        "unix://",
        "unix://folder/redis.sock",
    ],
)
def test_a_redis_url_that_would_be_misread_is_refused(url):
    with pytest.raises(click.BadParameter):
        urls.redis_url(url)


@pytest.mark.parametrize(
    "url", ["redis://redis", "rediss://me:p%2Fw@[::1]:6380/3", "unix:///run/r.sock?db=2"]
)
def test_a_sound_redis_url_is_passed_on_as_it_is(url):
    assert urls.redis_url(url) == url


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("HTTPS://Games.Example.org:443/", "https://games.example.org"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_the_public_url_is_written_as_a_browser_writes_an_origin(given, origin):
    assert urls.public_url(given) == origin


@pytest.mark.parametrize(
    "url", ["ftp://a", "https://", "https://a/games", "https://a?b", "https://u@a", "http://a b"]
)
def test_a_public_url_that_is_not_an_origin_is_refused(url):
    with pytest.raises(click.BadParameter):
        urls.public_url(url)


@pytest.mark.parametrize("command", ["serve --port 0", "gateway --port 0", "worker", "rebuild"])
def test_a_redis_that_is_away_is_named_without_its_password(command):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        said = complaint(meadhall(*command.split(), "--redis", f"redis://:hunter2@{address}"))
    assert address in said
    assert "hunter2" not in said


def test_every_flag_has_a_variable_of_the_same_name():
    flags = {
        (option.opts[0], option.envvar)
        for command in main.commands.values()
        for option in command.params
        if isinstance(option, click.Option) and not option.hidden
    }
    assert ("--public-url", "MEADHALL_PUBLIC_URL") in flags
    for flag, variable in flags:
        assert variable == "MEADHALL_" + flag[2:].upper().replace("-", "_")


def test_the_version_is_the_packages():
    assert CliRunner().invoke(main, ["--version"]).output == (
        f"meadhall, version {version('meadhall')}\n"
    )


def test_the_command_line_loads_no_server_until_one_is_run():
    program = "import sys, services.cli; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "click" in loaded
    assert not loaded & {"aiohttp", "dramatiq", "rattler", "redis", "structlog", "uvloop"}
