from tests.support.backups import back_up, restore
from tests.support.talk import finish


async def test_nothing_is_told_twice_and_whoever_is_waited_for_hears_of_it(post, tmp_path):
    running, ended = await post.table(), await post.table()
    mover, other = await post.awaited(running)
    inboxes = [await post.hook(running, mover), await post.hook(running, other)]
    inboxes.append(await post.hook(ended, 0))
    await post.wait(600)
    await post.pass_turn(running)
    await finish(ended)
    await post.ask(
        running, mover, "POST", f"/{(await post.contacts(running, mover))[0]['id']}/test"
    )
    await back_up(post.site, tmp_path / "backup")

    def told():
        return [
            [item["about"] for each in take() for item in each.json()["items"]] for take in inboxes
        ]

    await post.wait(600)
    assert [abouts[-1] for abouts in told()] == ["test", "turn", "ended"]
    await restore(post.site, tmp_path / "backup", force=True)
    await post.start()
    await post.wait(600)
    assert told() == [[], ["restored"], []]
    await post.pass_turn(running)
    await post.wait(600)
    assert told() == [["turn"], [], []]
