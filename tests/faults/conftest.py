import pytest
from structlog.testing import capture_logs

from tests.services.conftest import real_site, redis_url

__all__ = ["real_site", "redis_url"]


@pytest.fixture(autouse=True)
def unrendered_logs():
    """Unless it is configured, structlog takes seconds to draw a traceback."""
    with capture_logs():
        yield
