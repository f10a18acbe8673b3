"""The Westeros cards of the base game, mustering, and every wildling card."""

import pytest

from domain.games.thrones import commands as c
from domain.games.thrones.events.westeros import WesterosCardRead, WildlingCardShown
from tests.support.games.thrones import FEAST, PACK, QUIET, War, muster, orders, pick

rules = pytest.mark.rules
ICONS = (
    "a_throne_of_blades last_days_of_summer dark_wings_dark_words sea_of_storms rains_of_autumn"
    " feast_for_crows web_of_lies storm_of_swords mustering_feast rally_the_men famine"
    " ironborn_raid shifting_ambitions new_information"
)


@rules("GOT-4.3")
@pytest.mark.parametrize("card", [id for id in PACK.westeros_card if id != "winter_is_coming"])
def test_a_card_s_icon_moves_the_wildlings(card):
    decks = [deck.cards for deck in PACK.westeros_decks]
    n = next(n for n, deck in enumerate(decks) if card in deck)
    cards = ["mustering", "game_of_thrones", "put_to_the_sword"]
    cards[n % 3] = card
    war = War(FEAST if n == 3 else "base_6").next_round(*cards)
    assert war.state.wildlings == (4 if card in ICONS.split() else 2)


@rules("GOT-4.1", "GOT-4.5")
def test_three_cards_are_turned_and_summer_does_nothing():
    war = War(start=True).next_round(*QUIET)
    assert [(deck.size, deck.discards) for deck in war.view().westeros] == [
        (9, (card,)) for card in QUIET
    ]
    assert (war.state.round, war.state.wildlings, war.state.phase) == (2, 8, "planning")
    assert (war.each("power"), war.each("supply")) == ([5] * 6, [2, 2, 1, 2, 2, 2])


@rules("GOT-4.2")
def test_winter_shuffles_the_discards_back_as_often_as_it_comes():
    war = War(start=True).read("supply")
    war.next_round("winter_is_coming winter_is_coming last_days_of_summer", *QUIET[1:])
    deck = war.view().westeros[0]
    assert (deck.size, deck.discards) == (9, ("last_days_of_summer",))


@rules("GOT-1.5", "GOT-4.4")
def test_a_card_asks_whoever_holds_the_token_when_its_turn_comes():
    war = War("base_3", start=True).next_round("supply", "clash_of_kings", "put_to_the_sword")
    for bids in ((2, 1, 0), (0, 2, 1), (1, 0, 2)):
        war.bid(*bids)
    read = [event.card for event in war.history(WesterosCardRead)]
    assert (read, war.asked) == (["supply", "clash_of_kings", "put_to_the_sword"], ["lannister"])


@rules("GOT-4.7", "GOT-5.2")
@pytest.mark.parametrize(
    ("option", "supply", "phase"),
    [("supply", 1, "planning"), ("muster", 6, "westeros"), ("nothing", 6, "planning")],
)
def test_a_throne_of_blades_is_the_throne_s_choice_for_all(option, supply, phase):
    war = War(stark="winterfell F").read("a_throne_of_blades")
    war.by("baratheon", c.Choose(option))
    assert (war.house("stark").supply, war.state.phase) == (supply, phase)


@rules("GOT-5.2")
def test_supply_stops_at_six():
    held = "blackwater token, highgarden token, kingswood token"
    assert War(lannister=held).read("supply").house("lannister").supply == 6


@rules("GOT-4.8")
@pytest.mark.parametrize(("option", "phase"), [("bid", "westeros"), ("nothing", "planning")])
def test_dark_wings_may_start_a_clash_or_nothing(option, phase):
    war = War(start=True).read("dark_wings_dark_words")
    war.by("lannister", c.Choose(option))
    assert (war.state.phase, len(war.asked), war.each("power")) == (phase, 6, [5] * 6)
    assert war.offers(c.Bid(1)) == (option == "bid")


@rules("GOT-4.9", "GOT-9.4")
@pytest.mark.parametrize(
    ("card", "option", "banned"),
    [
        ("sea_of_storms", None, "raid raid_star"),
        ("rains_of_autumn", None, "march_star"),
        ("feast_for_crows", None, "consolidate consolidate_star"),
        ("web_of_lies", None, "support support_star"),
        ("storm_of_swords", None, "defense defense_star"),
        ("put_to_the_sword", "no_defense", "defense defense_star"),
        ("put_to_the_sword", "no_march_star", "march_star"),
        ("put_to_the_sword", "nothing", ""),
    ],
)
def test_a_ban_covers_exactly_its_orders(card, option, banned):
    war = War(stark="winterfell F").read(card)
    if option:
        war.by("greyjoy", c.Choose(option))
    assert [id for id in PACK.order if not war.offers(orders(winterfell=id))] == banned.split()
    for id in banned.split():
        war.refuses(orders(winterfell=id), "GOT-9.4")


