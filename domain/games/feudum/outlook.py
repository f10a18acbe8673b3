"""Builds the view by allow-list."""

from msgspec.structs import replace

from domain.games.feudum import view as v
from domain.games.feudum.aids.cards import card_views
from domain.games.feudum.aids.forecasts import function_views
from domain.games.feudum.aids.stars import standing_of
from domain.games.feudum.ending import charter_worth
from domain.games.feudum.moving import ferries_open
from domain.games.feudum.standing import claims
from domain.games.feudum.state import Realm, Site, advanced
from domain.games.feudum.vocabulary import GUILDS
from domain.memo import kept_while, whole_state
from domain.secrecy import Seat, Viewer, may_see


def view_of(game: Realm, viewer: Viewer) -> v.FeudumView:
    common, functions = _common(game), function_views(game, viewer)
    players = [
        replace(player, secrets=_secrets(game, seat)) if may_see(viewer, seat) else player
        for seat, player in enumerate(common.players)
    ]
    guilds = [replace(guild, functions=functions[guild.id]) for guild in common.guilds]
    return replace(common, players=tuple(players), guilds=tuple(guilds))


@kept_while(whole_state)
def _common(game: Realm) -> v.FeudumView:
    """All but the secrets and the guilds' functions, which depend on the viewer."""
    state, seats = game.state, range(len(game.state.players))
    return v.FeudumView(
        advanced=advanced(game),
        round=state.round,
        epoch=state.epoch,
        first=state.first,
        active=state.active,
        step=state.steps[-1] if state.steps else None,
        players=tuple([_player(game, seat) for seat in seats]),
        sites={id: _site(site) for id, site in state.sites.items()},
        monsters=dict(state.beasts),
        stacks=dict(state.stacks),
        ferries_open=ferries_open(game),
        guilds=_guilds(game),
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


def _player(game: Realm, seat: Seat) -> v.PlayerView:
    player = game.state.players[seat]
    return v.PlayerView(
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
        secrets=None,
    )


def _secrets(game: Realm, seat: Seat) -> v.PlayerSecrets:
    player = game.state.players[seat]
    writs = player.writs + player.drawn
    charters = (each for each in game.pack.charters if each.id in writs)
    return v.PlayerSecrets(
        hand=tuple(player.hand),
        selection=player.selection,
        cards=card_views(game, seat),
        writs=tuple(player.writs),
        drawn=tuple(player.drawn),
        charters=tuple(v.CharterView(n.id, *charter_worth(game, seat, n)) for n in charters),
    )


def _claimed(game: Realm) -> object:
    state = game.state
    held = [(site.ruler, site.kind, site.guild) for site in state.sites.values()]
    return state.ranks, held, [(each.pawns, each.markers > 0) for each in state.players]


@kept_while(_claimed)
def _guilds(game: Realm) -> tuple[v.GuildView, ...]:
    state = game.state
    held = [claims(game, seat) for seat in range(len(state.players))]
    built = [site.guild for site in state.sites.values() if site.guild]
    return tuple(
        v.GuildView(
            id=id,
            members=tuple(state.ranks[id]),
            standings=tuple([standing_of(game, id, seat, n[id]) for seat, n in enumerate(held)]),
            feudums_left=game.pack.numbers.feudums_per_guild - built.count(id),
            functions=(),
        )
        for id in GUILDS
    )
