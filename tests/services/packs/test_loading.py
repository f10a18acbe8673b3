"""Files as spreadsheets save them load like clean ones, and every mistake is placed."""

import csv
import unicodedata

import pytest

from domain.games import TITLES
from domain.games.vikings.components import Draw, GainToken, Goods
from services.catalogue import shipped_pack
from services.packs.folders import find_packs, load_packs
from tests.support.packs import edit, exported, replace_text, rows_of, save

SHIPPED = shipped_pack(TITLES["vikings"]).hash


@pytest.fixture
def folder(tmp_path):
    return exported(tmp_path)


@pytest.fixture
def cards(folder):
    return folder / "cards.csv"


def loaded(folder):
    return load_packs(folder)["vikings"]


def mistakes(folder):
    return [(each.file.name, each.row, each.field, each.problem) for each in find_packs(folder)[1]]


def each_cell(change):
    return lambda rows: [[change(cell) for cell in row] for row in rows]


def shouted(cell):
    return cell.upper() if cell in ("true", "false", "market", "standin") or "=" in cell else cell


RESHAPINGS = {
    "title": lambda rows: [["My cards; count, name"], [], *rows],
    "blank rows": lambda rows: [rows[0], [], [""] * 20, *rows[1:], [" "]],
    "empty columns": lambda rows: [["", *row, "", ""] for row in rows],
    "reordered": lambda rows: [row[::-1] for row in rows],
    "headings": lambda rows: [[f" {h.title().replace('_', ' ')} " for h in rows[0]], *rows[1:]],
    "notes": lambda rows: [[*rows[0], "Notes"], *([*row, "checked"] for row in rows[1:])],
    "decimal point": each_cell(lambda cell: cell + ".0" * cell.isdigit()),
    "decimal comma": each_cell(lambda cell: cell + ",00" * cell.isdigit()),
    "exponent": each_cell(lambda cell: cell + "E+00" * cell.isdigit()),
    "capitals": each_cell(lambda cell: cell if "per=" in cell else shouted(cell)),
    "padding": each_cell(lambda cell: f" {cell}\xa0"),
    "decomposed": each_cell(lambda cell: unicodedata.normalize("NFD", cell)),
}


@pytest.mark.parametrize("delimiter", ",;")
@pytest.mark.parametrize("reshaping", RESHAPINGS)
def test_a_reshaped_sheet_is_the_same_pack(folder, cards, reshaping, delimiter):
    save(cards, RESHAPINGS[reshaping](rows_of(cards)), delimiter=delimiter)
    assert loaded(folder).hash == SHIPPED


@pytest.mark.parametrize(
    "saving",
    [
        {"encoding": "utf-16", "delimiter": "\t"},
        {"encoding": "utf-16-be"},
        {"encoding": "cp1252", "delimiter": ";"},
        {"encoding": "utf-8-sig", "quoting": csv.QUOTE_ALL},
        {"lineterminator": "\r"},
    ],
    ids=str,
)
def test_any_encoding_and_line_end_is_the_same_pack(folder, cards, saving):
    save(cards, rows_of(cards), **saving)
    assert loaded(folder).hash == SHIPPED


def test_a_separator_line_other_file_names_and_json_with_a_bom_are_the_same_pack(folder, cards):
    save(cards, rows_of(cards), delimiter=";")
    cards.write_bytes(b"sep=;\r\n" + cards.read_bytes())
    (folder / "town_hall.csv").rename(folder / "Town Hall.CSV")
    (folder / ".~lock.cards.csv#").touch()
    replace_text(folder / "constants.json", "{", "\ufeff{")
    assert loaded(folder).hash == SHIPPED


def test_a_correction_arrives(folder, cards):
    play = "Draw Amount = 3;\nGain Token resource=Gold, amount=1;"
    edit(cards, "gossip", {"name": "Scroll", "cost.beer": "", "cost.gold": "4", "play": play})
    card = loaded(folder).components.card["gossip"]
    assert (card.name, card.cost) == ("Scroll", Goods(0, 4))
    assert card.play == (Draw(3), GainToken("gold", 1))


