"""A visit is one game of a system, from sitting down to leaving. These are its settings and result."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.rules.house import House, house_for
from game.rules.money import dollars, plain
from game.rules.refusal import Refused
from game.rules.table import Table, sit_down
from game.systems import model

USUAL_ROLLS = 200
MOST_ROLLS = 100_000
MOST_SHOOTERS = 10_000
ROLLS_AN_HOUR = 100
ROLLS_A_SHOOTER = 1671 / 196


@dataclass(frozen=True)
class Visit:
    """The table, the money in cents, and when to leave. Raises Refused if a setting is impossible."""

    table: str = "casino"
    bankroll: int | None = None
    options: tuple[tuple[str, str], ...] = ()
    unit: int | None = None
    """The betting unit, in place of the system's own."""
    rolls: int = USUAL_ROLLS
    shooters: int | None = None
    """If given, the length of the visit instead of the rolls."""
    win_goal: int | None = None
    loss_limit: int | None = None

    def __post_init__(self) -> None:
        self.sit_down()
        for what, count, most in (
            ("rolls", self.rolls, MOST_ROLLS),
            ("shooters", self.shooters, MOST_SHOOTERS),
        ):
            if count is not None and not 1 <= count <= most:
                raise Refused(f"A visit cannot last {count:,} {what}: use 1 to {most:,}.")
        for what, cents in ("unit", self.unit), ("win goal", self.win_goal), ("loss limit", self.loss_limit):
            if cents is not None and cents <= 0:
                raise Refused(f"The {what} cannot be {dollars(cents)}: it must be above zero.")

    def house(self) -> House:
        """The table's rules."""
        return house_for(self.table, dict(self.options))

    def sit_down(self) -> Table:
        """The table before the first bet."""
        return sit_down(self.house(), self.bankroll)

    @property
    def usual_rolls(self) -> int:
        """About how many rolls the visit lasts."""
        return round(self.shooters * ROLLS_A_SHOOTER) if self.shooters else self.rolls

    def is_over(self, rolls: int, shooters: int) -> bool:
        """Whether the time is up after that many rolls and seven-outs."""
        return shooters >= self.shooters if self.shooters else rolls >= self.rolls

    def stops_at(self, profit: int) -> bool:
        """Whether this profit has reached the win goal or the loss limit."""
        return bool(
            (self.win_goal and profit >= self.win_goal) or (self.loss_limit and -profit >= self.loss_limit)
        )

    def with_stops(self, system: model.System) -> model.System:
        """Return the system with rules for the win goal and the loss limit put first, numbered 0."""
        stops = [(">=", self.win_goal), ("<=", self.loss_limit and -self.loss_limit)]
        lines = [
            model.Rule(
                0,
                f"when profit {sign} {'-' if cents < 0 else ''}{plain(abs(cents))}: leave",
                (model.Condition(model.Comparison("profit", sign, model.Number(cents))),),
                (model.LeaveAction(),),
            )
            for sign, cents in stops
            if cents
        ]
        return replace(system, rules=(*lines, *system.rules))


class VisitResult(NamedTuple):
    """The result of one visit. Amounts are cents."""

    result: int
    rolls: int
    broke: bool
    expected_loss: int
    """The expected loss of the bets that were made, in thousandths of a cent."""
    matched: int
    """A bit for each line whose conditions held at some time."""
    acted: int
    """A bit for each line that changed something."""
    path: list[int]
    """The profit after each of the rolls that the chart shows."""
    capped: int = 0
    """A bit for each line whose arithmetic divided by zero or reached a limit."""
