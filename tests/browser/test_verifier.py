"""The browser's verifier, on the vectors and files that the first one is tested on."""

import json
from base64 import b64encode
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest
from playwright.sync_api import expect

from domain.games import TITLES
from domain.receipts import Receipt
from tests.support.browser import PHONE
from tests.support.edits import NOT_EXPORTS, SAVED, one_field_edits, seq_of
from tests.support.exports import OTHER_KEY, commits_of, compact, short_game, signed_again
from tests.support.histories import eventful_game, forked_game, restored_game
from tests.support.vectors import VECTORS

GOLDEN = sorted((Path(__file__).parents[1] / "golden").glob("*.jsonl"))
GAME = short_game(next(iter(TITLES.values())))


class Verifier:
    """`verify.js` in one tab. A file is a list of parts, and each part crosses to the tab once."""

    def __init__(self, page):
        self.page = page

    def reports(self, files, receipts=b""):
        parts = {}
        files = [[parts.setdefault(part, len(parts)) for part in file] for file in files]
        encoded = [b64encode(part).decode() for part in (*parts, receipts)]
        reports = self.page.evaluate(
            """async (json) => {
                const { verify } = await import("/static/verify/verify.js");
                const { readReceipts } = await import("/static/verify/reading.js");
                const [encoded, files] = JSON.parse(json);
                const decoded = (part) => Uint8Array.from(atob(part), (c) => c.charCodeAt());
                const parts = encoded.map(decoded);
                const receipts = parts.at(-1).length ? readReceipts(parts.at(-1)) : [];
                const reports = [];
                for (const file of files) {
                    const bytes = new Uint8Array(file.reduce((at, n) => at + parts[n].length, 0));
                    file.reduce((at, n) => (bytes.set(parts[n], at), at + parts[n].length), 0);
                    reports.push(await verify(bytes, () => receipts));
                }
                return JSON.stringify(reports);
            }""",
            json.dumps([encoded, files]),
        )
        return json.loads(reports)

    def report(self, data, *receipts):
        return self.reports([[data]], msgspec.json.encode(receipts) if receipts else b"")[0]

    def outcomes(self, files):
        return [(report["verdict"], report.get("seq")) for report in self.reports(files)]


@pytest.fixture
def verifier(visit, served):
    page = visit().page
    page.goto(f"{served.url}/verify")
    return Verifier(page)


def rewritten(game, edit):
    commits = commits_of(game)
    edit(commits)
    return signed_again(game, commits)


def later(commits):
    commits[9]["at"] += 1


def test_the_vectors(verifier):
    found = verifier.page.evaluate(
        """async (v) => {
            const f = await import("/static/verify/formulas.js");
            const seed = f.bytesOf(v.seed), key = await f.chanceKey(seed, v.nonces);
            const chain = [], draws = [];
            for (const { seq, bytes } of v.chain) {
                const previous = chain.at(-1)?.hash ?? "00".repeat(32);
                const hash = await f.chainHash(previous, seed, seq, f.utf8(bytes));
                chain.push({ seq, bytes, salt: f.hexOf(await f.saltOf(seed, seq)), hash });
            }
            for (const draw of v.draws) {
                const value = await f.drawValue(key, draw.source, draw.index, BigInt(draw.bound));
                draws.push({ ...draw, value: String(value) });
            }
            return {
                chain,
                draws,
                seed_hash: f.hexOf(await f.sha256(seed)),
                chance_key: f.hexOf(key),
                chance_key_without_nonces: f.hexOf(await f.chanceKey(seed, [])),
                text: { ...v.text, text_hash: await f.textHash(v.text) },
                fingerprint: await f.fingerprint(v.public_key),
                signed: await Promise.all(
                    [v.receipt, { ...v.receipt, seq: 1 }].map((r) => f.isSigned(r, v.public_key)),
                ),
            };
        }""",
        VECTORS,
    )
    assert found.pop("signed") == [True, False]
    assert found == {name: VECTORS[name] for name in found}


def test_the_golden_exports_are_intact_with_their_rules_not_checked(verifier):
    assert len(GOLDEN) >= len(TITLES)
    for path in GOLDEN:
        commits = [json.loads(line)["commit"] for line in path.read_bytes().splitlines()[2:-1]]
        draws = sum(len(commit.get("draws", ())) for commit in commits)
        report = verifier.report(path.read_bytes())
        assert report["verdict"] == "intact", (path.name, report["reason"])
        assert f"chain of {len(commits)} commits" in report["checked"][0]
        assert report["checked"][2].startswith(f"{draws} draw")
        assert report["unchecked"][0].startswith("The rules")


