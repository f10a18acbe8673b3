"""Vikings Gone Wild: build a deck and a village, and raid your neighbours for the gods' favour."""

from domain.game import Settings
from domain.games.vikings import checks, commands
from domain.games.vikings.bot import standard_bot
from domain.games.vikings.components import VikingsPack
from domain.games.vikings.events import EVENTS
from domain.games.vikings.faults import pack_faults
from domain.games.vikings.game import Vikings
from domain.games.vikings.reckoning import reckon, story
from domain.games.vikings.routines import FORESIGHT, standing_orders
from domain.games.vikings.state import State
from domain.games.vikings.texts import card_texts
from domain.games.vikings.view import VikingsView
from domain.messages import Command, defined_in
from domain.title import Title, Variant

TITLE = Title(
    id="vikings",
    name="Vikings Gone Wild",
    blurb="Brew beer, build a village and a deck, and raid your neighbours to please the gods.",
    publisher="Lucky Duck Games",
    revision=1,
    variants=(Variant("standard", "Base game", 2, 4),),
    game=Vikings,
    components=VikingsPack,
    settings=Settings,
    state=State,
    view=VikingsView,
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
