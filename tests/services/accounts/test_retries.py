"""An account's retry of the command by which it left its seat."""

import pytest

from tests.support.hall import Sitting
from tests.support.members import Device


@pytest.mark.parametrize("renewed", [False, True])
@pytest.mark.parametrize(
    ("others", "command", "rule"),
    [
        (["Bo"], {"type": "hand_over", "to": "bot"}, "TBL-3.4"),
        ([], {"type": "leave_table"}, "TBL-1.7"),
    ],
)
async def test_a_retry_gets_the_same_receipt_and_nothing_else_is_taken(
    real_site, client, others, command, rule, renewed
):
    device, table = await Device.signed_up(client), await Sitting.open(client, others)
    await device.sit(table, "Ann")
    if renewed:
        await device.ok("POST", f"/tables/{table.id}/link", token="session")
    request = ("POST", f"/tables/{table.id}/commands", {"command": command}, "session")
    first = await device.ok(*request, **{"Idempotency-Key": "once"})

    device.client = await real_site.gateway()
    again = await device.ok(*request, **{"Idempotency-Key": "once"})
    assert (again["receipt"], again["seat"]) == (first["receipt"], None)
    reply = await device.send(*request, **{"Idempotency-Key": "another"})
    assert (reply.status, (await reply.json())["rule"]) == (403, rule)
    assert (await device.frame(table))["seat"] is None
