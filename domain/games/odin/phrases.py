"""The words for a card's triggers, quantities and standing effects."""

from domain.games.odin import vocabulary as v
from domain.games.odin import wording
from domain.games.odin.components import OdinPack
from domain.words import counted, listed

TAGS: dict[v.Tag, str] = {
    "build_house": "building a shed or house",
    "build_ship": "building a ship",
    "livestock_market": "the livestock market",
    "weekly_market": "the weekly market",
    "crafting": "crafting",
    "mountain": "taking from the mountains",
    "upgrade_1": "a single upgrade",
    "hunting_game": "hunting game",
    "laying_a_snare": "laying a snare",
    "whaling": "whaling",
    "raiding": "raiding",
    "pillaging": "pillaging",
    "plundering": "plundering",
    "dice": "any action with a die",
    "overseas_trading": "overseas trade",
    "exploration": "exploring",
    "emigration": "emigrating",
    "draw_occupation": "drawing an occupation",
    "play_occupation": "playing occupations",
    "new_weapon": "drawing the round's new weapon",
}
AREAS: dict[v.Area, str] = {
    "house": "your stone and long houses",
    "exploration": "your exploration boards",
    "home": "your home board",
}
SPACES = {
    "occupied_in_column_2": "an occupied space of column 2",
    "next_to_own_in_column_1": "an empty space of column 1 just above or below one of yours",
}
SOURCES = {
    "this_space": "that space",
    "one_space": "one space",
    "each_column_4_space": "each of your spaces in column 4",
}
KNACKS: dict[v.Knack, str] = {
    "unload_ore": "at any time: you may take ore tokens back from your ships",
    "wood_in_houses": "you may place wood in your stone and long houses as if it were silver",
    "cheap_plunder": "plundering takes only 3 Vikings if you have 3 longships, and 2 if you have 4",
    "explore_anywhere": "the exploration space of column 1 lets you take any face-up board",
    "two_loot": "when raiding or pillaging you may split the result between two pieces of loot",
    "green_loot": (
        "when raiding or pillaging you may take a green good, at 1 less than the sword value of "
        "its blue side"
    ),
    "cheap_best_loot": (
        "when you raid or pillage, the special tiles with the highest sword value on offer need "
        "1 less"
    ),
    "knarr_as_longship": "you may raid, pillage, plunder and explore with knarrs for longships",
    "game_meat_for_pair": (
        "when an action or card gives you 2 stockfish or 2 salt meat, one of them may be game meat"
    ),
    "further_upgrade": "when you may upgrade 3 or 4 goods by one step, one of them may go two",
    "silverware_bonus": "each house whose bonus is exactly one good may give silverware instead",
    "two_peas_lengthwise": "two peas may lie lengthwise at your feasts",
}
_STATS: dict[v.StatName, str] = {
    "round": "the round's number",
    "players": "the number of players",
    "harvest_level": "the harvest's level",
    "income": "your income",
    "special_tiles": "the number of your special tiles",
    "exploration_boards": "the number of your exploration boards",
    "ore_on_ships": "the number of ore tokens on your ships",
    "longships_with_2_ore": "the number of your longships with 2 or more ore",
    "thing_vikings": "the number of Vikings in your Thing Square",
    "vikings_returned": "their number",
    "vikings_crafting": "the number of your Vikings on crafting spaces",
    "vikings_column_2": "the number of your Vikings in column 2",
    "vikings_column_3": "the number of your Vikings in column 3",
    "earlier_column_2_placements": "the number of your earlier placements there this round",
    "later_cards_played": "the number of them played after this card",
    "printed_silver": "its printed reward of silver",
    "rolls_made": "the number of rolls",
    "boats_used": "the number of boats used",
    "price_by_weapons": (
        "a longship's price less 1 for each of your long swords and a half for each bow and "
        "spear (rounded down)"
    ),
}
_AMONG = {
    "own": "you have",
    "spent": "you spent",
    "received": "it gave you",
    "served": "you served",
}
_PHASES = {
    "harvest": "each harvest phase",
    "actions": "each action phase",
    "income": "each income",
    "feast": "each feast",
    "bonus": "each bonus phase",
    "scoring": "scoring",
    None: "each phase",
}


