"""Dealing the charms on offer. They come from the run's public key, and never touch the dice."""

from hashlib import sha256

from game.modes.tour.edition import TourCharm, TourEdition

CHOICES = 3


def deal(edition: TourEdition, key: str) -> tuple[tuple[TourCharm, ...], ...]:
    """The offer before each room, whatever is picked. No charm comes twice, or before its bet is open."""
    deck, offers = list(edition.charms.values()), []
    for number, room in enumerate(edition.rooms, 1):
        deck.sort(key=lambda charm: sha256(f"{key}:{number}:{charm.id}".encode(errors="replace")).digest())
        offer = tuple(charm for charm in deck if charm.needs in room.bets)[:CHOICES]
        deck = [charm for charm in deck if charm not in offer]
        offers.append(offer)
    return tuple(offers)
