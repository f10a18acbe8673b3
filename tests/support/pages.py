"""Every page of the site, for the accessibility check. A test fails if a route is missing here."""

from services.gateway.pages.site import STATIC

_ACCOUNT_FORMS = sorted(
    page.stem
    for page in (STATIC.parent / "templates/account").glob("*.html")
    if page.stem not in ("account", "base", "fields")
)

PAGES: dict[str, list[str]] = {
    "/": ["/"],
    "/ratings": ["/ratings"],
    "/rules/{game}": ["/rules/ravens", "/rules/table", "/rules/chess"],
    "/tables/{id}": ["/tables/{table}"],
    "/tables/{id}/audit/{seq}": ["/tables/{table}/audit/4"],
    "/verify": ["/verify"],
    "/api": ["/api"],
    "/account": ["/account"],
    "/account/{page}": [f"/account/{form}" for form in _ACCOUNT_FORMS],
    "/notices": ["/notices"],
    "/notices/{action}/{slip}": ["/notices/confirm/{slip}"],
}
"""By route, the addresses to check. `{table}` is a finished game, and `{slip}` is from a mail."""

NOT_PAGES = {"/favicon.ico", "/healthz", "/metrics", "/openapi.json", "/readyz", "/static"}
