"""A simulation's figures, as a table with sentences or as JSON."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.systems.simulation import sentences as say
from game.systems.simulation.figures import NIGHTS, Figures, difference
from game.systems.simulation.notes import RuleNote
from game.systems.simulation.sample import Sample


class SystemReport(NamedTuple):
    """All that is told of one system."""

    figures: Figures
    sample: Sample
    notes: Sequence[RuleNote]


def json_lines(trials: Sequence[SystemReport], seed: str) -> Iterator[str]:
    """One object a system. Each after the first has its differences from the first."""
    for trial in trials:
        figures = trial.figures
        fields: dict[str, object] = {"system": figures.system, "games": figures.games, "rolls": figures.rolls}
        for name in ("mean", "ahead", "broke", "cost"):
            fields[name], fields[f"{name}_error"] = getattr(figures, name)
        fields |= {"percentiles": figures.percentiles, "bring": figures.bring, "seed": seed}
        if trial is not trials[0] and (gap := difference(trial.sample, trials[0].sample)):
            fields["against_first"] = {
                name: {"difference": each.value, "error": each.error, "clear": each.is_clear}
                for name, each in gap._asdict().items()
            }
        fields["notes"] = [{"line": note.line.number, "note": note.remark} for note in trial.notes]
        yield json.dumps(fields)


def report(trials: Sequence[SystemReport]) -> Iterator[str]:
    """A table of all the systems, and then the answer for each in words."""
    rows = [["", "Ahead", "Broke", "Cost", "Error", "Bad night", "Typical", "Good night"]]
    for figures, _, _ in trials:
        shares = say.share(figures.ahead.value), say.share(figures.broke.value)
        nights = (say.gain(figures.percentiles[percent]) for percent in NIGHTS.values())
        rows.append([figures.system, *shares, say.cost(figures.cost), say.cost_margin(figures), *nights])
    yield from _table(rows)
    for trial in trials:
        figures, first = trial.figures, trials[0]
        gap = trial is not first and difference(trial.sample, first.sample)
        lines = [say.headline(figures), say.cost_line(figures), say.bring_line(figures)]
        lines += [say.contrast(first.figures.system, gap) if gap else "", say.error_line(figures)]
        yield from _section(trial, lines)
    yield from ("", "One night in 20 is worse than the bad one, and one in 20 better than the good one.")
    yield say.NO_SYSTEM_WINS


def log_report(trials: Sequence[SystemReport]) -> Iterator[str]:
    """How each system's one game went."""
    rows = [["", "Result", "Rolls"]]
    rows += (
        [each.figures.system, say.gain(each.sample.results[0]), f"{each.figures.rolls:,}"] for each in trials
    )
    yield from _table(rows)
    for trial in trials:
        yield from _section(trial, [say.log_line(trial.sample)])
    yield from ("", say.ONE_NIGHT)


def _section(trial: SystemReport, lines: Sequence[str]) -> Iterator[str]:
    yield from ("", trial.figures.system)
    yield from (f"  {line}" for line in lines if line)
    yield from (f"  Note, {note}" for note in trial.notes)


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