def any_of(pack: OdinPack, items: tuple[str, ...], joint: str = "or") -> str:
    return listed((wording.name(pack, item) for item in items), joint)


def quantity(pack: OdinPack, amount: v.Quantity) -> str:
    if isinstance(amount, v.Tally):
        how = {"sum": "", "kinds": "kinds of ", "sets": "sets of "}[amount.how]
        items = listed(wording.plural(pack, item) for item in amount.items)
        return f"the number of {how}{items} {_AMONG[amount.among]}"
    return _STATS[amount.name] if isinstance(amount, v.Stat) else str(amount)


def times(pack: OdinPack, amount: v.Quantity) -> str:
    if not isinstance(amount, v.Tally):
        return f"times {quantity(pack, amount)}"
    how = {"sum": "", "kinds": "kind of ", "sets": "set of "}[amount.how]
    items = any_of(pack, amount.items, "and" if amount.how == "sets" else "or")
    return f"for each {how}{items} {_AMONG[amount.among]}"


def condition(pack: OdinPack, given: v.Condition) -> str:
    if given.of == v.Stat("harvest_level") and (given.least, given.most) in ((0, 0), (1, None)):
        return "there is a harvest" if given.least else "there is no harvest"
    if given.most is None:
        bounds = f"at least {given.least}"
    elif given.least == given.most:
        bounds = f"exactly {given.most}"
    else:
        bounds = f"{given.least} to {given.most}" if given.least else f"at most {given.most}"
    if not isinstance(given.of, v.Tally) or given.of.how != "sum":
        return f"{quantity(pack, given.of)} is {bounds}"
    word = wording.name if (given.most or given.least) == 1 else wording.plural
    items = listed((word(pack, item) for item in given.of.items), "or")
    in_all = " in all" * (len(given.of.items) > 1 and given.least > 1)
    return f"{_AMONG[given.of.among]} {'no' if given.most == 0 else bounds} {items}{in_all}"


def action(pack: OdinPack, match: v.Match) -> str:
    text = listed((TAGS[tag] for tag in match.tags), "or") if match.tags else "any action"
    if match.outcome:
        text = f"{'succeeding' if match.outcome == 'success' else 'failing'} at {text}"
    if match.on_space or match.column:
        text += " on a space" + (f" of column {match.column}" if match.column else "")
    if match.vikings:
        text += f" with {counted(match.vikings, 'Viking')}"
    if match.ship:
        text += f" with a {wording.name(pack, match.ship)}"
    return text + (f", paying {wording.name(pack, match.pays)}" if match.pays else "")


def trigger(pack: OdinPack, on: v.Trigger, match: v.Match) -> str:
    items = any_of(pack, match.items) if match.items else "piece"
    gained = f"whenever you gain {items}" if match.batch else f"for each {items} you gain"
    return {
        "play": "when played",
        "anytime": "at any time",
        "state": "as soon as",
        "before_action": f"before {action(pack, match)}",
        "after_action": f"after {action(pack, match)}",
        "instead_of": f"instead of {action(pack, match)}",
        "phase_start": f"before {_PHASES[match.phase]}",
        "phase_end": f"after {_PHASES[match.phase]}",
        "feast_served": "when you have served a feast",
        "gained": gained + ", except as a bonus" * match.not_bonus,
        "placed": f"for each {items} you place"
        + (f" on {AREAS[match.area]}" if match.area else ""),
        "mountain_taken": f"for each {items} you take from a mountain strip",
        "mountain_removed": f"for each {items} that the strips lose at the end of a round",
        "vikings_returned": "when Vikings of yours come back early",
        "thing_changed": "whenever Vikings enter or leave your Thing Square",
    }[on]


def modifier(pack: OdinPack, each: v.Modifier) -> str:
    item, items = wording.name(pack, each.item or ""), wording.plural(pack, each.item or "")
    floor = f", if the price is at least {each.min_price}" if each.min_price else ""
    what = {
        "discount": f"pay {each.amount} {item} less{floor}",
        "roll": f"each roll counts {abs(each.amount)} {'more' if each.amount > 0 else 'less'}",
        "spend_value": f"you may spend {items}, and each counts {each.amount}",
        "max_rolls": f"you may roll up to {each.amount} times",
    }[each.kind]
    return f"for {action(pack, each.match)}: {what}"
