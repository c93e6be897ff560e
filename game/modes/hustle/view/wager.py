"""What the wager shows: the ladder of purses, and the two answers."""

from typing import NamedTuple

from game.modes.hustle.engine.effects import TableRule
from game.modes.hustle.engine.run import Run
from game.modes.hustle.engine.wager import bust_purse, purse_of, ride
from game.modes.hustle.figures import counted, short


class RungView(NamedTuple):
    """One rung of the ladder. At the House, a rung is a round and has no purse."""

    purse: int
    target: int
    reached: bool
    current: bool
    """Whether it is the one that the table's target belongs to."""


class WagerView(NamedTuple):
    """The choice at a target that has been reached."""

    purse: int
    next_purse: int
    next_target: int
    can_take: bool
    take_text: str
    ride_text: str
    throws_text: str
    risk_text: str


def rungs(run: Run) -> list[RungView]:
    """List the rungs from the lowest. There are none in edition 1."""
    modifiers, table = run.modifiers, run.table
    reached = table.rung + (table.score >= table.target)
    return [
        RungView(
            purse_of(modifiers, table, rung),
            (table.target << rung) >> table.rung,
            rung < reached,
            rung == table.rung,
        )
        for rung in range(len(modifiers.purses))
    ]


def wager(run: Run) -> WagerView | None:
    """Return the choice between taking the purse and riding, if the run is waiting for it."""
    if run.phase not in ("ride", "round"):
        return None
    modifiers, table, ridden = run.modifiers, run.table, run.table.copy()
    ride(modifiers, ridden)
    need = f"Score {short(ridden.target - ridden.score)} more"
    throws = f"You get {counted(ridden.throws - table.throws, 'extra throw')}: {ridden.throws} in all."
    if run.phase == "round":
        take = f"The House keeps the pot, and all that you scored over {short(table.target)}."
        risk = "Fall short, and you lose a life."
        return WagerView(0, 0, ridden.target, False, take, f"{need}.", throws, risk)
    purse, next_purse = purse_of(modifiers, table, table.rung), purse_of(modifiers, ridden, ridden.rung)
    life = " and lose a life" if TableRule.BUST_COSTS_LIFE in modifiers.rules else ""
    risk = f"Fall short: get only ${bust_purse(modifiers, table)}{life}."
    take = f"Leave for the shop, where you will have ${run.cash + purse}."
    goal = f"{need} for ${next_purse}."
    return WagerView(purse, next_purse, ridden.target, True, take, goal, throws, risk)
