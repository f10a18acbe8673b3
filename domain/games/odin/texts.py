"""What each occupation and action space does, in words made from its data."""

from collections.abc import Iterable

from domain.games.odin import phrases, wording
from domain.games.odin import vocabulary as v
from domain.games.odin.components import Occupation, OdinPack, Space
from domain.games.odin.holdings import crops
from domain.games.odin.phrases import any_of, condition, quantity
from domain.words import capital, counted, listed


def card_texts(pack: OdinPack) -> dict[str, str]:
    spaces = {space.id: _space(pack, space) for space in pack.spaces}
    return spaces | {card.id: _occupation(pack, card) for card in pack.occupations}


def label_of(pack: OdinPack, ops: v.Ops) -> str:
    return capital(_ops(pack, ops))


def _space(pack: OdinPack, space: Space) -> str:
    if space.imitation:
        return "Copy a space of this column on which another player's Vikings stand."
    return f"{label_of(pack, space.effect)}."


def _occupation(pack: OdinPack, card: Occupation) -> str:
    parts = [
        *(_clause(pack, each) for each in card.clauses),
        *(phrases.modifier(pack, each) for each in card.modifiers),
        *(phrases.KNACKS[each] for each in card.knacks),
    ]
    return " ".join(f"{capital(part)}." for part in parts)


def _clause(pack: OdinPack, clause: v.Clause) -> str:
    when = phrases.trigger(pack, clause.on, clause.match)
    if clause.given:
        joint = " " if clause.on == "state" else ", if "
        when += joint + listed(condition(pack, each) for each in clause.given)
    return f"{when}{', once only' * clause.once}: {'you may ' * clause.may}{_ops(pack, clause.do)}"


def _ops(pack: OdinPack, ops: v.Ops) -> str:
    if ops[1:] and isinstance(ops[0], v.Require):
        return f"{_ops(pack, ops[1:])} {_ops(pack, ops[:1])}"
    text = ""
    for before, op in zip((None, *ops), ops, strict=False):
        text += _joint(before, op) if before else ""
        text += _joined(pack, op) or _of_goods(pack, op) or _of_vikings(pack, op)
    return text or "nothing"


def _joint(before: v.AnyOp, op: v.AnyOp) -> str:
    if _is_price(before):
        return " and " if _is_price(op) else " to "
    if isinstance(before, v.OneOf):
        return ", and either way "
    return ", " if isinstance(before, v.Require | v.Sail) else ", then "


def _is_price(op: v.AnyOp) -> bool:
    return all(isinstance(each, v.Pay | v.OneOf | v.Times | v.Tier) for each in v.walk((op,)))


def _verb(branches: Iterable[v.Ops]) -> str | None:
    """`take` or `pay`, if each branch does only that, and with one kind of item."""
    verbs = set[str | None]()
    for branch in branches:
        match branch:
            case (v.Gain(items=items) | v.Pay(items=items) as op,) if len(items) == 1:
                verbs.add("take" if isinstance(op, v.Gain) else "pay")
            case _:
                return None
    return verbs.pop() if len(verbs) == 1 else None


def _tier(pack: OdinPack, op: v.Tier) -> str:
    rows = sorted(op.rows, key=lambda row: row.least)
    if len(rows) == 1:
        return f"{_ops(pack, rows[0].do)} if {condition(pack, v.Condition(op.of, rows[0].least))}"
    texts = []
    for row, above in zip(rows, (*rows[1:], None), strict=True):
        if above is None:
            span = f"{row.least} or more"
        else:
            span = f"{row.least}" + f" to {above.least - 1}" * (above.least > row.least + 1)
        if row.do:
            texts.append(f"{span}: {_ops(pack, row.do)}")
    return f"go by {quantity(pack, op.of)} ({'; '.join(texts)})"


def _each(pack: OdinPack, branches: Iterable[v.Ops]) -> list[str]:
    return [_ops(pack, branch) for branch in branches]


def _joined(pack: OdinPack, op: v.AnyOp) -> str | None:
    match op:
        case v.OneOf() if verb := _verb(op.branches):
            items = (each.removeprefix(f"{verb} ") for each in _each(pack, op.branches))
            return f"{verb} {listed(items, 'or')}"
        case v.OneOf():
            return "either " + ", or ".join(_each(pack, op.branches))
        case v.Parts():
            optional = (f"you may {each}" for each in _each(pack, op.optional))
            return "; ".join((*_each(pack, op.free), *optional))
        case v.Times(count=v.Stat(), do=(v.Gain(items=items) | v.Pay(items=items),)) if (
            sum(items.values()) == 1
        ):
            what = any_of(pack, tuple(items))
            return f"{_verb([op.do])} {what} equal to {quantity(pack, op.count)}"
        case v.Times(do=(_, _, *_)):
            return f"{phrases.times(pack, op.count)}, {_ops(pack, op.do)}"
        case v.Times():
            return f"{_ops(pack, op.do)} {phrases.times(pack, op.count)}"
        case v.UpTo(count=1):
            return _ops(pack, op.do)
        case v.UpTo(count=int()):
            return f"{_ops(pack, op.do)}, up to {op.count} times"
        case v.UpTo():
            return f"{_ops(pack, op.do)}, up to once {phrases.times(pack, op.count)}"
        case v.Tier():
            return _tier(pack, op)
        case v.Require():
            return f"if {condition(pack, op.condition)}"
        case v.Replaceable():
            return _ops(pack, op.do)
    return None


