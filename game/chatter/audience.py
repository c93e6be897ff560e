"""How the people round a Classic table take a roll."""

from collections.abc import Reversible
from itertools import takewhile

from game.chatter.banter import Mood
from game.rules.dice import total
from game.rules.moves import Roll
from game.rules.round import Verdict
from game.rules.table import Step

_ROLLS_AN_ONLOOKER = 4


def onlookers(rolls: Reversible[Step]) -> int:
    """How many people a hand has drawn: one for each round won in it, and one for every four rolls."""
    hand = list(takewhile(lambda step: not step.seven_out, reversed(rolls)))
    return sum(step.verdict is Verdict.WON for step in hand) + len(hand) // _ROLLS_AN_ONLOOKER


def feeling(step: Step) -> Mood:
    """They are on the player's side. With the point on, a six or an eight that misses is a dodged seven."""
    if step.net:
        return Mood.PLEASED if step.net > 0 else Mood.DISMAYED
    close = isinstance(step.move, Roll) and total(step.move.dice) in (6, 8)
    return Mood.SLY if close and step.verdict is Verdict.AGAIN else Mood.IDLE


def feeling_for_wager(remark_key: str | None) -> Mood:
    """Going for broke earns a wink."""
    return Mood.SLY if remark_key == "going-for-broke" else Mood.IDLE
