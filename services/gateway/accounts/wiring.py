"""What accounts add to a gateway."""

import asyncio

from aiohttp import web

from services.gateway.accounts import entering, managing, resting, seating
from services.gateway.accounts.acting import (
    REVOCATIONS,
    Revocations,
    acting_for_account,
    note_socket,
)
from services.gateway.accounts.pages import PAGES
from services.store.channels import Channels
from services.store.keys import REVOKED_CHANNEL

account_routes = [*entering.routes, *managing.routes, *seating.routes, *resting.routes]


def add_accounts(app: web.Application, channels: Channels) -> None:
    app[REVOCATIONS], app[entering.MAILING] = Revocations(), set()
    channels.listen(REVOKED_CHANNEL, app[REVOCATIONS].hear)
    app.add_routes(PAGES)
    app.middlewares.append(acting_for_account)
    app.on_response_prepare.append(note_socket)
    app.on_cleanup.append(_finish_mailing)


async def _finish_mailing(app: web.Application) -> None:
    await asyncio.gather(*app[entering.MAILING])
