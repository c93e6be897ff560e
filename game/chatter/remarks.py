"""When the stickman has something to say. The wordings of each key are in `lines`."""

from game.rules.events import Won
from game.rules.moves import Stake
from game.rules.round import Verdict
from game.rules.table import Ending, Step
from game.rules.tally import Tally

_LONG_SHOT = 15
_ENDINGS = {Ending.BUSTED: "busted", Ending.NOT_ENOUGH: "not-enough"}
_ROLLS = {1: "first-roll", 30: "settling-in", 100: "hundred-rolls"}
_MARATHON = 250
_AGAIN, _POINT, _WON = Verdict.AGAIN, Verdict.POINT, Verdict.WON


def choose_chatter(step: Step, tally: Tally) -> list[str]:
    """The keys of the remarks that a move earns, most important first. `tally` has counted the move.

    >>> import random
    >>> from game.rules.game import CrapsGame
    >>> game = CrapsGame("fiver", random.Random(4))
    >>> choose_chatter(game.bet("pass", 7500), game.tally)
    ['going-for-broke']
    """
    before, move, after, _, verdict = step
    house = before.house
    if verdict is None:
        if type(move) is not Stake or not house.own_money:
            return []
        staked, balance = sum(after.bets.values()), after.balance
        if staked * 4 >= balance * 3:
            return ["going-for-broke"] if house.classic or (staked - move.amount) * 4 < balance * 3 else []
        return ["take-a-chance"] if house.classic and staked * 100 < balance * 7 else []
    if after.ending is not None:
        return [_ENDINGS[after.ending]] if after.ending in _ENDINGS else []

    keys = []
    if net := after.balance - before.balance:
        if house.own_money:
            keys = _on_balance(before.balance, after.balance, tally, house.classic)
        if key := _on_streak(tally.streak) or _on_result(step, net):
            keys.append(key)
    elif verdict is _POINT and house.classic and tally.rolls % 4 == 0 and after.point not in (5, 9):
        keys.append("kind-point" if after.point in (6, 8) else "tough-point")
    if after.hand % 10 == 0 and after.hand:
        keys.append("long-hand" if after.hand == 10 else "monster-hand")
    if tally.rolls in _ROLLS or tally.rolls % _MARATHON == 0:
        keys.append(_ROLLS.get(tally.rolls, "marathon"))
    return keys


def _on_balance(old: int, new: int, tally: Tally, classic: bool) -> list[str]:
    """Marks that the balance has crossed. At a Classic table it moves only when a round ends."""
    start = tally.start
    if new > 5 * start and (classic or old <= 5 * start):
        return ["up-big"]
    if new > old:
        if old < 2 * start <= new:
            return ["doubled"]
        if old <= start < new and tally.rolls >= 20 and tally.streak >= 2:
            return ["back-in-front"]
        return ["big-win"] if new * 4 >= old * 5 else []
    if new * 10 <= start < old * 10:
        return ["last-chips"]
    if new * 2 <= start < old * 2:
        return ["halved"]
    return ["big-loss"] if new * 4 <= old * 3 else []


def _on_streak(streak: int) -> str | None:
    if streak % 3:
        return None
    if streak > 0:
        return "three-wins" if streak == 3 else "hot-streak"
    return "three-losses" if streak == -3 else "cold-streak"


def _on_result(step: Step, net: int) -> str | None:
    """What the roll did for this player, whichever side they are on."""
    before, _, _, events, verdict = step
    if net > 0:
        for event in events:
            if type(event) is Won and event.net >= _LONG_SHOT * event.stake:
                return "long-shot"
    if verdict is _AGAIN or verdict is _POINT:
        return None
    right, wrong, coming_out = "pass" in before.bets, "dont-pass" in before.bets, before.point is None
    if verdict is _WON:
        if net > 0:
            return None if not right else "natural" if coming_out else "point-made"
        return "dont-lost" if wrong else None
    if net > 0:
        return "dont-won" if wrong and not coming_out else None
    if coming_out:
        return "crapped-out" if right else None
    return "short-hand" if before.hand == 1 else "sevened-out"
