"""Bids, and the choices that Westeros and wildling cards leave to a house."""

import math

from domain.chance import Chance
from domain.games.thrones import vocabulary as v
from domain.games.thrones.bot.aims import Aims
from domain.games.thrones.steps import Bidding

_TOKENS = {track: token for token, track in v.TRACK_OF.items()}
_SHARES: dict[v.Track, float] = {"iron_throne": 0.12, "fiefdoms": 0.35, "kings_court": 0.65}
"""Of the power that is left when each track comes up."""


def bid(aims: Aims, step: Bidding, chance: Chance) -> float:
    """A fair share against wildlings. For a track, a little uneven so as not to be read."""
    power, rivals = aims.me.power, [r for r in aims.outlook.rivals if r.id in step.houses]
    hoarding = bool(aims.wish("available_power"))
    if step.prize == "wildlings":
        owned = power + sum(rival.power for rival in rivals)
        if owned < max(1, step.strength):
            return min(2, 1 + min((rival.power for rival in rivals), default=0))
        return min(math.ceil(step.strength * power / owned), math.ceil(power / (2 + hoarding)))
    if aims.token_wish(_TOKENS[step.prize]):
        share = 0.85
    else:
        later = v.TRACKS[v.TRACKS.index(step.prize) + 1 :]
        saving = hoarding or any(aims.token_wish(_TOKENS[track]) for track in later)
        share = _SHARES[step.prize] * (0.4 if saving else 1)
    enough = 1 + max((rival.power for rival in rivals), default=0)
    return min(enough, share * power + (chance.below("bid", 5) - 2) / 4)


def track_worth(aims: Aims, track: v.Track) -> float:
    return _SHARES[track] + aims.token_wish(_TOKENS[track])


def favour(aims: Aims, house: str) -> float:
    """Itself first, then the rivals that are furthest behind."""
    return 100 if house == aims.me.id else -aims.outlook.houses[house].score


def welcome(aims: Aims, effect: v.Effect) -> float:
    """How much more an effect does for this house than for the others."""
    outlook, pack, me = aims.outlook, aims.pack, aims.me

    def ahead(amounts: dict[str, int]) -> float:
        held = [(outlook.areas[id].controller, amount) for id, amount in amounts.items()]
        theirs = sum(amount for house, amount in held if house not in (None, me.id))
        return sum(n for house, n in held if house == me.id) - theirs / len(outlook.rivals)

    match effect:
        case v.Mustering():
            points = pack.constants.muster_points.value
            return 1 + ahead({id: points[c] for id, c in pack.castles.items() if c in effect.at})
        case v.AdjustSupply():
            return sum(area.supply for area in pack.areas if outlook.holds(area.id)) - me.supply
        case v.CollectPower():
            return 0.5 + ahead({area.id: area.power for area in pack.areas})
        case v.BidForTracks():
            richer = me.power - max(rival.power for rival in outlook.rivals)
            return richer / 2 + outlook.view.tracks["kings_court"].index(me.id) - 1
        case v.DestroyUnits():
            return -effect.count
        case v.DropOnBestTrack():
            return -effect.positions / 2
    return 0