def test_every_mistake_is_listed_with_its_row_and_field_the_games_own_among_them(folder, cards):
    first = edit(cards, "door_kicker", {"count": "many", "kind": "unti"})
    second = edit(cards, "gossip", {"cost.beer": "", "cost.gold": ""})
    save(cards, [["A title"], [], *rows_of(cards)])
    third = edit(folder / "missions.csv", "sea_legs", {"stat": "built.harbour"})
    replace_text(folder / "constants.json", '"value": 5', '"value": 0')
    assert [each[:3] for each in mistakes(folder)] == [
        ("cards.csv", first + 2, "kind"),
        ("cards.csv", first + 2, "count"),
        ("cards.csv", second + 2, "cost"),
        ("constants.json", None, "hand_size.value"),
        ("missions.csv", third, "stat"),
    ]


@pytest.mark.parametrize(
    ("heading", "text", "field", "words"),
    [
        ("cost.beer", "1,000", "cost.beer", "thousands or decimals"),
        ("attack", "2.5", "attack", "a whole number from 0 to 99, not '2.5'"),
        ("count", "", "count", "missing"),
        ("one_shot", "maybe", "one_shot", "true or false"),
        ("id", "my card", "id", "small letters"),
        ("play", "peek; drow amount=2", "play, item 2", "Did you mean draw?"),
        ("play", "draw", "play, item 1, amount", "missing"),
        ("play", "draw 2", "play, item 1", "name=value"),
        ("play", "draw amount=1 peek", "play, item 1", "put ; between"),
        ("play", "draw amount=1 amount=2", "play, item 1", "twice"),
        ("play", "draw amount=(2", "play", "no ) after it"),
        ("play", "(" * 5000, "play", "too many brackets"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_cell_is_refused_by_name(folder, cards, heading, text, field, words):
    row = edit(cards, "gossip", {heading: text})
    ((*place, problem),) = mistakes(folder)
    assert place == ["cards.csv", row, field]
    assert words in problem


DAMAGE = {
    "two columns for attack": lambda f: replace_text(f / "cards.csv", ",defence,", ",Attack,"),
    "Did you mean attack?": lambda f: replace_text(f / "cards.csv", ",attack,", ",atack,"),
    "under no heading": lambda f: replace_text(f / "cards.csv", "Elf Archer", "Elf, Archer"),
    "quotation mark": lambda f: replace_text(f / "cards.csv", "Gossip", '"Gossip'),
    "keep only one": lambda f: (f / "cards.json").write_text("[]"),
    "Did you mean cards?": lambda f: (f / "cards (1).csv").touch(),
    "foes.csv or foes.json is missing": lambda f: (f / "foes.csv").unlink(),
    "no row names the columns": lambda f: (f / "foes.csv").write_text(""),
    "workbook": lambda f: (f / "foes.csv").write_bytes(b"PK\x03\x04\0\0"),
    "line 2": lambda f: replace_text(f / "constants.json", '"hand_size"', "hand_size"),
    "'path_row' is given twice": lambda f: replace_text(
        f / "constants.json", "hand_size", "path_row"
    ),
    "no game 'chess'": lambda f: (f / "pack.json").write_text('{"game": "chess"}'),
}


@pytest.mark.parametrize("words", DAMAGE)
def test_a_damaged_file_is_refused_by_name(folder, words):
    DAMAGE[words](folder)
    assert any(words in problem for *_, problem in mistakes(folder))


def test_the_game_is_told_by_the_manifest_or_else_by_the_folders_name(tmp_path, folder):
    mine = folder.rename(tmp_path / "mine")
    assert loaded(tmp_path).hash == SHIPPED
    assert "keep only one" in mistakes(exported(tmp_path).parent)[0][-1]
    (mine / "pack.json").unlink()
    assert "no game 'mine'" in mistakes(mine)[0][-1]
    assert loaded(mine.rename(tmp_path / "VIKINGS ")).hash == SHIPPED
