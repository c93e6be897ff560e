"""The steps of a round: judging a roll, checking a wager and adjusting the balance."""

from enum import Enum

from game.rules.dice import Rng, roll_dice, total
from game.rules.money import LIMIT, dollars
from game.rules.refusal import Refusal


class Verdict(Enum):
    """What a roll means for the round."""

    WON = "won"
    LOST = "lost"
    POINT = "point"
    AGAIN = "again"


def judge_come_out(rolled: int, crapless: bool = False) -> Verdict:
    """Judge the total of a round's first roll: WON, LOST, or POINT when it becomes the point.

    >>> [judge_come_out(n).value for n in (7, 12, 4)]
    ['won', 'lost', 'point']
    """
    if rolled == 7 or (rolled == 11 and not crapless):
        return Verdict.WON
    return Verdict.LOST if rolled in (2, 3, 12) and not crapless else Verdict.POINT


def judge_point(rolled: int, point: int) -> Verdict:
    """Judge a total against the point: WON, LOST on a 7, or AGAIN.

    >>> [judge_point(n, 4).value for n in (4, 7, 11)]
    ['won', 'lost', 'again']
    """
    if rolled == point:
        return Verdict.WON
    return Verdict.LOST if rolled == 7 else Verdict.AGAIN


def judge(rolled: int, point: int | None, crapless: bool = False) -> Verdict:
    """Judge a total at any moment of a round."""
    return judge_come_out(rolled, crapless) if point is None else judge_point(rolled, point)


def check_wager(amount: int, available: int, minimum: int = 1, staked: int = 0) -> str | None:
    """Say why `amount` cents cannot be added to the `staked` cents already up, or None if it can.

    >>> check_wager(13000, 12000)
    'You cannot wager $130.00: you have $120.00.'
    """
    cause = wager_problem(amount, available, minimum, staked)
    return cause and str(Refusal(cause[0], f"wager {dollars(amount)}", cause[1]))


def wager_problem(amount: int, available: int, minimum: int, staked: int) -> tuple[str, str] | None:
    """Return the code and the reason for refusing a wager, or None if it is allowed."""
    if amount > available:
        return "short", f"you have {dollars(available)}{' left' if staked else ''}"
    if staked + amount < minimum:
        return "under-minimum", f"the minimum is {dollars(minimum)}"
    if amount <= 0:
        return "amount", "a wager must be above zero"
    if amount > LIMIT:
        return "over-limit", f"the most at one time is {dollars(LIMIT)}"
    return None


def adjust_balance(balance: int, amount: int, won: bool) -> int:
    """Return the balance after winning or losing `amount` cents.

    >>> adjust_balance(10000, 2000, won=False)
    8000
    """
    return balance + amount if won else balance - amount


def play_round(rng: Rng) -> Verdict:
    """Play one whole round and return Verdict.WON or Verdict.LOST."""
    point = total(roll_dice(rng))
    verdict = judge_come_out(point)
    while verdict not in (Verdict.WON, Verdict.LOST):
        verdict = judge_point(total(roll_dice(rng)), point)
    return verdict