def _of_goods(pack: OdinPack, op: v.AnyOp) -> str | None:
    match op:
        case v.Gain():
            return f"take {wording.items(pack, op.items)}"
        case v.Pay():
            return f"pay {wording.items(pack, op.items)}"
        case v.PickItems():
            which = "different ones" if op.distinct else "in any mix"
            return f"take {op.count} {which} of {any_of(pack, op.among, 'and')}"
        case v.DrawWeapons():
            return f"draw {counted(op.count, 'weapon')}"
        case v.DrawCards():
            return f"draw {counted(op.count, 'occupation')}"
        case v.PlayCards():
            return f"play {_up_to(op.most, 'occupation')}"
        case v.Mountain(amounts=(amount,)):
            what = f"{amount} {any_of(pack, op.only)}" if op.only else _up_to(amount, "item")
            return f"take {what} from the front of a mountain strip"
        case v.Mountain():
            return f"take up to {listed(map(str, op.amounts))} items from different mountain strips"
        case v.UpgradeGoods():
            return _upgrade(pack, op)
        case v.TradeOverseas():
            return "turn green goods blue, one of each kind at most"
        case v.Forge():
            limit = f" with a sword value of up to {op.max_sword}" if op.max_sword else ""
            return f"forge a piece{limit}"
        case v.BuySpecial():
            return f"buy {_up_to(op.most, 'special tile')}"
        case v.OneMore():
            return f"take one more of a good, not an animal, of which you have exactly {op.held}"
        case v.Impregnate():
            return f"make one of your {wording.plural(pack, op.animal)} pregnant"
        case v.PlaceNow():
            where = listed((phrases.AREAS[each] for each in op.areas), "or")
            item = wording.name(pack, op.item)
            return f"place new {item} straight on {where}, 1 {phrases.times(pack, op.count)}"
        case v.FillSlot():
            return f"store 1 {wording.name(pack, op.item)} in one of your sheds"
        case v.LiftTile():
            tile, refill = wording.name(pack, op.tile), wording.pieces(pack, op.refill)
            return f"take the {tile} off anybody's board, where {refill} take its place"
    return None


def _of_vikings(pack: OdinPack, op: v.AnyOp) -> str:
    match op:
        case v.Sail():
            return f"with {listed((wording.amount(pack, s, op.count) for s in op.any_of), 'or')}"
        case v.Launch():
            return f"take a {wording.name(pack, op.ship)} and arm it with {op.ore} of your ore"
        case v.Hunt():
            boats = f", less the ore on {_up_to(op.max_boats, 'boat')}" if op.max_boats else ""
            return (
                f"roll the {op.die}-sided die{boats}, and pay the result in "
                f"{any_of(pack, op.pay_with)} to take {wording.items(pack, op.success)}"
                f"{_failure(pack, op)}"
            )
        case v.Raid():
            ore = ", add the ore on your longship" if op.ship_ore else ""
            return (
                f"roll the {op.die}-sided die{ore}, add 1 for each {any_of(pack, op.pay_with)} "
                f"spent, and take loot of up to that sword value{_failure(pack, op)}"
            )
        case v.RollBonus():
            return f"add {op.amount} to each of its rolls"
        case v.Explore():
            boards = [board.name for board in pack.boards if board.tier in op.tiers]
            which = "any board" if op.tiers[1:] else listed(boards, "or")
            return f"explore {which} with a {any_of(pack, op.ships)}"
        case v.Emigrate(small=True):
            return "emigrate with a whaling boat"
        case v.Emigrate():
            return "emigrate with a knarr or longship, for the round's number in silver"
        case v.Act(tag="play_occupation"):
            return "play an occupation"
        case v.Act():
            less = f", 1 silver cheaper {phrases.times(pack, op.discount)}" if op.discount else ""
            return f"take the action of {phrases.TAGS[op.tag]} without Vikings{less}"
        case v.UseSpace():
            return f"use {phrases.SPACES[op.which]}, without Vikings"
        case v.ReturnVikings():
            return f"take {counted(op.count, 'Viking')} back from {phrases.SOURCES[op.source]}"
        case v.RunPhase(phase="harvest"):
            return f"hold a harvest of your own: {wording.items(pack, crops(pack, op.level))}"
        case v.RunPhase(phase="bonus"):
            return f"collect the bonuses of {phrases.AREAS[op.area] if op.area else 'your boards'}"
        case v.RunPhase():
            return f"hold an extra {op.phase} phase of your own"
    raise TypeError(f"{type(op).__name__} has no words")


def _up_to(count: int, noun: str) -> str:
    return "up to " * (count > 1) + counted(count, noun)


def _failure(pack: OdinPack, op: v.Hunt | v.Raid) -> str:
    back = f", and {counted(op.vikings_back, 'Viking')} back" if op.vikings_back else ""
    return f". A failure gives {wording.items(pack, op.failure)}{back}"


def _upgrade(pack: OdinPack, op: v.UpgradeGoods) -> str:
    groups = []
    for steps in dict.fromkeys(op.steps):
        count = op.steps.count(steps)
        goods = f"{count} {any_of(pack, op.only)}" if op.only else _up_to(count, "good")
        far = f" by up to {steps} steps" if steps > 1 else ""
        groups.append(goods + " of one kind" * op.same_kind + far)
    if op.direction == "up":
        return f"upgrade {listed(groups)}"
    if op.direction == "flip":
        return f"turn {listed(groups)} over, either way"
    return f"move {listed(groups)} {op.direction.replace('_', ' and ')} in the goods grid"
