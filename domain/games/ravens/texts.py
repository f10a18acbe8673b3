"""What each card does, in words made from its data."""

from domain.games.ravens.components import RavensPack, Trick
from domain.words import counted


def card_texts(pack: RavensPack) -> dict[str, str]:
    tricks: dict[Trick, str] = {
        "advance": "move one space on",
        "push": "move the other raven one space back",
        "rotate": "turn a land card round",
        "remove": "take a land card out",
        "swap": "exchange two land cards",
        "slide": "slide a land card toward one side",
        "draw": f"draw {counted(pack.numbers.loki_draw, 'card')}",
        "loop": "add a land card as a loop",
    }
    flight = {card.id: f"Fly over a run of {pack.names[card.id]}." for card in pack.flight_cards}
    return flight | {
        card.id: f"Either {tricks[card.tricks[0]]}, or {tricks[card.tricks[1]]}."
        for card in pack.loki_cards
    }
