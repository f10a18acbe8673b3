"""The routes and the page for ratings."""

import asyncio

from aiohttp import web
from msgspec import Struct

from domain.games import TITLES
from domain.words import listed, quoted
from services.gateway.context import HALL
from services.gateway.contract.routing import PREFIX, Routes
from services.gateway.pages.site import page
from services.gateway.requests.callers import required_caller
from services.gateway.requests.reading import after_in, limit_in
from services.lobby.ratings import Ranked, ranking, ratings_of
from services.play.errors import NotFound

PAGE = 100
_QUERY = {"after": "How many players to skip.", "limit": f"From 1 to {PAGE}, which is the default."}

routes = Routes(PREFIX)


class Rating(Struct):
    rank: int
    name: str
    rating: int
    mu: float
    sigma: float
    games: int
    wins: int


class Ratings(Struct):
    players: list[Rating]
    total: int


class MyRatings(Struct):
    ratings: dict[str, Rating]
    """By game."""


@routes.add("GET", "/ratings/{game}", reply=Ratings, query=_QUERY)
async def get_ratings(request: web.Request) -> Ratings:
    """One game's ratings, the best first. They may lag a moment."""
    hall, game = request.app[HALL], request.match_info["game"]
    if game not in TITLES:
        raise NotFound(f"There is no game {quoted(game)}: choose {listed(TITLES, 'or')}.")
    after, size = after_in(request) or 0, limit_in(request, PAGE)
    board = await ranking(hall.tables.store.link, game)
    shown = board[after : after + size]
    accounts = await asyncio.gather(*(hall.accounts.records.account(x.account) for x in shown))
    pairs = zip(shown, accounts, strict=True)
    return Ratings([_rating(each, account.name) for each, account in pairs if account], len(board))


@routes.add("GET", "/account/ratings", reply=MyRatings, token="account")
async def get_my_ratings(request: web.Request) -> MyRatings:
    """The account's rating in each game of which it has finished a rated one."""
    account = (await required_caller(request)).account
    own = await ratings_of(request.app[HALL].tables.store.link, account.id)
    return MyRatings({game: _rating(each, account.name) for game, each in own.items()})


async def ratings_page(_: web.Request) -> web.Response:
    return page("ratings.html", titles=TITLES.values())


def _rating(ranked: Ranked, name: str) -> Rating:
    skill = ranked.skill
    return Rating(ranked.rank, name, skill.rating, skill.mu, skill.sigma, skill.games, skill.wins)
