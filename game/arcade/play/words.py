"""The arcade's rules in words that need no knowledge of craps."""

from game.arcade.layouts import Style
from game.arcade.run import Run

SCORING = "Every dollar that a roll wins adds to your score."
HEAT = "Heat multiplies your score. It rises if you win when the point is decided, and resets if you lose."
SHORT_HEAT = "Heat multiplies it, and rises with each long round that you win."
_BETS = {
    Style.PASS: "the pass line with odds",
    Style.DONT: "the don't side with odds",
    Style.PLACE: "the numbers",
    Style.COME: "pass and come bets",
    Style.HARD: "the hard ways",
    Style.FIELD: "the field",
    Style.LONG_SHOTS: "long shots",
}


def ready_bets(run: Run) -> str:
    """What the ready bets play, with these charms."""
    return ", and ".join(_BETS[style] for style in reversed(run.styles))
