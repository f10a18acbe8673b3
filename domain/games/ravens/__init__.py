"""Odin's Ravens, second edition: a race for two along one track, in opposite directions."""

from domain.games.ravens import checks, commands
from domain.games.ravens.bot import standard_bot
from domain.games.ravens.components import RavensPack
from domain.games.ravens.events import EVENTS
from domain.games.ravens.faults import pack_faults
from domain.games.ravens.game import Ravens, RavensSettings, loser_starts
from domain.games.ravens.reckoning import reckon, story
from domain.games.ravens.routines import FORESIGHT, standing_orders
from domain.games.ravens.state import State
from domain.games.ravens.texts import card_texts
from domain.games.ravens.view import RavensView
from domain.messages import Command, defined_in
from domain.title import Title, Variant

TITLE = Title(
    id="ravens",
    name="Odin's Ravens",
    blurb="Race your raven to the end of the world and back, with a little help from Loki.",
    publisher="Osprey Games",
    revision=1,
    variants=(Variant("standard", "Second edition", 2, 2),),
    game=Ravens,
    components=RavensPack,
    settings=RavensSettings,
    state=State,
    view=RavensView,
    commands=defined_in(Command, commands),
    events=EVENTS,
    standard_bot=standard_bot,
    pack_faults=pack_faults,
    card_texts=card_texts,
    story=story,
    reckon=reckon,
    standing_orders=standing_orders,
    foresight=FORESIGHT,
    rematch_settings=loser_starts,
    broken_invariants=checks.broken_invariants,
    scramble=checks.scramble,
    card_ids=checks.card_ids,
    cards_used=checks.cards_used,
)
