"""The browser keeps its receipts, and speaks up when the server's chain contradicts them."""

import json
from pathlib import Path

import pytest
import redis
from playwright.sync_api import expect

from domain.commits import GENESIS, chain_hash
from services.store.keys import table_keys
from tests.support.calls import call, eventually, meadhall
from tests.support.exports import compact

STORAGE_IS_FULL_ONCE = """() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
        IDBObjectStore.prototype.put = put;
        throw new DOMException("", "QuotaExceededError");
    };
}"""


class Seated:
    """A visitor who sits down at commit 3 and goes first, so their first moves are 4, 5 and 6."""

    def __init__(self, visitor, served):
        terms = {"game": "ravens", "seats": 2, "settings": {"first_player": "muninn"}}
        made = call(f"{served.url}/api/v1/tables", terms)
        self.visitor, self.page, self.id = visitor, visitor.page, made["id"]
        self.api = f"{served.url}/api/v1/tables/{self.id}"
        self.warning = self.page.locator("#contradiction")
        call(f"{self.api}/seats", {"name": "Bjorn", "invite": made["invite"]})
        self.page.goto(made["invite_url"])
        visitor.sit("Astrid")
        visitor.reach(3)

    def move(self, tab=None):
        """Any move, sent by the page's own code."""
        tab = tab or self.visitor
        seq = tab.page.evaluate(
            """async (table) => {
                const { call } = await import("/static/shell/api.js");
                const token = (await import("/static/shell/memory.js")).tokenFor(table);
                const ask = (path, body) => call(`/tables/${table}${path}`, { token, body });
                let [option] = (await ask("")).prompt.options;
                while (option.draft) {
                    [option] = (await ask("/options", { command: option.command })).options;
                }
                const { shelf } = await import("/static/receipts/shelf.js");
                const kept = new Promise((done) => shelf.addEventListener("change", done));
                const { seq } = await ask("/commands", { command: option.command });
                await kept;
                return seq;
            }""",
            self.id,
        )
        self.visitor.reach(seq)

    def count(self):
        return self.page.evaluate(
            "async (id) => (await (await import('/static/receipts/shelf.js')).shelved(id)).length",
            self.id,
        )

    def download(self, within):
        with self.page.expect_download() as download:
            within.get_by_role("button", name="Download").click()
        return Path(download.value.path())

    def receipts(self):
        self.visitor.button("Menu").click()
        file = self.download(self.page.locator("#menu"))
        self.page.keyboard.press("Escape")
        return seqs_in(file)


def seqs_in(file):
    return [json.loads(line)["seq"] for line in file.read_text().splitlines()]


@pytest.fixture
def seated(visit, served):
    return lambda **options: Seated(visit(**options), served)


def rewrite(served, table, edit):
    """As the operator can: change the stored commits, and make every hash fit."""
    keys = table_keys(table)
    with redis.Redis(unix_socket_path=str(served.data_dir / "redis/redis.sock")) as client:
        commits = [json.loads(fields[b"body"]) for _, fields in client.xrange(keys.commits)]
        seed, hash = bytes.fromhex(client.hget(keys.beside, "seed").decode()), GENESIS
        projected = b" %d " % len(commits)
        eventually(lambda: projected in (client.hget(keys.models, "checkpoint") or b""))
        edit(commits)
        change = client.pipeline().delete(keys.commits, keys.models)
        for seq, commit in enumerate(commits, start=1):
            hash = chain_hash(hash, seed, seq, compact(commit))
            change.xadd(keys.commits, {"body": compact(commit), "hash": hash}, id=f"{seq}-0")
        change.hset(keys.beside, "hash", hash).execute()


@pytest.mark.thorough
def test_receipts_of_all_tabs_are_kept_and_both_verifiers_take_them(seated, visit, served):
    player = seated()
    other_tab = visit(beside=player.visitor)
    other_tab.page.goto(player.page.url)
    player.move(other_tab)
    player.move()
    player.page.reload()
    player.visitor.button("Menu").click()
    expect(player.page.locator("#menu")).to_contain_text("3 kept")
    player.visitor.button("Resign…").click()
    player.visitor.button("Resign").click()
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name="Download the record").click()
    record = download.value.path()
    eventually(lambda: player.count() == 4)  # the socket may bring the end before the reply does
    expect(player.warning).to_be_hidden()
    expect(other_tab.page.locator("#contradiction")).to_be_hidden()

    player.page.get_by_role("link", name="Check the record").click()
    receipts = player.download(player.page.locator("#kept"))
    assert seqs_in(receipts) == [3, 4, 5, 6]
    agreeing = "Signed by this key, and agreeing with the file: 4 receipts"
    assert agreeing in meadhall("verify", record, "--receipt", receipts).stdout
    player.page.get_by_label("The game's record").set_input_files(record)
    expect(player.page.locator("#report")).to_contain_text(agreeing)


