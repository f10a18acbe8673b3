"""The aiohttp gateway: the API, the live socket and the pages."""
