import json
import subprocess
import sys

SCRIPT = """
import logging, structlog
from services.logs import configure_logging
configure_logging()
for log in (structlog.get_logger(), logging.getLogger("aiohttp.server")):
    try:
        {}["flight" + "_ice"]
    except KeyError:
        log.exception("failed\\nbadly")
"""
LIBRARIES = """
import asyncio
from aiohttp import web
from aiohttp.test_utils import make_mocked_request
from services.logs import configure_logging
configure_logging()
offer = {"Upgrade": "websocket", "Connection": "upgrade", "Sec-WebSocket-Protocol": "bearer.TOKEN"}
web.WebSocketResponse(protocols=["meadhall"]).can_prepare(make_mocked_request("GET", "/", offer))
asyncio.new_event_loop().create_future().set_exception(KeyError("flight_ice"))
"""


def test_an_exception_is_logged_on_one_line_by_type_and_place_without_its_message():
    output = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True).stderr

    lines = [json.loads(line) for line in output.splitlines()]
    assert [line["event"] for line in lines] == ["failed\nbadly", "failed"]
    assert [line["error"] for line in lines] == ["KeyError"] * 2
    assert all(line["where"] == ["<string>:7 <module>"] for line in lines)
    assert "flight_ice" not in output


def test_a_librarys_line_has_none_of_the_values_that_it_would_quote():
    run = subprocess.run([sys.executable, "-c", LIBRARIES], capture_output=True, text=True)

    loggers = [json.loads(line)["logger"] for line in run.stderr.splitlines()]
    assert loggers == ["aiohttp.websocket", "asyncio"]
    assert "TOKEN" not in run.stderr
    assert "flight_ice" not in run.stderr
