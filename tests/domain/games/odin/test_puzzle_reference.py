"""The bitboards against a plain, slow reading of the rules, on boards filled at random."""

from itertools import product
from random import Random

import pytest

from domain.games.odin import puzzle
from domain.refusals import passes
from tests.support.games.odin_puzzle import PACK, pack_data

DATA = pack_data()
TILES = {each["id"]: each for each in DATA["goods"]}
TILES |= {each["id"]: each | {"colour": "blue"} for each in DATA["special_tiles"]}
TILES |= {item: {"colour": item, "shape": ["#"]} for item in ("silver", "ore", "wood")}
SMALL = ["silver", "ore", "oil", "rune_stone", "peas", "mead", "hide", "wool", "chest"]
TRIES = 90
ALLOWED = {
    "land": {"green", "blue", "silver", "ore"},
    "house": {"orange", "red", "green", "blue", "silver"},
}
APART = {"land": {"green"}, "house": {"orange", "red"}}


class Reference:
    def __init__(self, board):
        self.board, self.colours = board, {}
        rows = enumerate(reversed(board["grid"]))
        self.marks = {(x, y): at for y, row in rows for x, at in enumerate(row) if at != "~"}
        self.bonus_cells = {tuple(at) for bonus in board["bonuses"] for at in bonus["cells"]}
        self.income_cells = {tuple(at) for track in board["income"] for at in track["cells"]}
        self.area = board["reserved"] or {"item": None, "cells": [], "penalty": 0}
        self.kept = frozenset(map(tuple, self.area["cells"]))

    def settled(self, cell):
        return cell in self.colours or cell not in self.marks or cell in self.bonus_cells

    def spots(self, item):
        """Every way to hold the tile over the board, legal or not."""
        rows = enumerate(TILES[item]["shape"] if item in TILES else [])
        shape = [(x, y) for y, row in rows for x, mark in enumerate(row) if mark == "#"]
        spots = {self.kept} if item == self.area["item"] else set()
        for swap, dx, dy in product((False, True), (1, -1), (1, -1)) if shape else ():
            turned = [(dx * y, dy * x) if swap else (dx * x, dy * y) for x, y in shape]
            (x0, y0), *_ = turned
            spots |= {frozenset((x - x0 + a, y - y0 + b) for x, y in turned) for a, b in self.marks}
        return spots

    def legal(self, item, cells):
        colour, surface = TILES.get(item, {"colour": item})["colour"], self.board["surface"]
        if any(cell not in self.marks or cell in self.colours for cell in cells):
            return False
        in_its_area = item == self.area["item"] and cells == self.kept
        if not in_its_area and (cells & self.kept or colour not in ALLOWED[surface]):
            return False
        edges = [(x + a, y + b) for x, y in cells for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))]
        if colour in APART[surface] and any(self.colours.get(at) == colour for at in edges):
            return False
        return all(
            cell in cells or self.settled(cell)
            for x, y in cells & self.income_cells
            for cell in product(range(x + 1), range(y + 1))
        )

    def income(self):
        total = 0
        for track in self.board["income"]:
            steps = zip(track["cells"], track["values"], strict=True)
            total += [
                *(pay for at, pay in steps if tuple(at) not in self.colours),
                track["beyond"],
            ][0]
        return total

    def bonuses(self):
        goods = {}
        for bonus in self.board["bonuses"]:
            own = [tuple(at) for at in bonus["cells"]]
            ring = [(x + a, y + b) for x, y in own for a, b in product((-1, 0, 1), repeat=2)]
            if not any(at in self.colours for at in own) and all(map(self.settled, ring)):
                goods |= {item: goods.get(item, 0) + n for item, n in bonus["gives"].items()}
        return goods

    def minus_points(self):
        bare = [mark for at, mark in self.marks.items() if at not in self.colours]
        area = 0 if self.kept <= self.colours.keys() else self.area["penalty"]
        slots = sum(slot["penalty"] for slot in self.board["slots"])
        return sum(int(mark) for mark in bare if mark.isdigit()) + area + slots


@pytest.mark.rules(*(f"ODIN-9.{n}" for n in (1, 2, 3, 4, 5, 6, 7, 9)))
@pytest.mark.parametrize("board", [b for b in DATA["boards"] if b["grid"]], ids=lambda b: b["id"])
def test_placing_income_and_bonuses_agree_with_the_reference_as_a_board_fills(board):
    random, reference, layout = Random(board["id"]), Reference(board), puzzle.Layout(board["id"])
    owner = [reference.area["item"]] * 3 if reference.kept else []
    for _ in range(TRIES):
        item = random.choice(random.choice([list(TILES), SMALL + owner, SMALL[:1]]))
        spots = sorted(tuple(sorted(spot)) for spot in reference.spots(item))
        legal = [spot for spot in spots if reference.legal(item, frozenset(spot))]

        assert sorted(puzzle.placements(PACK, layout, item)) == legal
        assert puzzle.fits(PACK, layout, item) == bool(legal)
        assert [
            at for at in spots if passes(puzzle.check_placement, PACK, layout, item, at)
        ] == legal

        sparing = [spot for spot in legal if not reference.bonus_cells & set(spot)]
        if choices := sparing if random.random() < 0.9 else legal:
            piece = puzzle.check_placement(PACK, layout, item, random.choice(choices))
            layout = layout.with_piece(piece)
            colour = TILES.get(item, {"colour": item})["colour"]
            reference.colours |= dict.fromkeys(piece.cells, colour)
        assert puzzle.income(PACK, layout) == reference.income()
        assert puzzle.bonuses(PACK, layout) == reference.bonuses()
        assert puzzle.minus_points(PACK, layout) == reference.minus_points()
    assert len(reference.colours) > len(reference.marks.keys() - reference.kept) / 2