def test_a_rewritten_or_shortened_chain_is_called_out_and_the_receipts_stay(own_served, visit):
    away = ["ERR_", "WebSocket", "503"]
    changed, shortened = (Seated(visit(allowing=away), own_served) for _ in range(2))
    for player in (changed, changed, shortened, shortened):
        player.move()
    rewrite(own_served, changed.id, lambda commits: commits[4].update(at=commits[4]["at"] + 1))
    rewrite(own_served, shortened.id, list.pop)
    own_served.kill()
    own_served.start()

    expect(changed.warning).to_contain_text("has been changed: move 5 no longer matches")
    expect(shortened.warning).to_contain_text("ends at move 4, but you hold its receipt for move 5")
    shortened.page.reload()
    expect(shortened.warning).to_contain_text("ends at move 4")
    shortened.move()
    shortened.page.evaluate(STORAGE_IS_FULL_ONCE)
    shortened.move()
    assert seqs_in(shortened.download(shortened.warning)) == [5, 6]


def test_a_recorded_restore_is_told_calmly_and_the_receipts_stay(seated):
    player = seated()
    player.move()
    *kept, lost = call(f"{player.api}/log?after=0")["commits"]
    event = {"type": "table_restored", "rule": "", "text": "", "weight": "normal"}
    log = [*kept, lost | {"hash": "ab" * 32, "at": "2100-01-01T00:00Z", "events": [event]}]
    player.page.route(
        "**/log?after=*",
        lambda route: route.fulfill(
            json={"commits": log[int(route.request.url.rpartition("=")[2]) :], "more": False}
        ),
    )
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(player.warning).to_contain_text("restored from a backup, and play went back to move 3")
    expect(player.warning).not_to_contain_text("Warning")
    player.warning.get_by_label("Dismiss").click()
    expect(player.warning).to_be_hidden()
    assert player.receipts() == [3, 4]


def test_what_a_restore_explains_and_what_breaks_the_seeds_promise(visit, served):
    page = visit().page
    page.goto(f"{served.url}/verify")
    seed, promise = "00" * 32, "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925"
    opened, restored = {"type": "table_opened", "seed_hash": promise}, {"type": "table_restored"}

    def verdict(events, *receipts):
        """Commit `n` has the hash `n`, and was made `n` seconds into 1970."""
        log = [
            {"seq": n, "hash": str(n), "at": f"1970-01-01T00:00:0{n}Z", "events": [event]}
            for n, event in enumerate(events, start=1)
        ]
        records = [{"receipt": {"seq": seq, "hash": hash}, "at": at} for seq, hash, at in receipts]
        return page.evaluate(
            """async (given) => {
                const { contradictionIn } = await import("/static/receipts/contradiction.js");
                return (await contradictionIn(...given))?.text ?? "";
            }""",
            [log, records, promise],
        )

    events = [opened, {}, restored, {}]
    assert verdict(events, (2, "2", 2000), (4, "4", 4000)) == ""
    assert "backup" in verdict(events, (3, "lost", 2500), (4, "4", 4000), (9, "lost", 2900))
    assert "changed: move 2" in verdict(events, (2, "before it", 2000), (3, "lost", 2500))
    assert "changed: move 4" in verdict(events, (3, "lost", 2500), (4, "after it", 4000))
    assert "no longer has this game" in verdict([], (2, "2", 2000))
    assert verdict([opened, {"type": "game_ended", "seed": seed}]) == ""
    assert "promised" in verdict([opened, {"type": "game_ended", "seed": "01" * 32}])
    assert "promised" in verdict([opened | {"seed_hash": seed}, restored], (2, "lost", 0))


def test_full_storage_keeps_the_latest_and_refused_storage_is_owned_up_to(seated):
    player = seated()
    player.move()
    player.page.evaluate(STORAGE_IS_FULL_ONCE)
    player.move()
    assert player.receipts() == [5]

    player.page.evaluate("() => { IDBObjectStore.prototype.put = () => { throw new Error(); } }")
    player.move()
    assert player.receipts() == [5, 6]
    expect(player.page.locator("#menu")).to_contain_text("This browser will not store them")
