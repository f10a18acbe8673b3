"""Whole games of A Feast for Odin against bots, and each of its questions, by the board alone."""

from random import Random

import pytest

from domain.bots import random_bot
from domain.chance import Chance
from domain.games.odin import commands as c
from domain.games.odin.vocabulary import walk
from domain.messages import tag_of
from services.packs.export import export_pack
from tests.support.games.odin import ODIN, PACK, corrected
from tests.support.games.odin_sitter import OdinSitter, question_of
from tests.support.served import Served
from tests.support.sitter import SCREENS

pytestmark = [pytest.mark.thorough, pytest.mark.timeout(1800)]

NORWEGIANS, BASE = (variant.name for variant in ODIN.variants)

ASKING = (
    "meat_buyer", "sober_man", "raider", "maid", "arms_dealer", "storeman",
    "latecomer", "ore_boatman", "peacemaker", "modifier",
)  # fmt: skip
MOST_GAMES = 12
RICHES = {"silver": 40, "wood": 9, "stone": 9, "ore": 9, "mead": 3, "oil": 3, "wool": 2}
LEADS = {
    "craft_linen": {"return_vikings"},
    "discard_occupation": {"pay_card"},
    "buy_stockfish": {"pair_or_game_meat"},
    "craft_wadmal_jewelry": {"one_of"},
    "shed_1_wood": {"build_shed"},
    "stone_house_or_knarr": {"bonus_or_silverware"},
}
ANSWERS = {
    "turn": "occupy card_first pass buy_ship arm unload use_card place",
    "hunt": "succeed reroll fail",
    "raid": "succeed reroll fail",
    "one_of": "choose decline",
    "offer": "use_card decline",
    "replaceable": "use_card choose",
    "play_cards": "play_card discard_card decline",
    "pay_card": "discard_card",
    "mountain": "take_from_strip",
    "upgrade_goods": "upgrade",
    "trade_overseas": "upgrade",
    "place_now": "place",
    "lay_table": "serve",
    "top_up": "add_silver",
} | dict.fromkeys(
    (
        "pick_items", "pay_weapons", "one_more", "pair_or_game_meat", "build_shed", "forge",
        "buy_special", "explore", "emigrate", "return_vikings", "use_space", "bonus_or_silverware",
    ),
    "pick",
)  # fmt: skip


@pytest.mark.parametrize(
    ("screen", "variant", "seats", "rounds"), [("phone", BASE, 4, 6), ("desktop", NORWEGIANS, 3, 7)]
)
def test_a_whole_game_is_played_by_the_board(
    visit, served, tmp_path, screen, variant, seats, rounds
):
    astrid = OdinSitter(visit(SCREENS[screen]), tmp_path)
    astrid.sit_with_bots(served.url, Variant=variant, Seats=seats, Rounds=rounds)
    astrid.play_to_the_end()
    assert {"turn", "income plan", "feast laid", "final_placing"} <= astrid.seen


def curious_pack():
    """A solo player starts rich, with one card that does all that the asking cards do."""
    cards = [PACK.occupation[each] for each in ASKING]
    changes = {f"constants.starting_items.{item}": count for item, count in RICHES.items()}
    changes |= {f"occupations.{card.id}.starting": False for card in PACK.occupations}
    return corrected(
        changes
        | {
            "occupations.peacemaker.starting": True,
            "occupations.peacemaker.clauses": [each for card in cards for each in card.clauses],
            "occupations.peacemaker.knacks": [each for card in cards for each in card.knacks],
            "spaces.discard_occupation.norwegians_players": [1, 3, 4],
            "spaces.craft_linen.effect": [
                {"op": "pay", "items": {"flax": 1}},
                {"op": "return_vikings", "count": 1, "source": "one_space"},
            ],
            "spaces.buy_stockfish.norwegians_players": [1],
            "spaces.craft_wadmal_jewelry.norwegians_players": [1, 3, 4],
        }
    )


@pytest.fixture(scope="module")
def curious(browser, tmp_path_factory):
    packs = tmp_path_factory.mktemp("packs")
    export_pack(ODIN, curious_pack(), packs / "odin")
    with Served(tmp_path_factory.mktemp("data"), "--packs", str(packs)) as running:
        yield running


@pytest.mark.parametrize("screen", SCREENS)
def test_each_kind_of_answer_is_given_by_the_board(visit, curious, tmp_path, screen):
    """Only the first of each kind goes by the board. The moves between them go by the API."""
    astrid = OdinSitter(visit(SCREENS[screen]), tmp_path)
    wanted = {(asked, each) for asked, answers in ANSWERS.items() for each in answers.split()}
    dice, chance = Random(0), Chance(bytes(32))
    for _ in range(MOST_GAMES):
        astrid.sit_with_bots(curious.url, Seats=1)
        for sight in astrid.turns():
            asked = question_of(sight)
            if not wanted:
                return
            if asked == "final_placing":
                break
            if new := untried(sight, wanted):
                command = random_bot(sight._replace(options=new), chance)
                wanted.discard((asked, kind_of(command)))
                astrid.play(sight, command)
            else:
                astrid.send(roam(sight, wanted, dice, chance) or astrid.advice(sight))
    assert not wanted


def untried(sight, wanted):
    asked, waste = question_of(sight), c.DiscardCard("peacemaker")
    options = [each for each in sight.options if each.command != waste]
    return [each for each in options if (asked, kind_of(each.command)) in wanted]


def kind_of(command):
    return "card_first" if getattr(command, "card_first", False) else tag_of(type(command))


def roam(sight, wanted, dice, chance):
    """Play the card, go where a wanted question is asked, and often do what the bot would not."""
    asked = {each for each, _ in wanted}
    asked |= set() if sight.view().players[sight.seat].played else {"play_cards"}
    if (card := c.PlayCard("peacemaker")) in sight.offered(c.PlayCard):
        return card
    if ("turn", "unload") in wanted and (arming := sight.offered(c.Arm)):
        return arming[0]
    spaces = [each for each in sight.options if isinstance(each.command, c.Occupy)]
    likely = [each for each in spaces if asked & questions_on(each.command.space)]
    if options := dice.choice([likely, likely, likely, spaces, []]):
        return random_bot(sight._replace(options=options), chance)
    return c.Serve() if c.Serve() in sight.offered(c.Serve) and dice.random() < 0.3 else None


def questions_on(space):
    return {tag_of(type(op)) for op in walk(PACK.space[space].effect)} | LEADS.get(space, set())
