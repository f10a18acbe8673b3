"""Builds the view by allow-list. Its reasons come from the forms that judge the moves."""

from typing import Any

from domain.games.feudum import commands as c
from domain.games.feudum import view as v
from domain.games.feudum.components import (
    CARDS,
    FUNCTIONS,
    GUILDS,
    Ability,
    CardId,
    Character,
    Function,
)
from domain.games.feudum.deals import Terms
from domain.games.feudum.drafts import Action
from domain.games.feudum.ending import charter_worth
from domain.games.feudum.forms import Form
from domain.games.feudum.guilds import UsingGuild
from domain.games.feudum.moving import Journey, ferries_open
from domain.games.feudum.standing import Claim, claims, feudums_left, holder, rank_count
from domain.games.feudum.state import COLOURS, Realm, Site, advanced
from domain.games.feudum.turns import ACTIONS, uses
from domain.games.feudum.wording import RANKS
from domain.refusals import Refused, passes
from domain.secrecy import Seat, Viewer, may_see
from domain.words import counted


def view_of(game: Realm, viewer: Viewer) -> v.FeudumView:
    state, seats = game.state, range(len(game.state.players))
    held = [claims(game, seat) for seat in seats]
    return v.FeudumView(
        advanced=advanced(game),
        round=state.round,
        epoch=state.epoch,
        first=state.first,
        active=state.active,
        step=state.steps[-1] if state.steps else None,
        players=tuple(_player(game, seat, viewer) for seat in seats),
        sites={id: _site(site) for id, site in state.sites.items()},
        monsters=dict(state.beasts),
        stacks=dict(state.stacks),
        ferries_open=ferries_open(game),
        guilds=tuple(_guild(game, id, [each[id] for each in held], viewer) for id in GUILDS),
        barn=dict(state.barn),
        chickens=tuple(state.chickens),
        market=dict(state.market),
        workshop=dict(state.workshop),
        for_sale=tuple(state.for_sale),
        rows=tuple(state.rows),
        scrolls=tuple(sorted(state.scrolls)),
        rosary=tuple(state.rosary),
        charities=dict(state.charities),
        bag=dict(state.bag),
        pile_size=len(state.pile),
        writ_deck_size=len(state.writs),
        spare_markers=tuple(state.spare_markers),
        spare_vessels=tuple(state.spare_vessels),
        spare_targets=state.spare_targets,
    )


def _site(site: Site) -> v.SiteView:
    return v.SiteView(
        kind=site.kind,
        guild=site.guild,
        ruler=site.ruler,
        serf=site.serf,
        subject=site.subject,
        immune=tuple(site.immunity),
        goods=dict(site.goods),
        landscape=site.landscape,
        produce=site.produce,
        vessels=tuple(site.vessels),
    )


def _player(game: Realm, seat: Seat, viewer: Viewer) -> v.PlayerView:
    player = game.state.players[seat]
    return v.PlayerView(
        colour=COLOURS[seat],
        vp=player.vp,
        points=dict(player.points),
        pawns=tuple(player.pawns),
        goods=dict(player.goods),
        barrel=player.barrel,
        new_sulfur=player.new_sulfur,
        shillings=player.shillings,
        markers=player.markers,
        discs=player.discs,
        tiles=tuple(player.tiles),
        vessels=tuple(player.vessels),
        seals=len(player.seals),
        beads=tuple(player.beads),
        reeves=tuple(player.reeves),
        military=player.military,
        voyage=player.voyage,
        monsters_defeated=player.monsters_defeated,
        chosen=bool(player.selection or player.hand),
        hand_size=len(player.hand),
        played=tuple(player.played),
        pouch=player.pouch,
        moves=player.moves,
        guilds_used=tuple(player.guilds_used),
        writ_count=len(player.writs),
        meal=player.meal,
        collecting=player.collecting,
        secrets=_secrets(game, seat) if may_see(viewer, seat) else None,
    )


def _secrets(game: Realm, seat: Seat) -> v.PlayerSecrets:
    player = game.state.players[seat]
    charters = (each for each in game.pack.charters if each.id in player.writs + player.drawn)
    return v.PlayerSecrets(
        hand=tuple(player.hand),
        selection=player.selection,
        cards=tuple(_card(game, seat, card) for card in CARDS),
        writs=tuple(player.writs),
        drawn=tuple(player.drawn),
        charters=tuple(v.CharterView(n.id, *charter_worth(game, seat, n)) for n in charters),
    )


def _card(game: Realm, seat: Seat, card: CardId) -> v.CardView:
    played = [n for n in game.state.players[seat].played if game.pack.card[n].repeat != "never"]
    idle = Refused("FEU-13.1", "You have played no card this round that can be repeated.")
    barred = _obstacle(game, seat, uses(card, played), idle)
    ability = next(each for each in game.pack.abilities if each.card == card)
    try:
        Form[Any](game, seat).affordable(ability.id)
    except Refused as refusal:
        return v.CardView(card, _reason(barred), _reason(refusal))
    nowhere = Refused(ability.rule, f"There is nothing to use {ability.name} on.")
    probes = _probes(game, seat, ability, played)
    ability_barred = barred if probes is None else _obstacle(game, seat, probes, nowhere)
    return v.CardView(card, _reason(barred), _reason(ability_barred))


