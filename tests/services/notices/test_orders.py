"""A question that an order answers is no turn to be told of."""

import pytest

from tests.support.orders import END_TURN, FLIGHT_CARDS, do, give, race

HOUR = 3600


@pytest.fixture
def owed_draw(post):
    """Ann plays a card and ends her turn, so only her draw is left. Gives her inbox."""

    async def arrange(*orders):
        table = await race(post.client)
        inbox = await post.hook(table, 0, topics=["turn"])
        for order in orders:
            await give(table, 0, order)
        options = (await table.read(seat=0))["prompt"]["options"]
        await do(table, 0, next(o["command"] for o in options if "fly" in o["command"]["type"]))
        await do(table, 0, END_TURN)
        return table, inbox

    return arrange


@pytest.mark.parametrize(("orders", "notices"), [((), 1), ((FLIGHT_CARDS,), 0)])
async def test_a_question_that_an_order_answers_is_not_told(post, owed_draw, orders, notices):
    _, inbox = await owed_draw(*orders)
    await post.wait(HOUR)
    assert len(inbox()) == notices


async def test_nor_if_the_notice_falls_due_before_a_worker_has_answered(post, owed_draw):
    table, inbox = await owed_draw(FLIGHT_CARDS)
    await post.office.herald.hear(table.id)
    post.clock.skip(HOUR)
    while due := await post.store.agenda.due(post.clock()):
        for name in due:
            await post.office.run(name)
    assert (inbox(), (await table.read(seat=0))["waiting_on"]) == ([], [1])
