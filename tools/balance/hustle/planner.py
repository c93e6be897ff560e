"""A bot that plays the rest of the table out after each possible move, and takes the best."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.modes.hustle.engine.apply import as_thrown
from game.modes.hustle.engine.moves import HustleMove, OpenDoor, Ride, Take, UseTrick
from game.modes.hustle.engine.run import Run, hard_door, upcoming
from game.modes.hustle.engine.throw import house_nudge, score
from game.modes.hustle.engine.tricks import check_trick, trick_moves, use_trick
from game.modes.hustle.engine.wager import ride
from game.rules.dice import FACES
from tools.balance.hustle.playouts import Future, Playouts, Style, futures
from tools.balance.hustle.rules import results

PLAY_OUTS = 120
_NUDGING = ((0, 0), (2, 2), (4, 0), (9, 2))
_RIDING = (1, 3, 5, 8)
_LIFE, _LAST_LIFE, _PRIZE = 20, 60, 7
"""What the planner takes a life, its last life and a door's prize to be worth, in dollars."""
_CLEAR_LEADS = (2.5, 1.2, 0.7, 0.4, 0)
"""After each batch of play-outs, a move that is this many dollars behind is dropped."""


class Planner:
    """Plays for the most dollars. At each table it first finds the style that suits its build."""

    name = "the planner"

    def __init__(self) -> None:
        self._modifiers: object = None
        self._style = Style(0, 0, 0)

    def __call__(self, run: Run, rng: Random) -> HustleMove:
        tried = futures(rng, PLAY_OUTS)
        if run.phase == "door":
            plain, hard = (_best_style(upcoming(run, door), tried)[0] for door in (None, hard_door(run)))
            return OpenDoor(2 if hard + _PRIZE > plain else 1)
        if run.phase == "round":
            return Ride()
        playouts = _playouts(run)
        if run.phase == "ride":
            ridden = run.table.copy()
            ride(run.modifiers, ridden)
            riding = max(playouts.dollars(ridden, Style(*how, 4), tried) for how in _NUDGING[::2])
            return Ride() if riding > playouts.take(run.table) else Take()
        if self._modifiers is not run.modifiers:
            self._modifiers, self._style = run.modifiers, _best_style(run, futures(rng, PLAY_OUTS))[1]
        return self._choose(run, playouts, tried)

    def _choose(self, run: Run, playouts: Playouts, tried: list[Future]) -> HustleMove:
        """Play every move out on a growing share of the futures, dropping those that fall well behind."""
        raters, seen = dict[HustleMove, Callable[[list[Future]], float]](), set()
        for move, after in results(run).items():
            key = after.score, after.pot, after.heat, after.point, after.nudges, after.last_total, after.spare
            if key not in seen:
                seen.add(key)
                raters[move] = partial(playouts.dollars, after, self._style)
        totals = dict.fromkeys(raters, 0.0)
        for use in trick_moves(run):
            if not check_trick(run, use):
                raters[use] = partial(self._after_trick, use_trick(run, use), playouts)
                totals[use] = 0
        costs = {move: _cost(run, move) for move in raters}
        for done, lead in enumerate(_CLEAR_LEADS, 1):
            batch = tried[done - 1 :: len(_CLEAR_LEADS)]
            totals = {move: total + raters[move](batch) - costs[move] for move, total in totals.items()}
            floor = max(totals.values()) - lead * done
            totals = {move: total for move, total in totals.items() if total >= floor}
            if len(totals) == 1:
                break
        return next(iter(totals))

    def _after_trick(self, run: Run, playouts: Playouts, tried: list[Future]) -> float:
        """Rate the run after a trick, as if the dice were then kept."""
        modifiers, table = run.modifiers, run.table
        if run.phase == "choose" and run.dice:
            return playouts.dollars(score(modifiers, table, run.dice), self._style, tried)
        if not run.held_die:
            return playouts.dollars(table, self._style, tried)
        landings = (house_nudge(modifiers, table, as_thrown(run, (side, side))[1]) for side in FACES)
        afters = (score(modifiers, table, dice) for dice in landings)
        return sum(playouts.dollars(after, self._style, tried[n::6]) for n, after in enumerate(afters)) / 6


def _cost(run: Run, move: HustleMove) -> int:
    """Return what it would cost to replace a trick, and a dollar for the trouble."""
    return run.build.tricks[move.pocket - 1].price + 1 if isinstance(move, UseTrick) else 0


def _playouts(run: Run) -> Playouts:
    return Playouts(run.modifiers, _LAST_LIFE if run.lives == 1 or run.modifiers.rounds else _LIFE)


def _best_style(run: Run, tried: list[Future]) -> tuple[float, Style]:
    playouts = _playouts(run)

    def rated(style: Style) -> tuple[float, Style]:
        return playouts.dollars(run.table, style, tried), style

    _, best = max((rated(Style(*how, 4)) for how in _NUDGING), key=lambda pair: pair[0])
    riders = (rated(Style(best.patience, best.dodge_from, throws)) for throws in _RIDING)
    return max(riders, key=lambda pair: pair[0])
