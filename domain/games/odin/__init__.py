"""A Feast for Odin: hunt, farm, craft and explore, and puzzle the goods onto your boards."""

from domain.games.odin import checks, commands
from domain.games.odin.bot import standard_bot
from domain.games.odin.components import OdinPack
from domain.games.odin.events import EVENTS
from domain.games.odin.faults import pack_faults
from domain.games.odin.game import Odin
from domain.games.odin.reckoning import reckon, story
from domain.games.odin.routines import FORESIGHT, standing_orders
from domain.games.odin.state import OdinSettings, State
from domain.games.odin.texts import card_texts
from domain.games.odin.view import OdinView
from domain.messages import Command, defined_in
from domain.title import Title, Variant

TITLE = Title(
    id="odin",
    name="A Feast for Odin",
    blurb="Hunt, farm, craft and explore, then puzzle your goods together into a Viking village.",
    publisher="Feuerland Spiele",
    revision=1,
    variants=(
        Variant("norwegians", "With The Norwegians", 1, 4),
        Variant("base", "Base game", 1, 4),
    ),
    game=Odin,
    components=OdinPack,
    settings=OdinSettings,
    state=State,
    view=OdinView,
    commands=defined_in(Command, commands),
    events=EVENTS,
    standard_bot=standard_bot,
    pack_faults=pack_faults,
    card_texts=card_texts,
    story=story,
    reckon=reckon,
    standing_orders=standing_orders,
    foresight=FORESIGHT,
    broken_invariants=checks.broken_invariants,
    scramble=checks.scramble,
    card_ids=checks.card_ids,
    cards_used=checks.cards_used,
)
