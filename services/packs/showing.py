"""A pack as players are told of it: how far it is the published game, and its cards."""

from collections import Counter
from typing import Any, NamedTuple, get_args

from msgspec import Struct

from domain.packs import Basis, Pack, Record, records_in
from domain.title import Title
from services.catalogue import shipped_pack
from services.packs.columns import columns_of
from services.packs.shapes import parts_of, record_shape


class PackInfo(Struct, frozen=True):
    hash: str
    corrected: bool
    """Whether it differs from the pack that Meadhall ships."""
    bases: dict[Basis, int]
    """How many of its records are sourced, recalled and stand-ins."""

    @property
    def records(self) -> int:
        return sum(self.bases.values())

    @property
    def mostly_standins(self) -> bool:
        return 2 * self.bases["standin"] > self.records


class ShownCard(NamedTuple):
    name: str
    numbers: str
    text: str
    basis: Basis


def pack_info(title: Title, pack: Pack) -> PackInfo:
    total = sum(pack.bases().values(), Counter[Basis]())
    bases = {basis: total[basis] for basis in get_args(Basis)}
    return PackInfo(pack.hash, pack.hash != shipped_pack(title).hash, bases)


def shown_cards(title: Title, pack: Pack) -> dict[str, list[ShownCard]]:
    """By part, each record that the game has a text for."""
    texts, names = title.card_texts(pack.components), getattr(pack.components, "names", {})
    shown: dict[str, list[ShownCard]] = {}
    for part, shape in parts_of(title.components).items():
        for record in records_in(getattr(pack.components, part)):
            if (id := getattr(record, "id", "")) in texts:
                name = getattr(record, "name", None) or names.get(id, id)
                card = ShownCard(name, _numbers(record, shape), texts[id], record.basis)
                shown.setdefault(part, []).append(card)
    return shown


def _numbers(record: Record, part: Any) -> str:
    """Texts leave out what a card prints as a number, such as its cost."""
    shape = record_shape(part)
    if shape is None or type(record) is not shape.cls:
        return ""
    return ", ".join(
        f"{column.heading.replace('.', ' ').replace('_', ' ')} {value}"
        for column in columns_of(shape)
        if type(value := column.value(record)) is int
        and value not in (0, column.fields[-1].default)
    )
