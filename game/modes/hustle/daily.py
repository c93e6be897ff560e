"""The daily run: its results by date, the streak, and the line to paste to friends."""

from datetime import date, timedelta
from typing import NamedTuple

from game.modes.hustle.engine.pieces import Shooter
from game.modes.hustle.engine.run import PlayedTable, Run
from game.modes.hustle.figures import counted, short
from game.modes.hustle.options import daily_setup
from game.modes.hustle.progress import Earned

_RECENT = 7
_FIRST_PURSE = 2
"""A table's mark is 0 for a loss, 1 for a ride that fell short, and from this up for the purse taken."""


class DailyResult(NamedTuple):
    """How the first try at one day's run went."""

    day: date
    cleared: int
    score: int
    won: bool
    text: str
    share_line: str


class DailyView(NamedTuple):
    """What the menu shows of the daily run."""

    day: date
    shooter: Shooter
    tried: bool
    streak: int
    result: DailyResult | None
    recent: list[DailyResult]
    """The latest results, newest first."""
    text: str


def is_first_try(earned: Earned, day: str, today: date) -> bool:
    """Whether a daily run that starts now counts: it is today's, and its dice have not been seen."""
    return day == today.isoformat() and f"tried:{day}" not in earned


def earned_by_daily(run: Run, first_try: bool) -> dict[str, int]:
    """Return what a daily run adds to the player's progress. Each number only rises as the run goes on."""
    if not (day := run.setup.day):
        return {}
    if not first_try:
        return {f"tried:{day}": 1}
    # The leading 1 keeps a lost first table, and makes each longer list of marks a higher number.
    marks = int("1" + "".join(str(_mark(played)) for played in run.history))
    return {f"tried:{day}": 1, f"daily:{day}": marks, f"daily-score:{day}": run.total}


def daily_view(earned: Earned, today: date) -> DailyView:
    """Return today's daily run, with the player's results."""
    days = sorted(date.fromisoformat(name[6:]) for name in earned if name.startswith("daily:"))
    recent = [_stored_result(earned, day) for day in reversed(days[-_RECENT:])]
    result = _stored_result(earned, today) if today in days else None
    last, streak = today if result else today - timedelta(1), 0
    while last - timedelta(streak) in days:
        streak += 1
    tried, shooter = f"tried:{today}" in earned, daily_setup(today).shooter
    state = f"First try: {result.text}" if result else "Another try will not count." if tried else ""
    text = state or f"As {shooter.name}. Your first try counts."
    return DailyView(today, shooter, tried, streak, result, recent, text)


def share_line(run: Run, first_try: bool) -> str:
    """Return a line about a daily run to paste to friends; empty for any other run."""
    if not run.setup.day:
        return ""
    line = _result(
        date.fromisoformat(run.setup.day), [_mark(played) for played in run.history], run.total
    ).share_line
    return line if first_try else f"{line} (not a first try)"


def _mark(played: PlayedTable) -> int:
    if played.outcome == "cleared":
        return _FIRST_PURSE + played.rung
    return 1 if played.outcome == "busted" else 0


def _stored_result(earned: Earned, day: date) -> DailyResult:
    marks = [int(digit) for digit in str(earned[f"daily:{day}"])[1:]]
    return _result(day, marks, earned.get(f"daily-score:{day}", 0))


def _result(day: date, marks: list[int], score: int) -> DailyResult:
    cleared, edition = sum(map(bool, marks)), daily_setup(day).edition
    won = cleared >= len(edition.targets)
    text = f"{'beat the House' if won else counted(cleared, 'table')}, {short(score)}"
    top = marks.count(_FIRST_PURSE + len(edition.wager.purses) - 1) if edition.wager else 0
    line = f"The Hustle, {day}: {text} points" + (f", {counted(top, 'top purse')}" if top else "")
    return DailyResult(day, cleared, score, won, f"{text}.", line)
