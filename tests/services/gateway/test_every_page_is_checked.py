"""A new page must join the accessibility check of `tests/browser/test_every_page.py`."""

from aiohttp.test_utils import make_mocked_request

from tests.support.pages import NOT_PAGES, PAGES


async def test_every_route_outside_the_api_is_checked_or_is_no_page(fake_site):
    router = (await fake_site.gateway()).app.router
    read = {each.resource.canonical for each in router.routes() if each.method == "GET"}
    assert {path for path in read if not path.startswith("/api/v1/")} == PAGES.keys() | NOT_PAGES

    for route, addresses in PAGES.items():
        assert addresses
        for address in addresses:
            request = make_mocked_request("GET", address.format(table="t", slip="s"))
            assert (await router.resolve(request)).route.resource.canonical == route
