"""Every failure as an RFC 9457 problem whose `detail` names the cause."""

from functools import cache
from http import HTTPStatus

import msgspec
import structlog
from aiohttp import web

from domain.games import TITLES
from domain.refusals import Refused
from domain.words import quoted
from services.catalogue import TABLE_PACKAGE, rule_texts
from services.gateway.context import HALL, link_to
from services.gateway.contract.wire import Problem
from services.gateway.requests.reading import BODY_LIMIT
from services.play import errors
from services.store.errors import StoreAway

log = structlog.get_logger()

BODY_TOO_LARGE = f"The body is larger than {BODY_LIMIT // 1024} KB."
FAILED = "The server failed. Its log has this request's X-Request-Id."

_STATUSES = {
    errors.Malformed: 400,
    errors.NotIdentified: 401,
    errors.NotYours: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.TooLarge: 413,
    errors.TooFast: 429,
    errors.Stopping: 503,
}


def problem_for(request: web.Request, error: Exception) -> web.Response:
    match error:
        case Refused():
            return _problem(request, 422, error.reason, error.rule)
        case errors.Rejected():
            status = next(code for kind, code in _STATUSES.items() if isinstance(error, kind))
            response = _problem(request, status, str(error), error.rule)
            if status == 401:
                response.headers["WWW-Authenticate"] = "Bearer"
            if isinstance(error, errors.TooFast):
                response.headers["Retry-After"] = str(error.seconds)
            if status == 503:
                response.headers["Retry-After"] = "1"
            return response
        case StoreAway():
            response = _problem(request, 503, f"{error} Try again with the same Idempotency-Key.")
            response.headers["Retry-After"] = "1"
            return response
        case web.HTTPRequestEntityTooLarge():
            return _problem(request, 413, BODY_TOO_LARGE)
        case web.HTTPMethodNotAllowed():
            allowed = ", ".join(sorted(error.allowed_methods))
            response = _problem(request, 405, f"This route takes {allowed}.")
            response.headers["Allow"] = allowed
            return response
        case web.HTTPNotFound():
            return _problem(request, 404, f"There is no route {quoted(request.path, 80)}.")
        case web.HTTPException():
            return _problem(request, error.status, error.reason)
    log.error("request failed", exc_info=error)
    return _problem(request, 500, FAILED)


def _problem(
    request: web.Request, status: int, detail: str, rule: str | None = None
) -> web.Response:
    page = _rule_pages().get(rule or "")
    rule_url = link_to(request, f"/rules/{page}#{rule}") if page else None
    if page:
        request.app[HALL].metrics.refusals.labels(rule).inc()
    return plain_problem(status, detail, rule, rule_url)


def plain_problem(
    status: int, detail: str, rule: str | None = None, rule_url: str | None = None
) -> web.Response:
    problem = Problem("about:blank", HTTPStatus(status).phrase, status, detail, rule, rule_url)
    body = msgspec.json.encode(problem)
    return web.Response(body=body, status=status, content_type="application/problem+json")


@cache
def _rule_pages() -> dict[str, str]:
    packages = {"table": TABLE_PACKAGE} | {id: title.package for id, title in TITLES.items()}
    return {rule: page for page, package in packages.items() for rule in rule_texts(package)}
