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


def test_an_exception_is_logged_on_one_line_by_type_and_place_without_its_message():
    output = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True).stderr

    lines = [json.loads(line) for line in output.splitlines()]
    assert [(line["event"], line["error"]) for line in lines] == [("failed\nbadly", "KeyError")] * 2
    assert all(line["where"] == ["<string>:7 <module>"] for line in lines)
    assert "flight_ice" not in output