@rules("GOT-1.6", "GOT-3.5", "GOT-4.5", "GOT-6.1")
@pytest.mark.parametrize(("layout", "card"), [("base_3", "mustering"), (FEAST, "mustering_feast")])
def test_houses_muster_in_turn_order_even_with_no_units(layout, card):
    war = War(layout, baratheon="harrenhal token").read(card)
    war.refuses(muster(harrenhal="K"), "GOT-6.2")
    war.by("baratheon", muster(dragonstone="F S>shipbreaker_bay", harrenhal="F"))
    units = [war.at(id) for id in ("dragonstone", "shipbreaker_bay", "harrenhal")]
    assert (units, war.asked) == (["baratheon F", "baratheon S", "baratheon F"], ["lannister"])


@rules("GOT-1.2", "GOT-6.4")
def test_an_upgrade_anywhere_frees_a_footman_for_the_same_muster():
    war = War(baratheon="storms_end F, reach FFFF, boneway FFF, kingswood FF").read("mustering")
    war.refuses(muster(dragonstone="F"), "GOT-1.2")
    war.refuses(muster(dragonstone="^K"), "GOT-6.2")
    war.play(muster(dragonstone="F", storms_end="^K"))
    assert (war.at("dragonstone"), war.at("storms_end")) == ("baratheon F", "baratheon K")


@rules("GOT-6.3", "GOT-16.1")
def test_a_port_holds_three_ships():
    war = War(baratheon="port_dragonstone SS").read("mustering")
    war.refuses(muster(dragonstone="S>port_dragonstone S>port_dragonstone"), "GOT-16.1")
    war.refuses(muster(dragonstone="S>narrow_sea"), "GOT-6.3")
    assert war.offers(muster(dragonstone="S>port_dragonstone S>shipbreaker_bay"))


def overrun(card, **position):
    """Baratheon, Lannister and Stark bid 1, 1 and 0 against 6."""
    war = War("base_3", **position).wildlings(card, 6)
    war.bid(1, 1, 0)
    return war


def held(cards, **position):
    """They bid 1, 0 and 3 against 4."""
    war = War("base_3", **position).wildlings(cards, 4)
    war.bid(1, 0, 3)
    return war


@rules("GOT-8.1", "GOT-8.3")
def test_wildlings_attack_even_at_no_strength_and_the_throne_names_the_highest():
    war = War("base_3").wildlings("rattleshirts_raiders", 0)
    war.bid(0, 0, 0)
    assert (war.asked, war.history(WildlingCardShown)) == (["baratheon"], [])
    assert len(war.choices()) == 3


@rules("GOT-8.4", "GOT-8.5", "GOT-8.7")
def test_silence_at_the_wall_costs_only_the_bids():
    lost, won = (each("silence_at_the_wall", start=True) for each in (overrun, held))
    assert (lost.each("power"), lost.state.wildlings) == ([4, 4, 5], 2)
    assert (won.each("power"), won.state.wildlings) == ([4, 5, 2], 0)
    for war in (lost, won):
        assert war.state.phase == "planning"
        assert war.view().wildling_deck == (*[None] * 8, "silence_at_the_wall")


@rules("GOT-8.8")
def test_preemptive_raid_takes_two_units_or_two_places():
    war = overrun("preemptive_raid", stark="winterfell FFK", lannister="lannisport F")
    war.by("stark", c.Choose("units"), pick(winterfell="FF"))
    assert (war.at("winterfell"), war.at("lannisport")) == ("stark K", "lannister F")
    war = overrun("preemptive_raid")
    war.by("stark", c.Choose("track"))
    assert war.state.tracks["fiefdoms"] == ["baratheon", "lannister", "stark"]


@rules("GOT-8.8")
def test_the_throne_picks_between_the_loser_s_equally_good_tracks():
    war = overrun("preemptive_raid", first={"kings_court": "stark"})
    war.by("stark", c.Choose("track"))
    assert war.choices("baratheon") == [c.ChooseTrack("fiefdoms"), c.ChooseTrack("kings_court")]


@rules("GOT-8.1", "GOT-8.8")
def test_preemptive_raid_held_attacks_the_others_again_with_six():
    war = held("preemptive_raid skinchanger_scout")
    assert (war.asked, war.view().step.strength) == (["baratheon", "lannister"], 6)
    war.bid(1, 2)
    assert (war.each("power"), war.state.wildlings) == ([0, 1, 2], 0)


@rules("GOT-8.9")
def test_crow_killers_unhorse_knights_or_make_two():
    war = overrun("crow_killers", stark="winterfell KKK", lannister="lannisport KK, reach K")
    assert war.at("winterfell") == "stark FFF"
    war.by("lannister", pick(lannisport="K", reach="K"))
    assert (war.at("lannisport"), war.at("reach")) == ("lannister FK", "lannister F")
    war = held("crow_killers", stark="winterfell FFF")
    war.refuses(pick(winterfell="FFF"), "GOT-8.9")
    assert war.offers(pick())
    war.by("stark", pick(winterfell="FF"))
    assert war.at("winterfell") == "stark FKK"


