"""Hints for a newcomer: one idea at a time, each when it first matters."""

from typing import Literal, NamedTuple

from game.modes.hustle.engine.edition import TABLES_A_ROOM, Ideas
from game.modes.hustle.engine.effects import Stat
from game.modes.hustle.engine.moves import Choice
from game.modes.hustle.engine.run import Run
from game.modes.hustle.figures import short
from game.modes.hustle.view.choices import ChoiceView, choices, pockets

Focus = Literal["target", "numbers", "pot", "heat", "dice", "throws", "shop", "wager", "pockets", "doors"]


class Hint(NamedTuple):
    """One hint."""

    id: str
    text: str
    focus: Focus
    """What to point at."""
    move: Choice | None = None
    """The choice that it suggests, if any."""


def hint(run: Run) -> Hint | None:
    """Return what a newcomer should be told now, if anything. It depends only on the run."""
    if run.stage > TABLES_A_ROOM or run.phase not in ("throw", "choose", "shop"):
        return None
    if run.phase == "shop":
        first = run.cleared + run.counts.get(Stat.LIVES_LOST, 0) == 1
        text = "Targets climb fast. Buy a charm: it works on every throw for the rest of the run."
        affordable = any(one and one.ware.kind == "charm" and one.price <= run.cash for one in run.offers)
        return Hint("shop", text, "shop") if first and affordable and not run.build.charms else None
    return _before_throw(run) if run.phase == "throw" else _after_throw(run)


def idea_hint(run: Run, learned: int) -> Hint | None:
    """Return the hint for an idea that a player with this many `Ideas` is meeting for the first time."""
    count, build = run.counts.get, run.build
    if learned < Ideas.WAGER:
        if run.phase == "ride" and not run.cleared:
            text = "The table is yours. Take the purse, or ride for a bigger one: only money is at risk."
            return Hint("wager", text, "wager")
        if run.phase == "ride" and run.cleared == 1 and run.table.throws >= 4:
            return Hint("why-ride", "Money buys charms. With throws to spare, a ride is a good bet.", "wager")
    if learned < Ideas.TRICKS and build.pockets and not count(Stat.TRICKS):
        if run.phase == "shop" and run.cleared == 2 and run.passed and not build.tricks:
            return Hint("tricks", "New in: tricks. Pocket one, and use it once after the dice land.", "shop")
        if any(use.saves for trick in pockets(run) if trick for use in trick.uses):
            return Hint("use-trick", "A trick from your pocket could save this pot.", "pockets")
    if learned < Ideas.DOORS and run.phase == "door" and run.cleared == TABLES_A_ROOM:
        return Hint("doors", "The second door has a harder table, and a prize for clearing it.", "doors")
    return None


def _before_throw(run: Run) -> Hint | None:
    table, count = run.table, run.counts.get
    throws, just_paid = count(Stat.THROWS, 0), bool(run.payouts) and run.payouts[-1].after is table
    if not throws:
        text = f"Score {short(table.target)} within {table.throws} throws to clear the table. Throw the dice!"
        return Hint("goal", text, "target")
    if just_paid and count(Stat.POINTS) == 1 and table.heat > run.payouts[-1].before.heat:
        return Hint("heat", "Each point that you make adds 1 Heat, and Heat multiplies the pot.", "heat")
    if table.point and count(Stat.POINTS_SET) == 1 and table.last_total == table.point:
        text = f"{table.point} is now your point. Throw it again to score the pot."
        return Hint("point", text, "numbers")
    if table.throws == 1 and run.stage == 1:
        return Hint("last", "Your last throw scores the pot, unless a 7 takes it.", "throws")
    return None


def _after_throw(run: Run) -> Hint | None:
    kept, *nudges = choices(run)
    count = run.counts.get
    if not count(Stat.THROWS) and kept.meaning != "natural":
        text = f"Every total adds to the pot. This {kept.total} adds {short(kept.pot)}. Keep it."
        return Hint("pot", text, "pot", kept.move)
    if kept.meaning == "natural" and not count(Stat.NATURALS):
        return Hint(
            "natural", f"A lucky {kept.total}! Right now, 7 or 11 scores at once. Keep it.", "pot", kept.move
        )
    dodge = _best([choice for choice in nudges if choice.dodges])
    if dodge and not count(Stat.DODGES) and not count(Stat.SEVEN_OUTS):
        text = f"A {kept.total} before your point loses the pot: a seven-out. So cheat! {_turn(dodge)}."
        return Hint("dodge", text, "dice", dodge.move)
    if kept.meaning == "makes-point" and not count(Stat.POINTS):
        return Hint("made", f"There is your {kept.total}! Keep it to score the pot.", "pot", kept.move)
    making = _best([choice for choice in nudges if choice.meaning == "makes-point"])
    if making and kept.meaning != "makes-point" and count(Stat.NUDGES, 0) == count(Stat.DODGES, 0) == 0:
        return Hint(
            "nudge",
            f"One pip off your point. So cheat! {_turn(making)}.",
            "dice",
            making.move,
        )
    if kept.meaning == "adds" and run.table.point and count(Stat.POINTS_SET) == 1 and run.table.pot_age == 1:
        text = f"Not your {run.table.point}, but the pot grows. The longer you wait, the more you score."
        return Hint("grow", text, "pot")
    if (
        kept.meaning == "seven-out"
        and kept.throw.after.nudges > run.table.nudges
        and run.table.heat <= 2
        and 4 * kept.lost * run.table.heat < run.table.target
        and count(Stat.DODGES) == 1
        and not count(Stat.SEVEN_OUTS)
    ):
        return Hint("take", "A seven-out hands back one spent nudge. With little to lose, take it.", "dice")
    return None


def _best(options: list[ChoiceView]) -> ChoiceView | None:
    return max(options, key=lambda choice: (choice.score, choice.pot), default=None)


def _turn(choice: ChoiceView) -> str:
    return f"Nudge it to {choice.total}"
