"""Ways to choose after a throw. None sees the dice to come: play-outs use dice of their own."""

from collections.abc import Callable, Sequence
from random import Random

from game.modes.hustle.engine.conditions import DODGED, SEVEN_OUT
from game.modes.hustle.engine.legality import NUDGES, dice_after
from game.modes.hustle.engine.modifiers import Modifiers
from game.modes.hustle.engine.moves import Keep, Nudge
from game.modes.hustle.engine.run import Run
from game.modes.hustle.engine.table_state import TableState
from game.modes.hustle.engine.throw import LandedDice, land, meaning, nudged, score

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


def by_rule(modifiers: Modifiers, table: TableState, dice: LandedDice) -> tuple[LandedDice, TableState]:
    """The simple rule: make the point whenever you can, and save the pot from a seven-out."""
    chosen, best, total = dice, None, dice[0] + dice[1]
    doomed = meaning(modifiers, table, dice[0], dice[1]) & SEVEN_OUT
    near = doomed or abs(total - table.point) == 1 or modifiers.doubles_make_point or modifiers.wraps
    if table.point and near and not (_makes(modifiers, table, dice) or (doomed and modifiers.seven_out_pays)):
        for die, step in modifiers.turns:
            turned = nudged(modifiers, table, dice, die, step)
            if turned and (turned[2] & DODGED or _makes(modifiers, table, turned)):
                after = score(modifiers, table, turned)
                if best is None or (after.score, after.pot) > (best.score, best.pot):
                    chosen, best = turned, after
    return chosen, best or score(modifiers, table, dice)


def _makes(modifiers: Modifiers, table: TableState, dice: LandedDice) -> bool:
    return dice[0] + dice[1] == table.point or (modifiers.doubles_make_point and dice[0] == dice[1])


def play_outs(modifiers: Modifiers, start: TableState, tried: Sequence[Future]) -> list[TableState]:
    """Play to the table's end by the simple rule, once for each future."""
    endings = []
    for future in tried:
        table = start
        for sides in future:
            if not table.throws or table.score >= table.target:
                break
            table = by_rule(modifiers, table, land(modifiers, table, sides // 6 + 1, sides % 6 + 1))[1]
        endings.append(table)
    return endings


def choices(run: Run) -> dict[Choice, LandedDice]:
    """Each legal choice, and how it leaves the dice."""
    moves: list[Choice] = [Keep(), *NUDGES]
    return {move: dice for move in moves if (dice := dice_after(run, move))}


def _endings(run: Run, rng: Random, count: int) -> dict[Choice, list[TableState]]:
    tried = futures(rng, count, run.table.throws)
    distinct: dict[tuple[int, ...], Choice] = {}
    for move, dice in choices(run).items():
        distinct.setdefault(score(run.modifiers, run.table, dice).values(), move)
    return {move: play_outs(run.modifiers, TableState(*table), tried) for table, move in distinct.items()}


def never(run: Run, rng: Random) -> Choice:
    """Keep every throw."""
    return Keep()


def rule(run: Run, rng: Random) -> Choice:
    """Follow the simple rule."""
    assert run.dice
    chosen = by_rule(run.modifiers, run.table, run.dice)[0]
    return next(move for move, dice in choices(run).items() if dice == chosen)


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
