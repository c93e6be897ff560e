"""A sensible player, for any test that needs a run played."""

from game.rules.moves import Pick
from game.rules.shortcuts import lay_out


def next_moves(game):
    """The pick that is due, or else the bets of the ready layout. An empty list means: roll."""
    if game.run.offer:
        held = [charm.suits for charm in game.run.charms if charm.suits]
        fits = [held.count(charm.suits) + (0.5 if charm.suits is None else 0) for charm in game.run.offer]
        return [Pick(fits.index(max(fits)) + 1)]
    layout = game.ready()
    return lay_out(game.table, layout) if layout else []


def play_out(game):
    """Play to the end, and return every step."""
    steps = []
    while not game.table.over:
        steps += [game.play(move) for move in next_moves(game)] or [game.roll()]
    return steps
