"""For each objective: a house, its points, a position that meets it and one that just fails.

A position is what `War` takes for the bare board of A Feast for Crows.
"""


def _tokens(**houses):
    return {h: ",".join(f"{id} token" for id in areas.split()) for h, areas in houses.items()}


def _holding(house, points, areas):
    """It fails without the last area."""
    *others, _ = areas.split()
    unmet = _tokens(**{house: " ".join(others)}) if others else {}
    return house, points, _tokens(**{house: areas}), unmet


def _most(house, points, own, rival):
    """It fails when Baratheon draws level."""
    return house, points, {house: own}, {house: own, "baratheon": rival}


def _first(house, points, track):
    return house, points, {"first": {track: house}}, {"first": {track: "baratheon"}}


_NORTH = "white_harbor moat_cailin seagard riverrun"
TRIALS = {
    "a_firm_grip": _holding("stark", 3, "crackclaw_point kingswood"),
    "a_mountainous_task": _holding("lannister", 4, "eyrie"),
    "a_riper_fruit": _holding("baratheon", 2, "winterfell"),
    "a_stalwart_position": _most("arryn", 3, "seagard F, riverrun token", "kings_landing F"),
    "ample_harvest": ("arryn", 2, {"supply": {"arryn": 5}}, {"supply": {"arryn": 4}}),
    "arbor_gold": _holding("arryn", 4, "arbor"),
    "backdoor_politics": (
        "stark",
        2,
        {"points": {"arryn": 1, "baratheon": 1, "lannister": 1}},
        {"points": {"arryn": 1, "baratheon": 1}},
    ),
    "blade": _first("lannister", 1, "fiefdoms"),
    "cavalry_charge": (
        "stark",
        1,
        {"stark": "winterfell KKK, karhold KK"},
        {"stark": "winterfell KKK, karhold FK"},
    ),
    "crossing_guard": _holding("arryn", 1, "seagard twins"),
    "extend_your_reach": _most("arryn", 2, "narrow_sea S", "blackwater_bay S"),
    "final_hour": (
        "stark",
        1,
        {"hands": {"stark": "blackfish"}},
        {"hands": {"stark": "blackfish robb_stark"}},
    ),
    "friendly_confines": _most("stark", 1, "harrenhal F, reach F", "storms_end F, moat_cailin F"),
    "hold_court": _holding("stark", 4, "kings_landing"),
    "home_invasion": ("stark", 1, {"stark": "eyrie F"}, {"stark": "kings_landing F, winterfell F"}),
    "land_grab": _most("stark", 1, "karhold token", "kingswood F"),
    "mercantile_ventures": _most("stark", 1, "white_harbor token", "storms_end F"),
    "naval_superiority": _most("stark", 1, "port_winterfell SS", "narrow_sea S, sunset_sea S"),
    "nothing_but_ghosts": (
        "stark",
        1,
        {"stark": "harrenhal K, blackwater token", "lannister": "riverrun F"},
        {"stark": "harrenhal K, riverrun F"},
    ),
    "peoples_chosen": _holding("stark", 1, "karhold twins kings_landing"),
    "protect_the_neck": _holding("baratheon", 4, "seagard greywater_watch flints_finger"),
    "pull_the_weeds": _holding("arryn", 2, "searoad_marches blackwater reach"),
    "raven": _first("stark", 1, "kings_court"),
    "spreading_the_wealth": _most("arryn", 1, "twins token", "reach token"),
    "stop_the_storm": _holding("stark", 3, "storms_end"),
    "support_the_crown": (
        "stark",
        2,
        {"stark": "crackclaw_point FFK", "lannister": "kings_landing F"},
        {"stark": "crackclaw_point FFFK"},
    ),
    "take_the_black": _holding("lannister", 2, "castle_black"),
    "throne": _first("arryn", 1, "iron_throne"),
    "special_arryn": (
        "arryn",
        1,
        {"power": {"arryn": 6}},
        {"power": {"arryn": 9}, "stark": "eyrie F"},
    ),
    "special_baratheon": _holding("baratheon", 1, "kings_landing"),
    "special_lannister": (
        "lannister",
        1,
        _tokens(lannister="kings_landing"),
        _tokens(lannister="kings_landing", stark="lannisport"),
    ),
    "special_stark": (
        "stark",
        1,
        _tokens(stark=_NORTH),
        _tokens(stark=f"{_NORTH} harrenhal", arryn="winterfell"),
    ),
}
