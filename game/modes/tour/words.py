"""The Casino Tour's rules, in sentences that need no knowledge of craps."""

from game.modes.tour.layouts import BettingStyle
from game.modes.tour.run import TourRun

SCORING = "Every dollar that a roll wins adds to your score."
HEAT = "Heat multiplies your score. It rises if you win when the point is decided, and resets if you lose."
SHORT_HEAT = "Heat multiplies it, and rises with each long round that you win."
_BETS = {
    BettingStyle.PASS: "the pass line with odds",
    BettingStyle.DONT: "the don't side with odds",
    BettingStyle.PLACE: "the numbers",
    BettingStyle.COME: "pass and come bets",
    BettingStyle.HARD: "the hard ways",
    BettingStyle.FIELD: "the field",
    BettingStyle.LONG_SHOTS: "long shots",
}


def ready_bets(run: TourRun) -> str:
    """Name the bets that the ready layout makes with the run's charms."""
    return ", and ".join(_BETS[style] for style in reversed(run.styles))
