"""A roll in plain words: what it meant for the round, and a receipt for each bet."""

from enum import Enum
from typing import NamedTuple

from game.rules.bets import ratio
from game.rules.dice import total
from game.rules.events import GivenUp, Lost, Returned, Settled, Traveled, Won
from game.rules.money import dollars
from game.rules.moves import Roll
from game.rules.round import Verdict
from game.rules.table import Step

_RESULTS = {Won: "won", Lost: "lost", Returned: "returned", GivenUp: "given up"}


class ReceiptLine(NamedTuple):
    """One line of a receipt. Amounts are cents."""

    bet: str
    title: str
    stake: int
    price: str
    """Empty unless the bet won."""
    result: str
    net: int
    odds: str = ""
    """The price without its commission."""
    commission: int = 0


class RollMark(Enum):
    """What makes a roll stand out in a history; the value is its name in words."""

    POINT_SET = "point set"
    POINT_MADE = "point made"
    SEVEN_OUT = "seven-out"


def mark_of(step: Step) -> RollMark | None:
    """Return what makes a roll stand out, if anything."""
    if step.verdict is Verdict.POINT:
        return RollMark.POINT_SET
    if step.before.point is None or step.verdict is Verdict.AGAIN:
        return None
    return RollMark.SEVEN_OUT if step.seven_out else RollMark.POINT_MADE


def outcome(step: Step) -> str:
    """Say what a roll meant for the round; nothing for another move. Only Classic tables say "you"."""
    if not isinstance(step.move, Roll):
        return ""
    rolled, point, classic = total(step.move.dice), step.before.point, step.before.house.classic
    if step.verdict is Verdict.POINT:
        return f"The point is {rolled}."
    if step.verdict is Verdict.AGAIN:
        return f"Still {point} to win, 7 to lose." if classic else f"The point is still {point}."
    won = step.verdict is Verdict.WON
    if point and not (won or classic):
        return f"Seven out. The point was {point}."
    if point is None:
        how = f"On the first roll, {rolled} is {'a natural' if won else 'craps'}"
    else:
        how = f"The point, {point}, came before a 7" if won else f"A 7 came before the point, {point}"
    return f"{how}: {'you win' if won else 'you lose'}." if classic else f"{how}."


def receipt(step: Step) -> list[ReceiptLine]:
    """List the bets that a move decided or moved: winners first, then losers, the largest on top."""
    bets, rows = step.before.house.bets, []
    for event in step.events:
        if isinstance(event, Traveled):
            result = f"moves to {bets[event.to].number}"
            rows.append(ReceiptLine(event.bet, bets[event.bet].title, event.stake, "", result, 0))
        elif isinstance(event, Settled):
            row = ReceiptLine(
                event.bet, bets[event.bet].title, event.stake, "", _RESULTS[type(event)], event.net
            )
            if isinstance(event, Won):
                row = row._replace(price=_price(event), odds=ratio(event.price), commission=event.commission)
            rows.append(row)
    return sorted(rows, key=lambda row: (row.result != "won", -abs(row.net)))


def _price(won: Won) -> str:
    return f"{ratio(won.price)} less {dollars(won.commission)}" if won.commission else ratio(won.price)