def test_an_edit_of_one_field_of_one_line_of_any_game_is_caught_at_its_seq(verifier):
    for game in map(short_game, TITLES.values()):
        lines, edits = game.lines(), list(one_field_edits(game, each=3))
        files = [[*lines[:n], line, *lines[n + 1 :]] for n, line, _ in edits]
        assert verifier.outcomes(files) == [("altered", seq) for _, _, seq in edits]


def test_a_line_dropped_doubled_cut_or_given_another_field_is_caught_at_its_seq(verifier):
    lines, cases = GAME.lines(), []
    for n, line in enumerate(lines):
        before, after, seq = lines[:n], lines[n + 1 :], seq_of(n, GAME)
        cases += [
            ([*before, *after], seq),
            ([*before, line, line, *after], seq_of(n + 1, GAME)),
            ([*before, line[:-2]], seq),
            ([*before, line[:-2] + b',"note":1}\n', *after], seq),
            ([*before, line[: line.index(b":")] + b":0," + line[1:], *after], seq),
        ]
    assert verifier.outcomes(file for file, _ in cases) == [("altered", seq) for _, seq in cases]


def test_a_file_as_people_save_it_gets_the_clean_ones_report(verifier):
    files = [[save(GAME.export().decode())] for save in SAVED.values()]
    assert verifier.reports(files) == [verifier.report(GAME.export())] * len(SAVED)


def test_what_is_not_an_export_is_unreadable(verifier):
    files = [[data] for data, _ in NOT_EXPORTS] + [[bytes(1 << 16)] * 1025]
    causes = [cause for _, cause in NOT_EXPORTS] + ["64 MiB"]
    for report, cause in zip(verifier.reports(files), causes, strict=True):
        assert (report["verdict"], cause in report["reason"]) == ("unreadable", True), report


def test_what_the_keys_holder_signs_again_is_caught_where_it_breaks_the_format(verifier):
    drew = next(commit["seq"] for commit in commits_of(GAME) if commit.get("draws"))

    def draw(place, change):
        def edit(commits):
            first = commits[drew - 1]["draws"][0]
            first[place] = change(first[place])

        return edit

    def add_event(source):
        return lambda commits: commits[9]["events"].append(commits[source]["events"][0])

    def prefixed(extra):
        def edit(commits):
            commits[9] = b"{" + extra + compact(commits[9])[1:]

        return edit

    def late_nonce(commits):
        commits[9]["events"].append({"type": "seat_taken", "nonce": {"value": "mine"}})

    zeros = "00" * 32
    cases = [
        (draw(3, lambda value: value ^ 1), drew, "do not give"),
        (draw(2, lambda _: 0), drew, "do not give"),
        (draw(2, lambda _: 2**64 + 1), drew, "do not give"),
        (draw(1, lambda index: index + 1), drew, "skips or repeats"),
        (lambda c: c[1]["events"][0]["nonce"].update(value="mine"), drew, "do not give"),
        (late_nonce, 10, "nonce after play began"),
        (add_event(0), 10, "opens once"),
        (lambda c: c[0]["events"][0].update(seed_hash=zeros), 1, "promised a seed"),
        (lambda c: c[-1]["events"][-1].update(seed=zeros), GAME.last, "reveals a seed"),
        (lambda c: c[9].update(at=0), 10, "dated before"),
        (lambda c: c[9].update(revision=0), 10, "revision"),
        (lambda c: c[9].update(note=1), 10, "damaged"),
        (prefixed(b'"format":1,'), 10, "damaged"),
        (prefixed(b" "), 10, "damaged"),
        (lambda c: c.pop(), GAME.last, "missing"),
    ]
    reports = verifier.reports([[rewritten(GAME, edit)] for edit, _, _ in cases])
    for report, (_, seq, cause) in zip(reports, cases, strict=True):
        assert (report["verdict"], report.get("seq")) == ("altered", seq), cause
        assert cause in report["reason"]
    unsigned = verifier.report(signed_again(GAME, commits_of(GAME), OTHER_KEY))
    assert (unsigned["verdict"], unsigned["seq"]) == ("altered", GAME.last)


def test_receipts_catch_a_game_signed_again_with_the_same_key_or_another(verifier):
    same_key, other_key = rewritten(GAME, later), short_game(GAME.table.title, key=OTHER_KEY)
    forged = msgspec.structs.replace(GAME.receipt(5), hash="ab" * 32)
    beyond = Receipt.issue(GAME.key, GAME.table.id, 99, "ab" * 32)
    foreign = Receipt.issue(GAME.key, "another", 2, "ab" * 32)
    cases = [
        (same_key, [GAME.receipt(9)], "intact", None, {"agrees": [9]}),
        (same_key, map(GAME.receipt, (12, 7)), "altered", 12, {"agrees": [7], "contradicts": [12]}),
        (other_key.export(), [GAME.receipt(5)], "altered", 5, {"other_key": [5]}),
        (GAME.export(), [beyond], "altered", 99, {"contradicts": [99]}),
        (GAME.export(), [forged], "unchecked", None, {"forged": [5]}),
        (GAME.export(), [foreign], "unchecked", None, {"foreign": [2]}),
    ]
    for data, receipts, *expected in cases:
        report = verifier.report(data, *receipts)
        assert [report["verdict"], report.get("seq"), report["receipts"]] == expected


