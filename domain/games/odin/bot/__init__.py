"""The standard bot. It prices what each option yields in points, and knows no card by name.

It cannot loop: every anytime action that it takes fills a cell, a berth or a ship's place for ore.
For that reason it leaves the anytime clauses of cards alone.
"""

from domain.bots import Sight
from domain.chance import Chance
from domain.games.odin.bot.answers import answer
from domain.games.odin.bot.outlook import Outlook
from domain.games.odin.bot.packing import best_plan
from domain.games.odin.bot.turns import take_turn
from domain.games.odin.commands import Place, Ready
from domain.messages import Command


def standard_bot(sight: Sight, chance: Chance) -> Command:
    outlook = Outlook(sight.pack, sight.view(), sight.seat)
    if outlook.me.deciding:
        return answer(sight, outlook, outlook.me.deciding)
    offered = sight.offered(Command)
    if Ready() not in offered:
        return take_turn(outlook, [option.command for option in sight.options if not option.draft])
    plan = best_plan(outlook) if Place() in offered else ()
    return Place(plan) if plan else Ready()
