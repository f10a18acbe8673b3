"""Exported packs, and edits to them such as an owner would make."""

import csv

import msgspec

from domain.games import TITLES
from domain.packs import Pack
from services.catalogue import shipped_pack
from services.packs.export import export_pack


def exported(root, game="vikings"):
    export_pack(TITLES[game], shipped_pack(TITLES[game]), root / game)
    return root / game


def corrected(title, changes):
    """The shipped pack with values replaced, each at a path such as `cards.gossip.cost`."""
    pack = msgspec.json.decode(shipped_pack(title).body)
    for path, value in changes.items():
        *keys, last = path.split(".")
        part = pack
        for key in keys:
            part = part[_place(part, key)]
        part[_place(part, last)] = value
    return Pack.decode(msgspec.json.encode(pack), title.components)


def _place(part, key):
    if isinstance(part, dict):
        return key
    return int(key) if key.isdigit() else [each["id"] for each in part].index(key)


def rows_of(file):
    with file.open(encoding="utf-8-sig", newline="") as lines:
        return list(csv.reader(lines))


def save(file, rows, encoding="utf-8", **dialect):
    with file.open("w", encoding=encoding, newline="") as lines:
        csv.writer(lines, **dialect).writerows(rows)


def edit(file, id, cells):
    """Change cells of the row that starts with `id`. Gives its number in a spreadsheet."""
    rows = rows_of(file)
    index = [row[0] for row in rows].index(id)
    for heading, text in cells.items():
        rows[index][rows[0].index(heading)] = text
    save(file, rows)
    return index + 1


def replace_text(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")
