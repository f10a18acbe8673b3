"""Keeping each game's ratings, and reading them."""

import asyncio
from typing import NamedTuple

import msgspec

from domain.games import TITLES
from domain.table.state import TableState
from projections.ratings import Board, Result, Skill, board_of, result_of
from services.play.tables import Tables
from services.store.keys import ACCOUNT_IDS, rating_keys
from services.store.link import Link

_BOARD = msgspec.json.Decoder(Board)
_RESULT = msgspec.json.Decoder(Result)


class Ranked(NamedTuple):
    rank: int
    account: str
    skill: Skill


async def note_result(tables: Tables, id: str, state: TableState) -> bool:
    """Keep a table's result if it is rated, and say so. It depends on nothing that can change."""
    beside, key = await tables.beside(id), rating_keys(state.terms.game).results
    if result := None if beside.seal else result_of(id, state, beside.entrants):
        await tables.store.link.call("HSET", key, id, msgspec.json.encode(result))
        return True
    return bool(await tables.store.link.call("HDEL", key, id))  # of an ending that was lost


async def update_board(link: Link, game: str, *, afresh: bool = False) -> None:
    """Any number of workers may run this at once: each looks again after it has written, so the
    last to write has seen every result. If it dies before that, its table is still marked."""
    keys = rating_keys(game)
    while True:
        stored, results = await link.calls([("GET", keys.board), ("HVALS", keys.results)])
        board = await asyncio.to_thread(_fold, None if afresh else stored, results)
        if board == stored:
            return
        await link.call(*(("SET", keys.board, board) if board else ("DEL", keys.board)))
        afresh = False


async def ranking(link: Link, game: str) -> list[Ranked]:
    """The best first, without deleted accounts. Equal ratings share a rank."""
    if not (stored := await link.call("GET", rating_keys(game).board)):
        return []
    skills = _BOARD.decode(stored).skills
    exist = await link.call("SMISMEMBER", ACCOUNT_IDS, *skills)
    accounts = [account for account, exists in zip(skills, exist, strict=True) if exists]
    accounts.sort(key=lambda account: (-skills[account].rating, account))
    ranks: dict[int, int] = {}
    return [
        Ranked(ranks.setdefault(skills[account].rating, place), account, skills[account])
        for place, account in enumerate(accounts, start=1)
    ]


async def ratings_of(link: Link, account: str) -> dict[str, Ranked]:
    """By game."""
    boards = await asyncio.gather(*(ranking(link, game) for game in TITLES))
    pairs = zip(TITLES, boards, strict=True)
    return {game: each for game, board in pairs for each in board if each.account == account}


def _fold(stored: bytes | None, results: list[bytes]) -> bytes | None:
    if not results:
        return None
    earlier = _BOARD.decode(stored) if stored else None
    return msgspec.json.encode(board_of(map(_RESULT.decode, results), earlier))