def _probes(game: Realm, seat: Seat, ability: Ability, played: list[CardId]) -> list[Action] | None:
    """Drafts that use a card's special ability. `None` if it goes with any use of the card."""
    pawns = game.state.players[seat].on_map().items()
    able = {number: pawn.location for number, pawn in pawns if pawn.character == ability.character}
    match ability.card:
        case "migrate":
            return [c.Migrate()]
        case "move":
            return [c.Move(godspeed=each) for each in Journey(game, seat).strides(able)]
        case "influence":
            return [c.Influence((id,), id) for id in able.values()]
        case "improve":
            return [c.Tend()]
        case "tax":
            return [c.Tax(reinforce=True)]
        case "conquer":
            return [c.Starve()]
        case "repeat":
            return uses("repeat", [n for n in played if game.pack.card[n].repeat == "deja_vu"])
        case "guild":
            offices = ((id, kind, holder(game, id, kind)) for id in GUILDS for kind in FUNCTIONS)
            return [c.Guild(id, kind, True) for id, kind, n in offices if n not in (None, seat)]
    return None


def _obstacle(game: Realm, seat: Seat, drafts: list[Action], none: Refused) -> Refused | None:
    """Why none of these leads to a legal move."""
    first = None
    for draft in drafts:
        if not (found := ACTIONS[type(draft)](game, seat, supposed=True).obstacle(draft)):
            return None
        first = first or found
    return first or none


def _guild(game: Realm, id: Character, held: list[Claim], viewer: Viewer) -> v.GuildView:
    return v.GuildView(
        id=id,
        members=tuple(game.state.ranks[id]),
        standings=tuple(_standing(game, id, seat, claim) for seat, claim in enumerate(held)),
        feudums_left=feudums_left(game, id),
        functions=tuple(_function(game, game.pack.function[id, n], viewer) for n in FUNCTIONS),
    )


def _standing(game: Realm, guild: Character, seat: Seat, claim: Claim) -> v.Standing:
    numbers, members = game.pack.numbers, game.state.ranks[guild]
    sources = (
        (claim.pawns, f"{guild} pawn", numbers.pawn_stars),
        (claim.feudums, f"{guild} feudum", numbers.feudum_stars),
        (claim.related, game.pack.guild[guild].related, numbers.location_stars),
    )
    idle = "" if claim.stars else f", not counted without a pawn or a feudum of the {guild} guild"
    terms = tuple(
        v.Term(counted(count, what) + idle, count * stars if claim.stars else 0, "FEU-14.1")
        for count, what, stars in sources
        if count
    )
    if seat in members:
        return v.Standing(RANKS[members.index(seat)], claim.stars, terms, None)
    if not game.state.players[seat].markers:
        why = v.Reason("A rank takes a marker from the supply, and there is none.", "FEU-14.4")
    elif len(members) == rank_count(game):
        why = v.Reason("A rank is taken over only with more stars than its holder's.", "FEU-14.3")
    else:
        why = v.Reason("Ranks are settled when the action under way is done.", "FEU-14.5")
    return v.Standing(None, claim.stars, terms, why if claim.stars else None)


def _function(game: Realm, function: Function, viewer: Viewer) -> v.FunctionView:
    """One who only watches is shown it for its holder, or for the player whose turn it is."""
    state, owner = game.state, holder(game, function.guild, function.kind)
    seated = (each for each in (viewer, owner, state.active) if isinstance(each, int))
    form = UsingGuild(game, next(seated, state.first), supposed=True)
    blank = c.Guild(function.guild, function.kind)
    try:
        example, terms = _best_example(form, function, blank)
    except Refused as refusal:
        return v.FunctionView(
            function.id, function.kind, owner, False, _reason(refusal), None, None, 0, 0
        )
    feast = form.seat == viewer and passes(form.host, function)
    barred = form.obstacle(blank.but(feast=feast)) if form.seat == viewer else None
    return v.FunctionView(
        id=function.id,
        kind=function.kind,
        holder=owner,
        feast=feast and not barred,
        barred=_reason(barred),
        effect=form.effect(function, terms),
        example=example,
        least=form.points(function, terms.reach[0]),
        most=form.points(function, terms.reach[1]),
    )


def _best_example(form: UsingGuild, function: Function, blank: c.Guild) -> tuple[c.Guild, Terms]:
    """The one that reaches furthest, and then the cheapest. Refuses if there is none."""
    deal, found, refusals = form.deal(function), [], []
    for example in deal.examples(blank):
        try:
            if not (terms := deal.read(example)).missing:
                found.append((example, terms))
        except Refused as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    return max(found, key=lambda each: (each[1].reach, -each[1].price))


def _reason(refusal: Refused | None) -> v.Reason | None:
    return v.Reason(refusal.reason, refusal.rule) if refusal else None
