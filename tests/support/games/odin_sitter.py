"""Any move of A Feast for Odin, made by taps on its board, its dock and its sheets alone."""

import json
import math

from playwright.sync_api import expect

from domain.games.odin import commands as c
from domain.messages import tag_of
from domain.words import counted
from tests.support.games.odin_taps import on_screen, point_at
from tests.support.reaching import way_to
from tests.support.sitter import Sitter

_TURNS = ("Rotate", "Rotate", "Rotate", "Flip", "Rotate", "Rotate", "Rotate")
_AROUND = [(x, y) for x in (-0.1, 0.1) for y in (-0.1, 0.1)]


class OdinSitter(Sitter):
    game = "odin"

    @property
    def board(self):
        return self.visitor.board

    def step(self, sight, command):
        return question_of(sight)

    def tap_out(self, sight, command):
        question = question_of(sight)
        if isinstance(command, c.Place):
            self._plan(command.plan)
            self.note(f"{question} plan")
            self._press(f"Commit {counted(len(command.plan), 'tile')}")
        elif isinstance(command, c.Serve):
            self._serve(command.dishes)
        else:
            for depth, option in enumerate(way_to(command, sight)):
                if depth:
                    self.note(f"{question} step {depth}")
                self._choose(option)

    def _choose(self, option):
        command = option.command
        if isinstance(command, c.Occupy) and not command.card:
            return self._occupy(self.pack.space[command.space], option.label)
        if not self._keyed(option.label).count():
            self._turn_to("Clan")
            self.note(f"clan {tag_of(type(command))}")
        return self._press(option.label)

    def _occupy(self, space, label):
        self._turn_to("Actions")
        shown = self.board.locator(f"[data-space={space.id}]")
        if not shown.is_visible():
            self._press(f"Column {space.column}")
        self.visitor.press(shown)
        self.note(f"sheet {'imitation' if space.imitation else space.colour}")
        self.visitor.press(self.page.locator("dialog[open]").locator(_key(label)))

    def _serve(self, dishes):
        self._turn_to("Feast")
        for dish in dishes:
            name = self.pack.item_names.get(dish.item)
            self._press(f"Add {name} over {counted(dish.width, 'cell')}" if name else "Leave a gap")
        self.note("feast laid")
        self._press("Serve the feast")

    def _plan(self, plan):
        self._turn_to("Boards")
        for each in plan:
            thumb = self.board.locator(".thumb").nth(each.board)
            if thumb.count() and not thumb.get_attribute("aria-current"):
                self.visitor.press(thumb)
            self._lay(each.item, list(each.cells))

    def _lay(self, item, cells):
        ware, touch = self.board.locator(f"[data-take={item}]"), self.visitor.touch
        if not ware.get_attribute("aria-current"):
            self.visitor.press(ware)
        centre = [(min(axis) + max(axis) + 1) / 2 for axis in zip(*cells, strict=True)]
        if cells[1:]:
            self._aim(centre, cells)
            kind = self.board.locator(".easel .terrain").get_attribute("class").split()[-1]
            self.note(f"tile over {kind}")
        if cells[1:] and touch:
            self._press("Lay here")
        else:
            self._show_easel()
            tap = self.page.touchscreen.tap if touch else self.page.mouse.click
            tap(*on_screen(self.visitor, *centre))
        laid = " ".join(f"{x},{y}" for x, y in cells)
        expect(self.board.locator(f".easel .planned[data-cells='{laid}']")).to_have_count(1)
        self.visitor.reach(0)

    def _aim(self, centre, cells):
        """Turn the tile until it has the shape of those cells, and bring it over them."""
        if not self._ghost():
            self._point(centre)
        for turn in _TURNS:
            if _cornered(self._ghost()) != _cornered(cells) and self._keyed(turn).is_enabled():
                self._press(turn)
        under = {(math.floor(centre[0] + x), math.floor(centre[1] + y)) for x, y in _AROUND}
        if not (self.visitor.touch and under & set(self._ghost())):
            self._point(centre)
        # A finger on the tile would have laid it where it was.
        tried = []
        while (ghost := self._ghost()) != cells:
            assert ghost not in tried[1:], f"No spot is {cells}."
            tried.append(ghost)
            self._press("Next spot")

    def _point(self, at):
        self._show_easel()
        point_at(self.visitor, *at)

    def _show_easel(self):
        self.board.locator(".easel").evaluate("it => it.scrollIntoView({ block: 'center' })")

    def _ghost(self):
        tile = self.board.locator(".ghost .tile")
        drawn = tile.evaluate_all("all => all[0]?.dataset.cells ?? ''")
        return sorted(tuple(map(int, cell.split(","))) for cell in drawn.split())

    def _turn_to(self, tab):
        if self._keyed(tab).get_attribute("aria-pressed") != "true":
            self._press(tab)

    def _keyed(self, label):
        return self.board.locator(_key(label))

    def _press(self, label):
        assert self._keyed(label).count(), f"The board has no {label!r}."
        self.visitor.press(self._keyed(label).last)


def question_of(sight):
    """What the seat is asked: an effect such as `mountain`, a kind of roll, a stop, or `turn`."""
    view = sight.view()
    if deciding := view.players[sight.seat].deciding:
        return deciding.roll.kind if deciding.roll else deciding.op
    return view.stop or "turn"


def _key(label):
    return f"[data-key={json.dumps(label, ensure_ascii=False)}]:visible"


def _cornered(cells):
    left, bottom = (min(axis) for axis in zip(*cells, strict=True))
    return sorted((x - left, y - bottom) for x, y in cells)
