"""Taking in a verified game from another server. It keeps its id, its bytes and its seal."""

import secrets

import msgspec

from domain.proof.report import Contents
from domain.secrecy import PUBLIC
from domain.words import quoted
from projections.spectators import update_of
from services.play.clock import Now
from services.play.credentials import TABLE_ID
from services.play.errors import Conflict, Malformed
from services.store.imports import store_whole
from services.store.journal import opening_fields, seal_field, text_field
from services.store.store import Store

TEXT_LIMIT = 10_000
"""Characters. Far more than a server takes, but a text is repeated in every frame."""


def check_importable(game: Contents) -> None:
    """Anybody can sign a file, so one that verifies may still hold what no server would write."""
    if not TABLE_ID.fullmatch(game.table.id):
        raise Malformed(f"{quoted(game.table.id)} is not an id that a server gives a table.")
    for seq, kept in game.texts.items():
        if len(kept.text) + len(kept.salt) > TEXT_LIMIT:
            raise Malformed(f"The text of commit {seq} is over {TEXT_LIMIT:,} characters.")
    try:
        msgspec.json.encode(update_of(game.table, game.entries, PUBLIC, game.texts))
    except Exception as error:
        raise Malformed(f"This release cannot show the game: {type(error).__name__}.") from error


async def import_table(store: Store, game: Contents, now: Now) -> bool:
    """False if the game is here already. No token is stored, so nobody holds a seat."""
    table, entries, texts, seal = game
    await store.keep_pack(table.pack)
    beside = opening_fields(table.title.id, table.pack.hash, table.seed, secrets.token_bytes(32))
    beside |= seal_field(seal)
    for seq, text in texts.items():
        beside |= text_field(seq, text)
    existing = await store_whole(store.link, table.id, entries, beside, now())
    if existing in (None, seal.hash):
        return existing is None
    for commit, _, hash in entries:
        if hash == existing:
            raise Conflict(f"Table {table.id} is still being played here, at seq {commit.seq}.")
    raise Conflict(f"This server has another history under the id {table.id}.")
