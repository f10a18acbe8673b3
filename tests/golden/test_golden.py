"""Games stored by earlier releases still load and verify. `record.py` adds one."""

import json
from pathlib import Path

import pytest

from domain.games import TITLES
from domain.packs import Pack
from domain.table.aggregate import Table
from services.play.importing import check_importable
from tests.support.exports import verified

GOLDEN = sorted(Path(__file__).parent.glob("*.jsonl"))
each_golden = pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.stem)


def commits_in(path):
    return [json.loads(line)["commit"] for line in path.read_bytes().splitlines()[2:-1]]


def terms_in(path):
    return commits_in(path)[0]["command"]["terms"]


@pytest.mark.parametrize(
    ("game", "variant"), [(t.id, variant.id) for t in TITLES.values() for variant in t.variants]
)
def test_every_variant_of_every_game_has_one(game, variant):
    recorded = {(terms["game"], terms["variant"]) for terms in map(terms_in, GOLDEN)}
    assert (game, variant) in recorded, f"uv run python -m tests.golden.record {game} {variant}"


def test_one_holds_the_tables_own_business():
    path = Path(__file__).with_name(f"ravens-business-r{TITLES['ravens'].revision}.jsonl")
    events = {event["type"] for commit in commits_in(path) for event in commit["events"]}
    assert events >= {
        *("motion_closed", "dispute_closed", "play_rewound", "substitute_seated"),
        *("time_ran_out", "outage_credited", "table_restored"),
    }, "uv run python -m tests.golden.record ravens business"


@each_golden
def test_folding_alone_gives_the_recorded_scores_and_winners(path):
    header, pack, *lines, _ = path.read_bytes().splitlines()
    header, title = json.loads(header), TITLES[terms_in(path)["game"]]
    pack = Pack.decode(pack[8:-1], title.components)
    table = Table(header["table"], title, pack, bytes.fromhex(header["seed"]))
    for line in lines:
        table.fold(table.codec.entry(line[84:-1], line[9:73].decode()))
    ending = commits_in(path)[-1]["events"][-1]
    assert table.state.status == "finished"
    assert table.game.scores() == table.scores() == ending["scores"]
    assert list(table.game.winners()) == list(table.state.winners) == ending["winners"]


@each_golden
def test_it_verifies_and_could_be_imported(path):
    report = verified(path.read_bytes())
    risen = TITLES[terms_in(path)["game"]].revision > commits_in(path)[0]["revision"]
    assert report.verdict in (("sound", "differs") if risen else ("sound",)), report.reason
    check_importable(report.contents)
