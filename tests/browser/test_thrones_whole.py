"""Whole games of A Game of Thrones, and every kind of question in it, by the board alone."""

from typing import Union

import msgspec
import pytest
from playwright.sync_api import expect

from domain.bots import Sight, random_bot
from domain.chance import Chance
from domain.games.thrones import TITLE
from domain.games.thrones.abilities import DestroyRivalUnit
from domain.games.thrones.commands import March, PlaceOrders
from domain.games.thrones.game import _EFFECTS, Thrones
from domain.games.thrones.stages import Decision, Sealing
from domain.games.thrones.state import Move, Placement
from domain.games.thrones.steps import Marching, Planning
from domain.options import Option
from domain.table.aggregate import Table
from domain.table.commands import OpenTable
from tests.support import luck
from tests.support.browser import DESKTOP, PHONE
from tests.support.games.thrones_taps import PACK, Taps
from tests.support.remote import RemoteTable
from tests.support.tables import PUBLIC_KEY, fill_seats, terms_for

pytestmark = [pytest.mark.thorough, pytest.mark.timeout(1800)]

DEVICES = {
    "desktop": DESKTOP | {"color_scheme": "light"},
    "phone": PHONE | {"color_scheme": "dark"},
}
PLAYERS = ("Astrid", "Bjorn", "Gudrun", "Leif", "Sigrid", "Torvald")
QUESTIONS = {
    stage
    for stage in (*Thrones.stages.values(), *_EFFECTS.values())
    if issubclass(stage, Decision | Sealing) and stage is not DestroyRivalUnit
}
"""Mace Tyrell asks only when he faces both a routed footman and a fresh one, which is too rare."""
BONEWAY = {
    "baratheon": {"kingswood": "march_star", "dragonstone": "raid", "shipbreaker_bay": "defense"},
    "tyrell": {"dornish_marches": "support", "highgarden": "raid", "redwyne_straits": "defense"},
}
MOST_GAMES = 300


class Seat:
    """What the API tells the browser's own seat, as a bot would see it."""

    def __init__(self, player, url):
        table = player.page.locator("body").get_attribute("data-table")
        token = player.page.evaluate(f"JSON.parse(localStorage['meadhall.table.{table}']).token")
        self._page, self._api = player.page, f"{url}/api/v1/tables/{table}"
        self._headers = {"Authorization": f"Bearer {token}"}

    def turn(self):
        """Its frame once the bots have moved, or none at the end."""
        while True:
            frame = self._page.request.get(self._api, headers=self._headers).json()
            if frame["status"] == "finished":
                return None
            if frame["waiting_on"] == [frame["seat"]]:
                return frame
            self._page.locator(f'#board:not([data-seq="{frame["seq"]}"])').wait_for()

    def sight(self, frame):
        def narrow(draft):
            body = {"command": msgspec.to_builtins(draft)}
            reply = self._page.request.post(
                f"{self._api}/options", headers=self._headers, data=body
            )
            return options_of(reply.json())

        view = msgspec.convert(frame["view"], TITLE.view)
        return Sight(
            frame["seat"], PACK.components, lambda: view, options_of(frame["prompt"]), narrow
        )


def options_of(reply):
    commands = Union[TITLE.commands]  # noqa: UP007
    return [
        Option(each["label"], msgspec.convert(each["command"], commands), each["draft"])
        for each in reply["options"]
    ]


@pytest.mark.parametrize(
    ("device", "terms"),
    [
        ("desktop", {"Variant": "Base game", "Seats": "6", "Houses": "Chosen"}),
        ("phone", {"Variant": "A Feast for Crows"}),
    ],
    ids=DEVICES,
)
def test_a_whole_game_is_played_by_the_board(visit, served, device, terms):
    player = visit(DEVICES[device])
    player.page.goto(served.url)
    form = player.page.locator("form[data-game=thrones]")
    form.get_by_text("Table options").click()
    for name, choice in terms.items():
        form.get_by_role("combobox", name=name, exact=True).select_option(label=choice)
    form.get_by_role("button", name="Play a bot").click()
    player.sit("Astrid")
    expect(player.page.locator(".war")).to_be_visible()
    seat, taps, chance = Seat(player, served.url), Taps(player, device), Chance(luck.new_seed())

    moves = 0
    while frame := seat.turn():
        taps.make(TITLE.standard_bot(seat.sight(frame), chance), frame)
        moves += 1

    expect(player.page.locator("#result")).to_be_visible()
    expect(player.page.locator(".herald")).to_contain_text("Game over")
    taps.look("end")
    print(f"{moves} moves by the board")


def rehearsals():
    """Games without a server. Each has the seed that the server draws after `luck.begin(name)`."""
    for n in range(MOST_GAMES):
        variant, seats = [("base", 6), ("feast_for_crows", 4), ("base", 5), ("base", 3)][n % 4]
        settings = {"tides_of_battle": n % 3 == 0, "houses": "chosen"}
        terms = {"variant": variant, "settings": settings}
        luck.begin(name := f"rehearsal {n}")
        table = Table("rehearsal", TITLE, PACK, luck.new_seed())
        table.execute(None, OpenTable(terms_for(TITLE, seats=seats, **terms), (), PUBLIC_KEY), 0)
        fill_seats(table)
        yield name, terms, table


def plea(table, seat):
    """With five houses, Baratheon opens against the Boneway, and needs Tyrell's support for it."""
    state = table.game.state
    if (state.round, len(state.houses)) != (1, 5):
        return None
    match state.steps[-1]:
        case Planning() if orders := BONEWAY.get(state.seats[seat]):
            return PlaceOrders(tuple(Placement(*each) for each in orders.items()))
        case Marching() if state.seats[seat] == "baratheon" and not state.rebuffed:
            return March("kingswood", (Move("boneway", "footman"),), leave_token=False)
    return None


def self_play(table, chance):
    """One move in five is at random, which leads where the standard bot would not go."""
    while waiting := table.state.waiting_on:
        bot = chance.pick("bot", [random_bot, *[TITLE.standard_bot] * 4])
        command = plea(table, waiting[0]) or bot(table.sight(waiting[0]), chance)
        yield waiting[0], command
        table.execute(waiting[0], command, 0)


@pytest.mark.parametrize("device", DEVICES)
def test_every_kind_of_question_and_command_is_answered_by_the_board(visit, served, device):
    player = visit(DEVICES[device])
    taps, met = Taps(player, f"{device}-questions"), set()
    for name, terms, table in rehearsals():
        remote, unsent = None, []
        for seat, command in self_play(table, Chance(name.encode())):
            stage = type(table.game.stage())
            if (stage, type(command)) in met:
                unsent.append((seat, msgspec.to_builtins(command)))
                continue
            met.add((stage, type(command)))
            if remote is None:
                luck.begin(name)
                names = PLAYERS[: table.state.terms.seats]
                remote = RemoteTable(player.page.request, served.url, "thrones", *names, **terms)
            while unsent:
                remote.send(*unsent.pop(0))
            player.page.goto("about:blank")
            remote.show(player, seat)
            taps.make(command, remote.frame(seat))
        if not (unmet := {*QUESTIONS, *TITLE.commands}.difference(*met)):
            break
    assert not unmet
