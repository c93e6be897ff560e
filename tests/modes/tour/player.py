"""Runs for tests: a sensible player, and a way to set a scene."""

import random

from game.modes.tour.game import TourGame
from game.modes.tour.run import PickCharm
from game.rules.hand import HandState
from game.rules.moves import Roll
from game.rules.shortcuts import lay_out


def new_run(rng, key, stake=1):
    return TourGame(rng, key, stake, edition=1)


def next_moves(game):
    """The pick that is due, or else the bets of the ready layout. An empty list means: roll."""
    if offer := game.run.offer:
        suited = [charm for charm in offer if charm.suits in game.run.styles]
        return [PickCharm(1 + offer.index((suited or offer)[0]))]
    layout = game.ready()
    return lay_out(game.table, layout) if layout else []


def play_out(game):
    """Play to the end, and return every step."""
    steps = []
    while not game.table.over:
        steps += [game.play(move) for move in next_moves(game)] or [game.roll()]
    return steps


def scene(*charms, room=5, bets=None, point=None, **state):
    """A run in a room, holding the charms with these ids, with bets in dollars on the felt."""
    game = new_run(random.Random(1), "scene")
    run = game.run._replace(room=room, offer=())
    for name in charms:
        run = run.picked(run.edition.charms[name])
    game.run = run._replace(**state)
    cents = {name: 100 * stake for name, stake in (bets or {}).items()}
    game.table = run.fresh_table()._replace(bets=cents, shared=HandState(point))
    return game


def throw(game, first, second):
    return game.play(Roll((first, second)))


def events(step, kind):
    return [event for event in step.events if isinstance(event, kind)]
