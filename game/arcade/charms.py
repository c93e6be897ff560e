"""The shape of a charm, and what it may know about a roll. The charms themselves are rows of an edition."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from game.arcade.layouts import Style
from game.rules.bets import Kind
from game.rules.dice import Dice
from game.rules.events import Won
from game.rules.money import DOLLAR
from game.rules.table import Step


class SettledRoll(NamedTuple):
    """A roll that the engine has settled, as charms see it."""

    step: Step
    dice: Dice
    base: int
    """The net win in whole dollars; 0 if there was none."""
    heat: Fraction
    """The Heat before the roll."""
    best: int = 0
    """The biggest bonus that an ordinary charm gave; known only to a charm that `copies_best`."""

    @property
    def pair(self) -> bool:
        """Whether both dice show the same face."""
        return self.dice[0] == self.dice[1]

    def won(self, *kinds: Kind, on: Container[int | None] | None = None) -> int:
        """The whole dollars won by bets of these kinds, on any number or only `on` these."""
        rows, cents = self.step.before.house.bets, 0
        for event in self.step.events:
            if isinstance(event, Won) and (bet := rows[event.bet]).kind in kinds:
                cents += event.net if on is None or bet.number in on else 0
        return cents // DOLLAR

    def covered(self, *kinds: Kind) -> int:
        """How many different numbers had a bet of these kinds on them."""
        table = self.step.before
        bets = (table.house.bets[name] for name in table.bets)
        return len({bet.number for bet in bets if bet.number and bet.kind in kinds})


@dataclass(frozen=True)
class Charm:
    """One charm. It changes the score or the run's limits, never the dice or what the chips are paid."""

    id: str
    name: str
    text: str
    suits: Style | None = None
    """The ready layout that it votes for."""
    needs: str = "pass"
    """It is offered only once the rooms have opened this bet."""
    bonus: Callable[[SettledRoll], int] | None = None
    """Points added to a roll that scores, before Heat."""
    copies_best: bool = False
    """Its bonus is worked out after the others, and sees the best of them."""
    heat_gain: Callable[[SettledRoll], Fraction | int] | None = None
    """Heat added after any roll."""
    heat_kept: Callable[[SettledRoll], Fraction | int] | None = None
    """The share of the Heat that outlasts a lost point."""
    roll_refund: Callable[[SettledRoll], int] | None = None
    """Rolls given back after any roll."""
    rolls: int = 0
    cap: int = 0
    lives: int = 0
    min_heat: Fraction | int = 0
    max_heat: int = 0
    """These five are added to the run's own."""
