"""The `standard` bot."""

from domain.bots import Sight, random_bot
from domain.chance import Chance
from domain.games.ravens.commands import Fly, FlyWithPair
from domain.messages import Command


def standard_bot(sight: Sight, chance: Chance) -> Command:
    for option in sight.options:
        if isinstance(option.command, Fly | FlyWithPair):
            return option.command
    return random_bot(sight, chance)
