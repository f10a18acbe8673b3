"""Every test has the same luck on every run, and shares its costly fixtures within one process."""

import os
import tempfile

import pytest
import structlog

from services.play import luck as servers_luck
from tests.support import luck


def pytest_configure(config):
    tally, patch = tempfile.NamedTemporaryFile(prefix="meadhall-luck-"), pytest.MonkeyPatch()  # noqa: SIM115
    patch.setenv(luck.FILE, tally.name)
    patch.setenv("PYTHONPATH", str(luck.STARTUP), prepend=os.pathsep)
    config.add_cleanup(tally.close)
    config.add_cleanup(patch.undo)
    luck.fix(servers_luck)
    # By default a traceback is drawn with all its variables, which takes seconds for a table.
    plain = structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
    structlog.configure([*structlog.get_config()["processors"][:-1], plain])


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    luck.begin(item.nodeid)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Spread over several workers, a module's tests would start its server once for each."""
    for item in items:
        used = item._fixtureinfo.name2fixturedefs
        # Chromium outlives the module that asks for it.
        scopes = {fixtures[-1].scope for name, fixtures in used.items() if name != "browser"}
        if "module" in scopes and not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(item.module.__name__))
