"""One row of a table of occupations: given what A owns, when A moves, then this much has changed.

Unless a row says otherwise it is round 1 of the base game for two, and B has passed. Besides
goods, `given` and `then` count ships and boards, and `then` also `ship_ore`, `emigration` and
`pregnant_cattle`. A row ends with no question open, so it also shows what was not offered.
"""

from collections import Counter
from functools import partial
from typing import NamedTuple

import pytest

from domain.games.odin import commands as c
from domain.games.odin.puzzle import Laid, Layout
from domain.messages import Command
from tests.support.games.odin import PACK, A, Home, Voyage, pieces, things

NO, FAIL, REROLL = c.Decline(), c.Fail(), c.Reroll()
at, choose, quarry = c.Occupy, c.Choose, c.TakeFromStrip


class Use(NamedTuple):
    """The step that uses or accepts a clause of the row's own card."""

    clause: int = 0


YES = Use()


class Case(NamedTuple):
    card: str
    home: Home
    steps: tuple
    then: str
    table: dict

    def check(self):
        table = {"seats": 2, "variant": "base"} | self.table
        voyage = Voyage(self.home, table.pop("rival", Home(passed=True)), **table)
        change = Counter()
        change.subtract(_owned(voyage.a))
        for step in self.steps:
            if isinstance(step, Use):
                voyage.play(c.UseCard(self.card, step.clause), seat=A)
            elif isinstance(step, Command):
                voyage.play(step, seat=A)
            else:
                step(voyage)
        change.update(_owned(voyage.a))
        assert {item: count for item, count in change.items() if count} == things(self.then)
        asked = voyage.table.question(A)
        assert not voyage.a.agendas or asked.rule == "ODIN-10.2", asked.text
        return voyage


def case(card, given, when, then, *, also="", **more):
    """The card has been played, with those in `also`. Keywords are a `Home`'s or a `Voyage`'s."""
    return _case(card, given, when, then, played=f"{card} {also}", **more)


def on_play(card, given, answers, then, *, also="", **more):
    """The card is played with two Vikings, on a space that does nothing else."""
    space = "play_occupations_4" if more.get("variant") == "norwegians" else "play_occupations_2"
    when = (at(space), c.PlayCard(card), *answers)
    return _case(card, given, when, then, hand=card, played=also, **more)


def each(cases):
    return pytest.mark.parametrize("row", cases, ids=[row.card for row in cases])


def _case(card, given, when, then, **more):
    home = {key: more.pop(key) for key in Home._fields if key in more}
    owned = pieces(given)
    home["stock"] = " ".join(id for id in owned if id not in PACK.ship and id not in PACK.board)
    home["ships"] = " ".join([home.get("ships", ""), *(id for id in owned if id in PACK.ship)])
    home["boards"] = (*home.get("boards", ()), *(id for id in owned if id in PACK.board))
    return Case(card, Home(**home), tuple(when), then, more)


def _owned(player):
    owned = Counter(player.stock)
    owned.update(ship.kind for ship in player.ships)
    owned.update(layout.board for layout in player.boards)
    owned.update({f"pregnant_{animal}": count for animal, count in player.pregnant.items()})
    owned.update(ship_ore=sum(ship.ore for ship in player.ships), emigration=len(player.emigrated))
    return owned


# Steps that are no commands


def d8(*faces):
    return lambda voyage: voyage.will_roll(*faces)


def d12(*faces):
    return lambda voyage: voyage.will_roll(*faces, die=12)


def until(phase):
    return lambda voyage: voyage.until(phase)


def refused(command, rule):
    return lambda voyage: voyage.refuses(command, rule, seat=A)


def free_vikings(count):
    def check(voyage):
        assert voyage.a.thing == count

    return check


def penalties(count):
    def check(voyage):
        assert voyage.a.penalties == count

    return check


# Boards


def with_piece(board, item, *cells):
    return Layout(board, (Laid(item, PACK.piece[item].colour, tuple(sorted(cells))),))


def silvered(board, width, height, *bare):
    """Silver on every cell of the bottom left corner, except those left `bare`."""
    rows, colour = PACK.board[board].grid[::-1], PACK.piece["silver"].colour
    cells = [(x, y) for x in range(width) for y in range(height) if rows[y][x] != "~"]
    return Layout(board, tuple(Laid("silver", colour, (at,)) for at in cells if at not in bare))


HOME_WITH_MEAD = silvered("home", 3, 4, (1, 2))
"""Its income is 2."""
HOUSE_WITH_HIDE = silvered("stone_house", 5, 4, (2, 2))
HOME_EARNING = {
    income: silvered("home", side, side) for income, side in {4: 5, 5: 6, 6: 7, 12: 10}.items()
}
CLOAKPIN_ON_SHETLAND = with_piece("shetland", "cloakpin", (0, 6), (0, 5), (1, 5), (2, 5), (3, 5))


def _play(card):
    """With enough for most offers, and the first answer to each question."""
    stock = "wood:4 ore:3 silver:9 grain sheep cattle"
    home = Home(stock, ships="whaling_boat knarr longship", hand=card.id, crews="market_4")
    voyage = Voyage(home, seats=2, variant="base", round=2)
    voyage.use("play_occupations_2", c.PlayCard(card.id))
    while voyage.a.agendas:
        option = voyage.table.options(A)[0]
        while option.draft:
            option = voyage.table.narrow(A, option.command)[0]
        voyage.play(option.command)
    return voyage


def _cards_with_moves_of_their_own():
    """Ore comes off a ship, a tile off a board, a "ready" lapses and a feast is topped up."""
    played, crews = "modifier sober_man craft_leader", "craft_chest forge"
    home = Home(ships="longship:1", hand="courier", played=played, crews=crews)
    voyage = Voyage(home, Home(boards=(CLOAKPIN_ON_SHETLAND,)), seats=2, variant="base", round=2)
    voyage.play(c.Unload(0))
    voyage.use("play_occupations_2", c.PlayCard("courier"), c.UseCard("courier"))
    voyage.use("market_1")
    voyage.play(c.Ready(), seat=A)
    voyage.until("feast")
    voyage.play(c.Serve(), c.AddSilver(1))
    return voyage


SCENARIOS = (*(partial(_play, card) for card in PACK.occupations), _cards_with_moves_of_their_own)
"""For the conformance suite: what self-play is not sure to reach."""
