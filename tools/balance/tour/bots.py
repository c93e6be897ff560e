"""Bots that play the real `TourGame`, and how each run went."""

import random
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from game.modes.tour.edition import TourCharm
from game.modes.tour.edition_1 import EDITIONS, LATEST
from game.modes.tour.game import TourGame
from game.modes.tour.layouts import BettingStyle, Plan, plan_for
from game.modes.tour.run import LifeLost, PickCharm, TourRun
from game.rules.shortcuts import lay_out
from game.rules.table import Ending

EDITION = EDITIONS[LATEST]
BLANK = TourCharm("blank", "Blank", "Does nothing.")
WITHOUT_CHARMS = EDITION._replace(charms={name: replace(BLANK, id=name) for name in EDITION.charms})

Picks = Literal["none", "random", "fit"]
"""How charms are picked: all are blank, by chance, or as the bot likes them."""


class Bot(NamedTuple):
    """Always bets the same way. Until the come bet opens, a come player takes odds."""

    name: str
    bets: Plan
    likes: str
    """Charm ids, best first."""

    def layout(self, game: TourGame) -> dict[str, int]:
        """The bets to raise before this roll."""
        waiting = self.bets == plan_for(BettingStyle.COME) and "come" not in game.run.place.bets
        return game.afford(plan_for(BettingStyle.PASS) if waiting else self.bets)

    def rank(self, run: TourRun, charm: TourCharm) -> int:
        """How much it wants a charm: the lower, the more."""
        likes = self.likes.split()
        return likes.index(charm.id) if charm.id in likes and charm not in run.charms else len(EDITION.charms)


class Follower(NamedTuple):
    """Bets whatever `ready()` offers, and lets its charms choose its style."""

    name: str
    bots: dict[BettingStyle, Bot]

    def layout(self, game: TourGame) -> dict[str, int]:
        """The bets to raise before this roll."""
        return game.ready()

    def rank(self, run: TourRun, charm: TourCharm) -> int:
        """As the bots of the styles that it would then play rank it. It keeps to a style once begun."""
        begun = any(held.suits is run.styles[-1] for held in run.charms)
        *side, main = run.picked(charm).styles
        styles = (run.styles[-1] if begun else main, *(style for style in side if charm.suits is style))
        return min(self.bots[style].rank(run, charm) for style in styles)


class Result(NamedTuple):
    """How one run went."""

    won: bool
    first_room: bool
    """Cleared without losing a life."""
    rolls: int


def play(bot: Bot | Follower, seed: str, picks: Picks, stake: int, first: TourCharm | None) -> Result:
    """Play one run. `first` is a charm handed over as the first pick."""
    game = TourGame(random.Random(f"dice {seed}"), seed, stake, WITHOUT_CHARMS if picks == "none" else LATEST)
    whim, first_room = random.Random(f"picks {seed}"), True
    if first:
        game.run = game.run.picked(first)
    while not game.table.over:
        if offer := game.run.offer:
            charm = min(offer, key=partial(bot.rank, game.run)) if picks == "fit" else whim.choice(offer)
            game.play(PickCharm(offer.index(charm) + 1))
        if layout := bot.layout(game):
            game.play_all(lay_out(game.table, layout))
        events = game.roll().events
        if game.run.room == 1 and events and isinstance(events[-1], LifeLost):
            first_room = False
    return Result(game.table.ending is Ending.VICTORY, first_room, game.tally.rolls)