def test_receipts_are_read_as_people_keep_them(verifier):
    one, two = (msgspec.to_builtins(GAME.receipt(seq)) for seq in (2, 3))
    for data in (
        json.dumps([one, two], indent=2).encode("utf-16"),
        f"{json.dumps(one)}\r\n\r\n{json.dumps(two)}".encode("utf-8-sig"),
        (json.dumps({"view": "}", "receipt": one}) + json.dumps({"receipt": two})).encode(),
    ):
        assert verifier.reports([[GAME.export()]], data)[0]["receipts"] == {"agrees": [2, 3]}


def test_an_erased_text_is_reported_as_not_checked(verifier):
    report = verifier.report(replace(GAME, names={}).export())
    assert "2 texts that the file leaves out" in report["unchecked"]


def test_texts_rewinds_and_forks(verifier):
    for title in TITLES.values():
        game, fork = eventful_game(title), forked_game(title)
        whole, forked = (verifier.report(each.export()) for each in (game, fork))
        assert (whole["verdict"], forked["verdict"]) == ("intact", "intact")
        assert whole["checked"][3].startswith(f"{len(game.names)} texts")
        assert not any("fork" in gap or "leaves out" in gap for gap in whole["unchecked"])
        assert "position that this fork inherited" in forked["unchecked"][1]
    _, *rest = game.lines()
    edits = list(one_field_edits(game, each=12, only=[0]))
    outcomes = verifier.outcomes([header, *rest] for _, header, _ in edits)
    assert outcomes == [("altered", seq) for _, _, seq in edits]


def test_a_recorded_restore_is_named_if_it_could_explain_a_receipt(verifier):
    lost, game = restored_game(TITLES["ravens"])
    report = verifier.report(game.export(), lost)
    assert (report["verdict"], report["seq"]) == ("altered", 12)
    assert "Commit 10 records a restore" in report["reason"]
    assert "restore" not in verifier.report(game.export(), lost, game.receipt(11))["reason"]


# The page


def as_file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def test_the_page_checks_chosen_and_dropped_files_and_uploads_nothing(visit, served):
    page = visit(PHONE).page
    page.goto(served.url)
    page.get_by_role("link", name="Check a game").click()
    record, report = page.get_by_label("The game's record"), page.locator("#report")
    expect(record).to_be_visible()
    expect(page.locator("#account-link")).to_be_visible()
    sent = []
    page.on("request", lambda request: "/static/" in request.url or sent.append(request.url))

    record.set_input_files(as_file("<b>photo.png", b"\x89PNG"))
    expect(report).to_contain_text("<b>photo.png: It is not a Meadhall export")
    record.set_input_files(as_file("game.jsonl", GAME.export()))
    expect(report.get_by_role("heading", level=2)).to_have_text("✓ Intact")
    expect(report).to_contain_text("Not checkedThe rules")
    page.get_by_label("Receipts, if").set_input_files(as_file("notes.txt", b"hello"))
    expect(report).to_contain_text("notes.txt: It does not hold receipts.")

    page.evaluate(
        """(texts) => {
            const dataTransfer = new DataTransfer();
            for (const text of texts) dataTransfer.items.add(new File([text], "file"));
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        [msgspec.json.encode(GAME.receipt(12)).decode(), rewritten(GAME, later).decode()],
    )
    expect(report.get_by_role("heading", level=2)).to_have_text("✗ Altered at seq 12")
    assert sent == []


def test_a_browser_without_webcrypto_or_ed25519_is_told_so(visit, served):
    plain, old = visit().page, visit().page
    plain.add_init_script("delete Crypto.prototype.subtle")
    plain.goto(f"{served.url}/verify")
    expect(plain.get_by_text("Nothing can be checked here")).to_be_visible()
    expect(plain.get_by_label("The game's record")).to_be_hidden()

    old.add_init_script(
        "SubtleCrypto.prototype.verify = () => { throw new DOMException('', 'NotSupportedError') }"
    )
    old.goto(f"{served.url}/verify")
    expect(old.get_by_label("The game's record")).to_be_visible()
    old.get_by_label("The game's record").set_input_files(as_file("game.jsonl", GAME.export()))
    expect(old.locator("#report")).to_contain_text("Not fully checked")
    expect(old.locator("#report")).to_contain_text("no Ed25519")
