"""Playing a table to its end on imagined dice, quickly. No bot ever sees the real dice to come."""

from random import Random
from typing import Final

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine.effects import TableRule
from game.modes.hustle.engine.modifiers import Modifiers
from game.modes.hustle.engine.table_state import TableState
from game.modes.hustle.engine.throw import LandedDice, house_nudge, land, meaning, nudged, score_in_place
from game.modes.hustle.engine.wager import bust_purse, climb, is_top_rung, purse_of, ride

Future = bytes
"""Throws to come, each from 0 to 35."""

_LONGEST_TABLE: Final = 40
_TO_THROWS, _UNFAIR = bytes(byte % 36 for byte in range(256)), bytes(range(252, 256))
_RIDE_AT_THROW: Final = 6


def futures(rng: Random, count: int) -> list[Future]:
    """Draw dice for play-outs. Every alternative is tried on the same ones, which takes out most luck."""
    dice = b""
    while len(dice) < count * _LONGEST_TABLE:
        dice += rng.randbytes(count * _LONGEST_TABLE).translate(_TO_THROWS, _UNFAIR)
    return [
        dice[start : start + _LONGEST_TABLE] for start in range(0, count * _LONGEST_TABLE, _LONGEST_TABLE)
    ]


class Style:
    """How a play-out nudges and rides. It always takes a nudge that reaches the target."""

    def __init__(self, patience: int, dodge_from: int, ride_with: int) -> None:
        self.patience = patience
        """It nudges to make the point only with this many throws in the pot, or with nudges to spare."""
        self.dodge_from = dodge_from
        """It dodges a seven-out only with this many throws in the pot, or with Heat to lose."""
        self.ride_with = ride_with
        """It rides with this many throws left."""


class Playouts:
    """Plays out one table, with its own modifiers."""

    def __init__(self, modifiers: Modifiers, life: float = 0) -> None:
        """`life` is what a life is worth in dollars."""
        self._modifiers, self._life = modifiers, life
        self._table, self._trial = TableState(), TableState()
        self._purses = [purse_of(modifiers, self._table, rung) for rung in range(len(modifiers.purses))]
        bust_hurts = TableRule.BUST_COSTS_LIFE in modifiers.rules
        self._bust = bust_purse(modifiers, self._table) - (life if bust_hurts else 0.0)

    def dollars(self, start: TableState, style: Style, tried: list[Future]) -> float:
        """Return the mean of the dollars that the table ends with, less the worth of any life lost."""
        total = 0.0
        for future in tried:
            total += self._dollars(start, style, future)
        return total / len(tried)

    def take(self, table: TableState) -> float:
        """Return what `dollars` counts for taking the purse now."""
        return float(table.cash + self._purses[table.rung])

    def _dollars(self, start: TableState, style: Style, future: Future) -> float:
        modifiers, table = self._modifiers, self._table
        assign(table, start)
        for sides in future:
            if table.score >= table.target:
                climb(modifiers, table)
                if is_top_rung(modifiers, table) or (table.throws < style.ride_with and not modifiers.rounds):
                    return self.take(table)
                ride(modifiers, table)
            if not table.throws:
                break
            self._throw(table, style, sides)
        if table.rung and not modifiers.rounds:
            return table.cash + self._bust
        near = (table.rung + table.score / table.target) / (modifiers.rounds or 1)
        return table.cash - self._life * (1 - 0.1 * near)

    def scores(self, start: TableState, style: Style, tried: list[Future]) -> tuple[list[int], float]:
        """Return each future's score with no target, riding once in half, and the mean dollars earned."""
        table, scores, cash = self._table, [], 0
        for number, future in enumerate(tried):
            assign(table, start)
            table.target = 10**15
            for sides in future:
                if not table.throws:
                    break
                self._throw(table, style, sides)
                if number % 2 and table.thrown == _RIDE_AT_THROW:
                    ride(self._modifiers, table)
            scores.append(table.score)
            cash += table.cash - start.cash
        return scores, cash / len(tried)

    def _throw(self, table: TableState, style: Style, sides: int) -> None:
        modifiers = self._modifiers
        dice = land(modifiers, table, sides // 6 + 1, sides % 6 + 1)
        if table.house_nudges:
            dice = house_nudge(modifiers, table, dice)
        if table.nudges or modifiers.free_dodge:
            dice = self._choose(table, style, dice)
        score_in_place(modifiers, table, dice, None)

    def _choose(self, table: TableState, style: Style, dice: LandedDice) -> LandedDice:
        modifiers, trial = self._modifiers, self._trial
        met = meaning(modifiers, table, dice[0], dice[1])
        spare = table.throws <= table.nudges
        if met & on.PAYS and not spare:
            return dice
        at_stake = table.pot_age >= style.dodge_from or table.heat > table.start_heat + 1
        dodging = met & on.SEVEN_OUT != 0 and (at_stake or modifiers.free_dodge)
        free = spare or dodging
        ripe = table.point != 0 and (table.pot_age >= style.patience or table.throws <= 2 * table.nudges)
        best, chosen = -1, dice
        for die, step in modifiers.allowed_nudges:
            turned = nudged(modifiers, table, dice, die, step)
            if turned is None or not (free or meaning(modifiers, table, turned[0], turned[1]) & on.PAYS):
                continue
            merit = self._merit(table, turned)
            if merit > best and (free or ripe or trial.score >= trial.target):
                best, chosen = merit, turned
        return dice if best >= 0 and free and self._merit(table, dice) >= best else chosen

    def _merit(self, table: TableState, dice: LandedDice) -> int:
        trial = self._trial
        assign(trial, table)
        score_in_place(self._modifiers, trial, dice, None)
        return trial.score + trial.pot * trial.heat + trial.heat


def assign(to: TableState, of: TableState) -> None:
    """Make one table equal to another. Once compiled, this is many times quicker than `copy`."""
    to.score, to.target, to.pot, to.heat, to.point = of.score, of.target, of.pot, of.heat, of.point
    to.nudges, to.throws, to.pot_age, to.payouts = of.nudges, of.throws, of.pot_age, of.payouts
    to.last_total, to.conditions, to.start_heat = of.last_total, of.conditions, of.start_heat
    to.max_nudges, to.max_throws, to.thrown, to.rung = of.max_nudges, of.max_throws, of.thrown, of.rung
    to.house_nudges, to.second_point, to.spare = of.house_nudges, of.second_point, of.spare
    to.points_made, to.cash, to.points, to.dodges = of.points_made, of.cash, of.points, of.dodges
    to.hard_points, to.worth, to.pay, to.paid_pot = of.hard_points, of.worth, of.pay, of.paid_pot
    to.share, to.purse, to.seven_outs = of.share, of.purse, of.seven_outs
