"""The standard bot. It rates the options that it is offered, so it can only send one of them.

It keeps nothing between moves, and knows no area, card or objective by name.
"""

from domain.bots import Sight, random_bot
from domain.chance import Chance
from domain.games.thrones import steps
from domain.games.thrones.bot.aims import Aims
from domain.games.thrones.bot.outlook import Outlook
from domain.games.thrones.bot.ratings import rating
from domain.games.thrones.view import ThronesView
from domain.messages import Command


def standard_bot(sight: Sight, chance: Chance) -> Command:
    view: ThronesView = sight.view()
    if isinstance(view.step, steps.Seating):
        return random_bot(sight, chance)
    rate, options = rating(Aims(Outlook(sight.pack, view, sight.seat)), chance), sight.options
    while (best := max(options, key=lambda each: (rate(each.command), not each.draft))).draft:
        options = sight.narrow(best.command)
    return best.command
