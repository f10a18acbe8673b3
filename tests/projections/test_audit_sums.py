"""Each game's stories and sums, against figures worked out from its rules and pack."""

from dataclasses import replace

from domain.games.feudum import commands as feudum
from domain.games.odin.commands import Reroll, UseCard
from domain.games.ravens.commands import Remove
from domain.games.thrones import commands as thrones
from projections.audit.moves import UNEXPLAINED
from tests.support.audits import audit_last, figures, titled
from tests.support.games import odin, ravens, vikings
from tests.support.games.feudum import HERE, B, Exile, Kingdom, at_dawn, ended
from tests.support.games.thrones import War, duel


def texts(sum):
    return [term.text for term in sum.terms]


def test_a_thrones_combat_is_counted_term_by_term():
    also = {"stark": "riverrun F support"}
    war = duel("eddard_stark", "ser_jaime_lannister", "KF", "F defense", also=also)
    audit = audit_last(war)
    strength = titled(audit, "Strength in Harrenhal")
    assert figures(strength) == [([1, 2, 0, 1, 4], 8), ([1, 1, 2], 4)]
    assert texts(strength.sums[0])[3] == "Stark's support from Riverrun: 1 footman"
    assert strength.outcome == "Stark wins, 8 to 4."
    assert figures(titled(audit, "Casualties")) == [([2, 0, -1], 1)]
    assert ("Eddard Stark", "sourced") in [(card.name, card.basis) for card in audit.cards]


def test_a_siege_engine_says_why_it_counts_as_it_does():
    war = duel("eddard_stark", "ser_jaime_lannister", "E", "E")
    attack, defence = (each.terms[0] for each in titled(audit_last(war), "Strength").sums)
    assert (attack.amount, attack.text) == (4, "1 siege engine, attacking a castle")
    assert (defence.amount, defence.text) == (0, "1 siege engine, not attacking a castle")


def test_a_thrones_combat_is_the_same_story_from_each_of_its_commits():
    war = duel("eddard_stark", "ser_jaime_lannister")
    first, *others = (audit_last(war, 3, back).story for back in range(3))
    assert others == [first, first]
    assert first.title == "The combat in Harrenhal: Stark against Lannister"
    assert [len(move.reckonings) for move in first.moves] == [0, 0, 2]


def test_a_tied_combat_says_what_broke_the_tie():
    war = duel("robb_stark", "ser_gregor_clegane")
    strength = titled(audit_last(war), "Strength")
    assert strength.outcome == "It is 4 each, and Stark wins: it is higher on the Fiefdoms."


def test_each_auction_is_a_story_of_its_own():
    war = War("base_3").read("clash_of_kings")
    war.bid(1, 1, 3)
    war.by("baratheon", thrones.Rank(("stark", "lannister", "baratheon")))
    war.by("stark", thrones.Bid(1))
    throne, fiefdoms = (audit_last(war, 5, back).story for back in (1, 0))
    assert (throne.title, len(throne.moves)) == ("The auction of the Iron Throne", 4)
    [bids] = throne.moves[-1].reckonings
    assert figures(bids) == [([3, 1, 1], 5)]
    assert "Baratheon, who held the Iron Throne, ordered the equal ones" in bids.outcome
    assert (fiefdoms.title, fiefdoms.ongoing) == ("The auction of the Fiefdoms", True)
    assert not any(move.reckonings for move in fiefdoms.moves)


def test_the_bids_against_the_wildlings_are_added_up():
    war = War("base_3").wildlings("silence_at_the_wall", 6)
    war.bid(3, 2, 0)
    bids = titled(audit_last(war), "The bids")
    assert figures(bids) == [([3, 2, 0], 5), ([6], 6)]
    assert bids.outcome == "5 is less than 6, so the wildlings break through."


def test_a_tie_for_westeros_goes_measure_by_measure():
    war = War(stark="seagard token", lannister="riverrun token", supply={"stark": 4})
    with war.given() as state:
        state.round = 10
    war.act(halt=False)
    counts = [(each.title, figures(each)) for each in audit_last(war).reckonings]
    assert counts == [
        ("The tie-break on land areas", [([2], 2), ([2], 2)]),
        ("The tie-break on supply", [([6], 6), ([4], 4)]),
    ]


def test_a_vikings_attack_sets_each_stack_against_its_building():
    village = vikings.Clan("goose_watch", village="brewery")
    saga = vikings.Saga(vikings.Clan("walrus_ram door_kicker"), village)
    saga.play(vikings.attack(vikings.B, {0: "walrus_ram", 1: "door_kicker"}))
    saga.play(vikings.defend({1: "goose_watch"}))
    audit = audit_last(saga, 2)
    assert figures(titled(audit, "The attack on the Town Hall")) == [([5], 5), ([3], 3)]
    brewery = titled(audit, "The attack on the Brewery")
    assert figures(brewery) == [([3], 3), ([2, 2], 4)]
    assert brewery.outcome == "3 is less than 4, so the Brewery holds."
    changes = {each.seat: each.categories for each in audit.scores}
    assert changes == {0: {"Attacks": (0, 2)}, 1: {"Defence": (0, 1)}}
    assert {card.id: card.basis for card in audit.cards}["goose_watch"] == "standin"
    assert {rule.id: rule.ruling for rule in audit.rules}.items() >= {
        ("VGW-6.4", True),
        ("VGW-6.5", False),
    }
    assert len(audit.story.moves) == 2