@rules("GOT-8.16")
def test_a_knight_with_no_footman_to_become_is_destroyed():
    units = "winterfell FFFF, karhold FFF, twins FF, seagard K, riverrun K"
    war = overrun("crow_killers", stark=units)
    war.by("stark", pick(riverrun="K"))
    assert (war.at("riverrun"), war.at("seagard")) == ("", "stark F")


@rules("GOT-8.10")
def test_rattleshirt_s_raiders_move_supply_within_its_track():
    war = overrun("rattleshirts_raiders", stark="winterfell FFFF", supply={"lannister": 0})
    assert (war.each("supply"), war.at("winterfell")) == ([5, 0, 4], "stark FFF")
    assert held("rattleshirts_raiders", supply={"stark": 2}).each("supply") == [6, 6, 3]
    assert held("rattleshirts_raiders").each("supply") == [6, 6, 6]


@rules("GOT-8.5", "GOT-8.11")
@pytest.mark.parametrize(("more", "left"), [(" blackfish", 1), ("", 2)])
def test_massing_on_the_milkwater_takes_cards_but_never_a_whole_hand(more, left):
    hands = {"stark": f"roose_bolton greatjon_umber{more}", "lannister": "hound"}
    war = overrun("massing_on_the_milkwater", start=True, hands=hands)
    war.by("baratheon", c.ChooseCard("patchface"))
    assert ([len(hand) for hand in war.each("hand")], war.state.phase) == ([6, 1, left], "planning")


@rules("GOT-8.11")
def test_massing_on_the_milkwater_held_returns_every_discard():
    war = held("massing_on_the_milkwater", hands={"stark": "blackfish", "lannister": "hound"})
    assert [len(hand) for hand in war.each("hand")] == [7, 1, 7]


@rules("GOT-8.5", "GOT-8.12")
def test_a_king_beyond_the_wall_moves_houses_on_the_tracks():
    war = overrun("a_king_beyond_the_wall")
    assert [track[-1] for track in war.state.tracks.values()] == ["stark"] * 3
    war.refuses(c.ChooseTrack("iron_throne"), "GOT-8.12")
    war.by("baratheon", c.ChooseTrack("fiefdoms"))
    war.by("lannister", c.ChooseTrack("kings_court"))
    assert war.state.tracks["fiefdoms"] == ["lannister", "stark", "baratheon"]
    assert war.state.tracks["kings_court"] == ["baratheon", "stark", "lannister"]
    war = held("a_king_beyond_the_wall")
    war.by("stark", c.ChooseTrack("iron_throne"))
    assert war.state.turn_order == ["stark", "baratheon", "lannister"]


@rules("GOT-8.6", "GOT-8.13", "GOT-16.6")
def test_mammoth_riders_destroy_what_they_can():
    war = overrun(
        "mammoth_riders",
        stark="white_harbor F, karhold FF, port_white_harbor S",
        baratheon="dragonstone F garrison:2",
        lannister="lannisport FFF",
    )
    war.by("stark", pick(white_harbor="F", karhold="FF"))
    assert (list(war.state.forces), war.at("lannisport")) == (["lannisport"], "lannister F")
    assert (war.state.tokens, list(war.state.garrisons)) == ({}, ["dragonstone"])


@rules("GOT-8.13")
def test_mammoth_riders_held_return_one_discard():
    war = held("mammoth_riders", hands={"stark": "blackfish"})
    assert war.offers(c.Pass())
    war.by("stark", c.ChooseCard("eddard_stark"))
    assert war.house("stark").hand == ["blackfish", "eddard_stark"]


@rules("GOT-8.14")
def test_the_horde_strikes_one_castle_if_it_can():
    war = overrun("horde_descends", stark="winterfell FFK, karhold FF", lannister="lannisport FF")
    war.refuses(pick(karhold="FF"), "GOT-8.14")
    war.refuses(pick(karhold="F", winterfell="F"), "GOT-8.14")
    war.by("stark", pick(winterfell="FK"))
    assert (war.at("winterfell"), war.at("lannisport")) == ("stark F", "lannister F")
    war = overrun("horde_descends", stark="winterfell F, karhold FF")
    assert war.offers(pick(karhold="F", winterfell="F"))


@rules("GOT-8.14")
def test_the_horde_held_musters_in_one_castle():
    war = held("horde_descends", stark="seagard token")
    war.refuses(muster(winterfell="F", seagard="F"), "GOT-6.1")
    war.by("stark", muster(seagard="K"))
    assert (war.at("seagard"), war.state.phase) == ("stark K", "planning")


@rules("GOT-8.15")
def test_the_skinchanger_scout_takes_power_or_returns_a_bid():
    assert overrun("skinchanger_scout", power={"lannister": 2}).each("power") == [2, 0, 0]
    assert held("skinchanger_scout").each("power") == [4, 5, 5]


@rules("GOT-3.3", "GOT-8.6")
def test_a_home_that_the_wildlings_hand_back_can_win_the_game():
    castles = "white_harbor moat_cailin flints_finger seagard riverrun harrenhal"
    tokens = ",".join(f"{id} token" for id in castles.split())
    war = overrun("mammoth_riders", stark=tokens, lannister="winterfell F")
    assert war.winners == (war.seat("stark"),)
