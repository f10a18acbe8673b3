"""An opening of A Feast for Crows that no seed can change: Arryn sails against Moat Cailin."""

from playwright.sync_api import APIRequestContext

from tests.support.browser import Visitor
from tests.support.remote import Json, RemoteTable, preferring

ORDERS = {
    "arryn": {
        "mountains_of_the_moon": "march_star",
        "eyrie": "consolidate",
        "fingers": "consolidate",
        "twins": "defense",
        "narrow_sea": "defense",
    },
    "baratheon": {
        "dragonstone": "consolidate",
        "kingswood": "defense",
        "storms_end": "consolidate",
        "shipbreaker_bay": "support",
    },
    "lannister": {
        "lannisport": "consolidate",
        "stoney_sept": "consolidate",
        "harrenhal": "march_0",
        "kings_landing": "defense",
        "golden_sound": "support",
        "blackwater_bay": "support",
    },
    "stark": {
        "winterfell": "consolidate",
        "port_winterfell": "consolidate",
        "white_harbor": "support",
        "moat_cailin": "defense",
        "seagard": "defense",
        "shivering_sea": "support",
    },
}


class MoatCailin:
    """A table at its first planning phase. Houses are drawn, so moves go by house, not by seat."""

    def __init__(self, http: APIRequestContext, url: str, **terms: object) -> None:
        names = ("Astrid", "Bjorn", "Gudrun", "Leif")
        self.table = RemoteTable(http, url, "thrones", *names, **terms)
        frame = self.table.advance(lambda now: now["view"]["phase"] == "planning", preferring())
        self._seats = {house["id"]: house["seat"] for house in frame["view"]["houses"]}

    def show(self, visitor: Visitor, house: str | None) -> None:
        self.table.show(visitor, self._seats[house] if house else None)

    def player(self, house: str) -> str:
        return str(self.frame(house)["players"][self._seats[house]]["name"])

    def frame(self, house: str) -> Json:
        return self.table.frame(self._seats[house])

    def send(self, house: str, type: str, **fields: object) -> Json:
        return self.table.send(self._seats[house], {"type": type, **fields})

    def plan(self, *houses: str) -> None:
        for house in houses:
            orders = [{"area": area, "order": order} for area, order in ORDERS[house].items()]
            self.send(house, "place_orders", orders=orders)

    def lannister_stays(self) -> None:
        self.send("lannister", "march", origin="harrenhal", moves=[], leave_token=False)

    def attack(self) -> None:
        """On to the choice of cards: a footman and a knight attack, and a footman goes south."""
        self.plan(*ORDERS)
        self.send("arryn", "pass")
        self.lannister_stays()
        moves = [
            {"to": "crackclaw_point", "unit": "footman"},
            {"to": "moat_cailin", "unit": "footman"},
            {"to": "moat_cailin", "unit": "knight"},
        ]
        self.send("arryn", "march", origin="mountains_of_the_moon", moves=moves, leave_token=True)

    def seal_a_card(self) -> None:
        """Stark has chosen Greatjon Umber, and the battle waits for Arryn."""
        self.attack()
        self.send("stark", "play_card", card="greatjon_umber")
