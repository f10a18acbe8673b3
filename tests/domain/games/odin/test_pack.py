"""A corrected pack is either fit to play or refused with the field at fault."""

import msgspec
import pytest

from tests.support.games.odin import ODIN, PACK, corrected

GAIN = [{"op": "gain", "items": {"wood": 1}}]
DRAGONS = {"type": "tally", "items": ["dragon"]}
DICE = {"die": 8, "pay_with": ["wood"], "failure": {"wood": 1}}


def faults(changes):
    return list(ODIN.pack_faults(corrected(changes).components))


def only(changes, part, record, field, words):
    (fault,) = faults(changes)
    assert fault[1:] == (part, record, field)
    assert words in fault.problem


def test_the_shipped_pack_has_no_fault():
    assert faults({}) == []


@pytest.mark.parametrize(
    ("op", "words"),
    [
        ({"op": "gain", "items": {"dragon": 1}}, "dragon"),
        ({"op": "gain", "items": {"iceland": 1}}, "iceland"),
        ({"op": "pay", "items": {"shed": 1}}, "shed"),
        ({"op": "pick_items", "among": ["knarr"], "count": 1}, "knarr"),
        ({"op": "mountain", "amounts": [1], "only": ["dragon"]}, "dragon"),
        ({"op": "upgrade_goods", "steps": [1], "only": ["wood"]}, "wood"),
        ({"op": "hunt", **DICE, "success": {"dragon": 1}}, "dragon"),
        ({"op": "raid", **DICE, "pay_with": ["knarr"]}, "knarr"),
        ({"op": "raid", **DICE, "failure": {"dragon": 1}}, "dragon"),
        ({"op": "sail", "any_of": ["raft"]}, "raft"),
        ({"op": "explore", "tiers": [1], "ships": ["raft"]}, "raft"),
        ({"op": "launch", "ship": "knarr", "ore": 1}, "knarr"),
        ({"op": "impregnate", "animal": "pig"}, "pig"),
        ({"op": "fill_slot", "item": "knarr"}, "knarr"),
        ({"op": "place_now", "item": "bow", "count": 1, "areas": ["home"]}, "bow"),
        ({"op": "place_now", "item": "ore", "count": DRAGONS, "areas": ["home"]}, "dragon"),
        ({"op": "lift_tile", "tile": "oil", "refill": ["chest"]}, "oil"),
        ({"op": "lift_tile", "tile": "belt", "refill": ["oil"]}, "oil"),
        ({"op": "act", "tag": "new_weapon"}, "new_weapon"),
        ({"op": "act", "tag": "emigration", "discount": DRAGONS}, "dragon"),
        ({"op": "times", "count": DRAGONS, "do": GAIN}, "dragon"),
        ({"op": "require", "condition": {"of": DRAGONS}}, "dragon"),
        ({"op": "one_of", "branches": [GAIN, [{"op": "parts"}]]}, "at least one part"),
    ],
)
def test_an_op_may_name_only_what_it_can_work_on(op, words):
    only({"occupations.2.clauses.0.do": [op]}, "occupations", 2, "clauses", words)


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("spaces.1.id", "shed_2_wood", "shed_2_wood"),
        ("spaces.1.effect", [], "imitation"),
        ("spaces.1.effect", [{"op": "gain", "items": {"dragon": 1}}], "dragon"),
        ("spaces.1.effect", [{"op": "act", "tag": "raiding"}], "only an occupation"),
        ("occupations.1.id", "peddler", "peddler"),
        ("occupations.2.clauses", [], "must do something"),
        ("occupations.2.clauses.0.on", "state", "runs once"),
        ("occupations.2.clauses.0.on", "anytime", "is optional"),
        ("occupations.2.clauses.0.match", {"pays": "dragon"}, "dragon"),
        ("occupations.2.clauses.0.given.0.of", DRAGONS, "dragon"),
        ("occupations.0.modifiers.0.item", "knarr", "knarr"),
        ("occupations.0.modifiers.0.amount", -1, "less than 1"),
        ("occupations.0.modifiers.0.match", {"ship": "raft"}, "raft"),
        ("strips.1.id", "strip_1", "strip_1"),
        ("strips.1.id", "wood", "wood"),
        ("strips.1.items", [{"oil": 1}], "oil"),
        ("crops.1.id", "wood", "wood"),
        ("goods_grid.1.goods.0", "dragon", "dragon"),
        ("archipelagos.1.one_of_each.0", ["atlantis"], "atlantis"),
    ],
)
def test_a_fault_in_a_record_is_told_with_its_place(path, value, words):
    part, record, field, *_ = path.split(".")
    only({path: value}, part, int(record), field, words)


@pytest.mark.parametrize(
    ("path", "value", "field", "words"),
    [
        ("rounds.1.round", 3, None, "7 rounds"),
        ("rounds.1.vikings", 5, "vikings", "never falls"),
        ("rounds.1.table_cells", 5, "table_cells", "never falls"),
        ("crews", msgspec.to_builtins(PACK.crews[:1]), None, "6 rounds"),
        ("archipelagos.1.players", [1], None, "published"),
        ("constants.starting_items", {"knarr": 1}, "starting_items", "knarr"),
        ("artisan_tiles", msgspec.to_builtins(PACK.artisan_tiles[:3]), None, "each player"),
    ],
)
def test_a_part_that_cannot_carry_a_whole_game_is_a_fault(path, value, field, words):
    only({path: value}, path.split(".")[0], None, field, words)


@pytest.mark.parametrize("path", ["ships.knarr.id", "boards.shed.id", "goods.game_meat.id"])
def test_what_the_rules_name_must_be_there(path):
    part, id, _ = path.split(".")
    assert (f"`{id}` is missing", part, None, None) in faults({path: "other"})


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("spaces.0.column", 6, r"spaces\[0\].column"),
        ("spaces.0.effect.0.op", "smite", "'smite'"),
        ("spaces.0.effect.0.items.wood", 0, r"spaces\[0\].effect\[0\].items"),
        ("occupations.0.deck", "d", r"occupations\[0\].deck"),
    ],
)
def test_a_malformed_pack_is_refused_by_name(path, value, named):
    with pytest.raises(msgspec.ValidationError, match=named):
        corrected({path: value})


def test_a_text_follows_its_data():
    pack = corrected({"spaces.shed_1_wood.effect.0.items": {"stone": 3}}).components
    assert "1 wood" in ODIN.card_texts(PACK)["shed_1_wood"]
    assert "3 stone" in ODIN.card_texts(pack)["shed_1_wood"]
