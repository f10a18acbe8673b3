from tests.services.conftest import real_site, redis_url

__all__ = ["real_site", "redis_url"]
