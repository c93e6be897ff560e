"""Ways to choose after a throw. None sees the dice to come: play-outs use dice of their own."""

from collections.abc import Callable, Sequence
from random import Random

from game.modes.hustle.engine.legality import NUDGES, lie_after
from game.modes.hustle.engine.marks import DODGED
from game.modes.hustle.engine.modifiers import Modifiers
from game.modes.hustle.engine.moves import Keep, Nudge
from game.modes.hustle.engine.run import Run
from game.modes.hustle.engine.throw import LandedDice, TableState, land, nudged, score

Choice = Keep | Nudge
Chooser = Callable[[Run, Random], Choice]
Future = bytes
"""Throws to come, each from 0 to 35."""

_TO_THROWS, _UNFAIR = bytes(byte % 36 for byte in range(256)), bytes(range(252, 256))

PLAY_OUTS = 40
_MARGIN = 0.02
"""What the planner gives for throws and nudges to spare, or for a near miss, beside 1 for clearing."""


def futures(rng: Random, count: int, throws: int) -> list[Future]:
    """Dice for play-outs. Every alternative is tried on the same ones, which takes out most of the luck."""
    dice = b""
    while len(dice) < count * throws:
        dice += rng.randbytes(count * throws).translate(_TO_THROWS, _UNFAIR)
    return [dice[start : start + throws] for start in range(0, count * throws, throws)]


def by_rule(kit: Modifiers, table: TableState, lie: LandedDice) -> tuple[LandedDice, TableState]:
    """The simple rule: make the point whenever you can, and save the pot from a seven-out."""
    chosen, best, total = lie, None, lie[0] + lie[1]
    doomed = kit.deadly[total]
    near = doomed or abs(total - table.point) == 1 or kit.doubles_make or kit.wraps
    if table.point and near and not (_makes(kit, table, lie) or (doomed and kit.seven_pays)):
        for die, step in kit.turns:
            turned = nudged(kit, table, lie, die, step)
            if turned and (turned[2] & DODGED or _makes(kit, table, turned)):
                after = score(kit, table, turned)
                if best is None or (after.score, after.pot) > (best.score, best.pot):
                    chosen, best = turned, after
    return chosen, best or score(kit, table, lie)


def _makes(kit: Modifiers, table: TableState, lie: LandedDice) -> bool:
    return lie[0] + lie[1] == table.point or (kit.doubles_make and lie[0] == lie[1])


def play_outs(kit: Modifiers, start: TableState, tried: Sequence[Future]) -> list[TableState]:
    """Play to the table's end by the simple rule, once for each future."""
    endings = []
    for future in tried:
        table = start
        for sides in future:
            if not table.throws or table.score >= table.target:
                break
            table = by_rule(kit, table, land(kit, table.point, sides // 6 + 1, sides % 6 + 1))[1]
        endings.append(table)
    return endings


def choices(run: Run) -> dict[Choice, LandedDice]:
    """Each legal choice, and how it leaves the dice."""
    moves: list[Choice] = [Keep(), *NUDGES]
    return {move: lie for move in moves if (lie := lie_after(run, move))}


def _endings(run: Run, rng: Random, count: int) -> dict[Choice, list[TableState]]:
    tried = futures(rng, count, run.table.throws)
    distinct: dict[TableState, Choice] = {}
    for move, lie in choices(run).items():
        distinct.setdefault(score(run.kit, run.table, lie), move)
    return {move: play_outs(run.kit, table, tried) for table, move in distinct.items()}


def never(run: Run, rng: Random) -> Choice:
    """Keep every throw."""
    return Keep()


def rule(run: Run, rng: Random) -> Choice:
    """Follow the simple rule."""
    assert run.lie
    chosen = by_rule(run.kit, run.table, run.lie)[0]
    return next(move for move, lie in choices(run).items() if lie == chosen)


def planner(run: Run, rng: Random) -> Choice:
    """Take the choice whose play-outs clear the table most often."""
    endings = _endings(run, rng, PLAY_OUTS)
    return max(endings, key=lambda move: sum(map(_merit, endings[move])))


def _merit(table: TableState) -> float:
    if table.score < table.target:
        return 10 * _MARGIN * table.score / table.target
    return 1 + _MARGIN * min(5, table.nudges + table.throws / 2)


def swing(run: Run, rng: Random, count: int) -> float:
    """The best choice's chance of clearing less the worst's.

    One set of play-outs picks the two, and a second measures them, so that luck does not widen the gap.
    """
    first, second = (
        {move: sum(end.score >= end.target for end in ends) for move, ends in endings.items()}
        for endings in (_endings(run, rng, count), _endings(run, rng, count))
    )
    ranked = sorted(first, key=first.__getitem__)
    return (second[ranked[-1]] - second[ranked[0]]) / count
