"""What each card, ability, guild function and writ does, in words made from its data."""

from domain.games.feudum import wording
from domain.games.feudum.components import Ability, Charter, FeudumPack, Function, Reward
from domain.words import counted, listed

_GAINS = {
    "shilling": "shilling",
    "random_goods": "random good",
    "marker": "marker",
    "seal": "seal",
    "bead": "bead",
}


def card_texts(pack: FeudumPack) -> dict[str, str]:
    texts = _cards(pack)
    for ability in pack.abilities:
        texts[ability.id] = _ability(pack, ability)
    texts |= {each.id: _function(pack, each) for each in pack.functions}
    return texts | {id: writ_text(pack, id) for id in (*pack.mandate, *pack.charter)}


def writ_text(pack: FeudumPack, id: str) -> str:
    if id in pack.charter:
        return f"Charter: with a seal at the end, {_charter(pack, pack.charter[id])}."
    mandate = pack.mandate[id]
    options = "; or ".join(map(reward_text, mandate.options))
    return f"Mandate{', in your attack' if mandate.weapon else ''}: {options}."


def reward_text(reward: Reward) -> str:
    if reward.gain == "attack":
        gain = f"{reward.amount} attack"
    elif reward.gain == "vessel":
        gain = wording.one(reward.vessel) if reward.vessel else "any vessel"
    else:
        gain = counted(reward.amount, _GAINS[reward.gain])
    stars = f"with {reward.stars} {reward.guild} stars, " if reward.guild else ""
    cost = f"pay {wording.goods(reward.cost)} to " if reward.cost else ""
    return f"{stars}{cost}gain {gain}"


def _charter(pack: FeudumPack, charter: Charter) -> str:
    paying = [(count, vp) for count, vp in enumerate(charter.vp_by_count) if vp]
    counts = listed((str(count) for count, _ in paying), "or")
    what = {
        "barrel_sulfur": f"{counts} sulfur in your wine barrel",
        "monsters_defeated": f"defeating {counts} or more monsters",
        "ruled_locations": f"ruling {counts} of {wording.names(pack, charter.locations)}",
    }
    return f"{listed((str(vp) for _, vp in paying), 'or')} VP for {what[charter.measure]}"


def _repeated(pack: FeudumPack, how: str) -> str:
    return listed((card.name for card in pack.cards if card.repeat == how), "or")


def _cards(pack: FeudumPack) -> dict[str, str]:
    n = pack.numbers
    steps = "; ".join(
        f"{each.source} to {each.target} for"
        f" {wording.goods(each.cost) if each.cost else counted(each.seals, 'seal')}"
        for each in pack.improvements
    )
    return {
        "migrate": f"Pay {wording.goods(n.migrate_cost)} to bring in a pawn where you have a pawn"
        " or a marker, or take a pawn off the map.",
        "move": "Take one step for each of your pieces on the map, then pilfer one resource where"
        " a piece has stopped.",
        "influence": "Add a marker at each location where you have a pawn.",
        "improve": f"Raise a location that you rule: {steps}. Take its region's tile and score it.",
        "explore": f"If you rule an outpost, draw {counted(n.writ_draw, 'writ')}, and one more for"
        " each further outpost and each feudum. Keep one.",
        "harvest": f"Score {n.harvest_vp} VP and put {n.harvest_base} goods on a farm that you"
        f" rule, or up to {n.harvest_cap} with further farms, feudums and beads. You may keep some"
        " as favours.",
        "tax": f"If you rule a town, gain {counted(n.tax_base, 'shilling')}, and one more for each"
        " further town and each feudum.",
        "conquer": f"Attack a pawn or a monster for {n.piece_vp} VP, or a feudum for"
        f" {n.feudum_vp} VP. It does nothing as your last card.",
        "defend": f"Score {n.defend_vp} VP. Played out of turn against an attack, it also adds"
        f" {n.defend_bonus} to your defence.",
        "repeat": f"Do {_repeated(pack, 'free')} again, if you have played it this round.",
        "guild": "Trade with any guild, pull as its journeyman, or push as its master.",
    }


def _ability(pack: FeudumPack, ability: Ability) -> str:
    does = {
        "distant_kin": "enter at any start location",
        "godspeed": "give it one extra step at the end",
        "money_is_influence": "oust a lone ruler where it stands",
        "tend_landscape": f"lay a tile as a landscape where you are serf, for {ability.vp} VP",
        "shovels_and_swords": f"draw {pack.numbers.writ_draw} more writs and keep one",
        "inspect_the_harvest": "pick your favours from the whole yield",
        "reinforcements": "take one of your markers",
        "starve_the_people": "send home an opponent's serf or subject where it stands",
        "royal_immunity": "stop a starving, and protect the marker with a seal",
        "deja_vu": f"repeat {_repeated(pack, 'deja_vu')}",
        "feast": "pay 1 wine to do the push or pull of an opponent whose pawn or feudum you stand"
        f" with, for {ability.vp} VP more",
    }
    price = [wording.goods(ability.cost)] * bool(ability.cost)
    price += [counted(ability.shillings, "shilling")] * bool(ability.shillings)
    lead = "Instead" if ability.mode == "instead" else "Also"
    pawn = f", with {wording.one(ability.character)}" if ability.character else ""
    return f"{lead}{pawn}, {f'pay {listed(price)} to ' if price else ''}{does[ability.id]}."


def _function(pack: FeudumPack, function: Function) -> str:
    count, price = function.count, counted(function.price, "shilling")

    def so_many(noun: str) -> str:
        return ("" if function.exact or count == 1 else "up to ") + counted(count, noun)

    does, measure = {
        "ship_farm": (
            f"Send all the goods of a farm that you rule to the barn. Every {count} earn you a food"
            " or a shilling",
            "",
        ),
        "buy_goods": (f"Buy {so_many('good')} at the market's prices", ""),
        "buy_vessel": (f"Buy a vessel for {price}", ""),
        "buy_own_row": (f"Take all the markers of your knight row for {price}", ""),
        "buy_seals": (f"Buy {so_many('seal')} for {price} each", ""),
        "buy_bead": (f"Draw the rosary's lowest or highest bead for {price}", ""),
        "stock_market": (f"Move {so_many('good')} from the barn to the market", "new lines"),
        "stock_workshop": (f"Move {so_many('good')} from the market to the workshop", "new piles"),
        "invent": (f"Make {so_many('invention')} of the workshop's goods", "inventions"),
        "markers_to_seals": (
            f"Turn {so_many('marker')} of different knight rows into seals on the scrolls",
            "new lines",
        ),
        "seals_to_beads": (f"Turn {so_many('seal')} of the scrolls into beads", "the rosary's sum"),
        "bead_to_chicken": (
            "Draw the rosary's lowest or highest bead onto a chicken",
            "the chickens' sum",
        ),
    }[function.op]
    if function.kind == "trade":
        return f"{does}."
    awards = pack.numbers.push_vp if function.kind == "push" else (pack.numbers.pull_vp,)
    scale = listed(f"{vp} VP at {n}" for n, vp in zip(function.thresholds, awards, strict=False))
    writ = ", with a writ" if function.kind == "pull" else ""
    split = f" Split {wording.CHARITIES[function.splits]}." if function.splits else ""
    return f"{does}. By {measure}: {scale}{writ}.{split}"