def test_an_odin_pillage_counts_the_die_the_ore_the_cards_and_what_was_spent():
    voyage = odin.Voyage(odin.Home("stone:2", ships="longship:3", played="berserker"))
    voyage.will_roll(1, 5, die=12)
    voyage.use("pillage_2")
    voyage.play(UseCard("berserker"), Reroll(), odin.succeed("stone:2", "chalice"))
    story = audit_last(voyage, 3).story
    first, second, raid = (each for move in story.moves for each in move.reckonings)
    assert (figures(first), figures(second)) == ([([1, 2, 3], 6)], [([5, 2, 3], 10)])
    assert texts(second.sums[0]) == ["The 12-sided die", "Ore on the longship", "Berserker"]
    assert figures(raid) == [([10, 2], 12), ([12], 12)]


def test_a_whale_costs_the_roll_less_the_ore_and_never_less_than_nothing():
    voyage = odin.Voyage(odin.Home("spear wood", ships="whaling_boat:1 whaling_boat"))
    voyage.will_roll(5, die=12)
    voyage.use("whaling_3")
    assert figures(titled(audit_last(voyage), "The roll")) == [([5, -3], 2)]
    voyage.play(odin.succeed("spear wood"))
    assert figures(titled(audit_last(voyage), "The hunt")) == [([1, 1], 2), ([2], 2)]
    voyage = odin.Voyage(odin.Home(ships="whaling_boat:1 whaling_boat"))
    voyage.will_roll(1, die=12)
    voyage.use("whaling_3")
    assert figures(titled(audit_last(voyage), "The roll")) == [([1, -3, 2], 0)]


def conquest():
    a = Exile("conquer tax", "noble*2 noble!", goods="saltpeter iron", writs="sword", serf=HERE)
    game = Kingdom(a, Exile("defend", rules=f"{HERE}:monk+"))
    game.play(feudum.Attack(HERE, B, "feudum"), feudum.Defend())
    game.play(feudum.Strike(1, (feudum.Weapon("sword", "heavy"),)))
    return game


def test_a_feudum_conquest_counts_pieces_cards_and_saltpeter():
    audit = audit_last(conquest(), 3)
    strength = titled(audit, "Strength")
    assert figures(strength) == [([1, 1, 0, 1, 2, 1], 6), ([2, 1, 1], 4)]
    attack, defence = map(texts, strength.sums)
    assert attack[2:] == ["noble, who is drunk", "The serf", "Sword", "Saltpeter"]
    assert defence == ["The feudum", "Its subject", "Defend"]
    assert len(audit.story.moves) == 3


def test_a_gap_between_today_s_terms_and_the_recorded_total_is_shown():
    game = conquest()
    title = game.table.title

    def forgetting_the_last_term(event, at, say):
        for reckoning in title.reckon(event, at, say):
            sums = tuple(type(n)(n.title, n.terms[:-1], n.total) for n in reckoning.sums)
            yield type(reckoning)(reckoning.title, sums, reckoning.outcome, reckoning.rule)

    game.table.title = replace(title, reckon=forgetting_the_last_term)
    attack, _ = titled(audit_last(game), "Strength").sums
    assert (attack.terms[-1].text, attack.terms[-1].amount, attack.total) == (UNEXPLAINED, 1, 6)


def test_a_feudum_dawn_and_the_final_scoring_are_counted():
    game = at_dawn(4, Exile(rules="sea_1:monk sea_2:monk"))
    assert figures(titled(audit_last(game), "Disloyalty")) == [([-3, -4], -7)]
    audit = audit_last(ended(Exile(rules="sea_1:farm sea_2:farm sea_3:monk", shillings=7)))
    assert figures(titled(audit, "Locations")) == [([1, 1, 3], 5)]
    assert texts(titled(audit, "Sets").sums[0]) == ["2 farms and 1 feudum"]
    assert texts(titled(audit, "Shillings").sums[0]) == ["7 shillings, at 3 to a point"]
    assert [each.seat for each in audit.scores] == [0, 1, 2, 3]


def test_the_ravens_tie_break_counts_the_cards_in_hand():
    race = ravens.Race(at="b2", hand="remove I I", muninn_at="a2", muninn_hand="I")
    race.play(Remove(1))
    audit = audit_last(race)
    assert [total for _, total in figures(titled(audit, "The finish"))] == [0, 0]
    tie = titled(audit, "The tie-break")
    assert figures(tie) == [([2], 2), ([1], 1)]
    assert tie.outcome == "It is 2 to 1 on cards in hand. Seat 1 wins."
