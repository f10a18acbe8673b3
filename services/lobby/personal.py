"""What the lobby keeps about an account, for its export and its deletion."""

from typing import Any

from services.lobby.invitations import Invitations
from services.lobby.ratings import ratings_of
from services.store.store import Store


async def export_lobby(store: Store, account: str) -> dict[str, Any]:
    invitations = await Invitations(store.link).of_account(account)
    return {
        "invitations": [{"table": id, "declined": no} for id, no in invitations.items()],
        "ratings": {
            game: {"rating": own.skill.rating, "games": own.skill.games, "wins": own.skill.wins}
            for game, own in (await ratings_of(store.link, account)).items()
        },
    }


async def erase_lobby(store: Store, account: str) -> None:
    """Results stay, under an id that no longer leads to anybody, so others' ratings stand."""
    await Invitations(store.link).erase(account)
