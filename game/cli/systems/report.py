"""What the systems' commands print: a read-back, a progress bar, and figures as text or as JSON."""

import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from time import monotonic
from typing import NamedTuple

from game.systems.model import System
from game.systems.read_back.hand import read_back
from game.systems.read_back.notes import RuleNote
from game.systems.simulation import sentences as say
from game.systems.simulation.figures import VISIT_KINDS, Figures, difference
from game.systems.simulation.sample import Sample
from game.systems.visit import Visit

EXAMPLE = (
    "keep pass 1u",
    "keep odds max",
    "when point on: keep inside 66 total",
    "when inside won: press it 1 chip",
    "when profit >= 200: leave",
)


class SystemReport(NamedTuple):
    """A system with its figures, sample and notes."""

    system: System
    figures: Figures
    sample: Sample
    notes: Sequence[RuleNote]


def read_back_report(system: System, visit: Visit, notes: Mapping[int, str], most_ever: int) -> Iterator[str]:
    """Yield a system's rules with their dollars and notes, and then what it does in a hand."""
    explained = read_back(system, visit)
    yield f"{system.name}. {system.about}".rstrip()
    house = visit.house()
    unit = visit.unit or system.unit or house.minimum
    sizes = f"1u is {say.exact(unit)}, and a chip is {say.exact(house.unit())}"
    yield from (f"{', '.join(say.describe_visit(visit))}. {sizes}.", "")
    yield from system.list_lines
    for line in system.rules:
        yield line.text
        yield from (f"  In dollars, {text}." for text in [explained.amounts[line.number]] if text)
        yield from (f"  Note: {text}" for text in [notes.get(line.number)] if text)
    yield from ("", f"Usual bets: {explained.usual_bets}")
    if explained.table.bets:
        yield f"Most at risk: {explained.at_risk(most_ever)}"
    yield from (f"{heading}: {text}" for heading, text in explained.events)


def json_lines(reports: Sequence[SystemReport], seed: str) -> Iterator[str]:
    """Yield one JSON object a system. Each after the first has its differences from the first."""
    for report in reports:
        figures = report.figures
        fields: dict[str, object] = {"system": figures.system, "games": figures.games, "rolls": figures.rolls}
        for name in ("mean", "ahead", "broke", "cost"):
            fields[name], fields[f"{name}_error"] = getattr(figures, name)
        fields |= {"percentiles": figures.percentiles, "bring": figures.bring, "seed": seed}
        if report is not reports[0] and (gap := difference(report.sample, reports[0].sample)):
            fields["against_first"] = {
                name: {"difference": each.value, "error": each.error, "clear": each.is_clear}
                for name, each in gap._asdict().items()
            }
        fields["notes"] = [{"line": note.line.number, "note": note.remark} for note in report.notes]
        yield json.dumps(fields)


def text_report(reports: Sequence[SystemReport], visit: Visit) -> Iterator[str]:
    """A table of all the systems, and then the answer for each in words."""
    rows = [["", "Ahead", "Broke", "Cost", "Error", "Bad night", "Typical", "Good night"]]
    for _, figures, _, _ in reports:
        shares = say.share(figures.ahead.value), say.share(figures.broke.value)
        results = (say.gain(figures.percentiles[percent]) for percent in VISIT_KINDS.values())
        rows.append([figures.system, *shares, say.cost(figures.cost), say.cost_margin(figures), *results])
    yield from _table(rows)
    for each in reports:
        figures, first = each.figures, reports[0]
        gap = each is not first and difference(each.sample, first.sample)
        lines = [
            read_back(each.system, visit).usual_bets,
            say.headline(figures),
            say.cost_line(figures),
            say.bring_line(figures),
        ]
        lines += [say.contrast(first.figures.system, gap) if gap else "", say.error_line(figures)]
        yield from _section(each, lines)
    yield from ("", "One night in 20 is worse than the bad one, and one in 20 better than the good one.")
    yield say.NO_SYSTEM_WINS


def log_report(reports: Sequence[SystemReport]) -> Iterator[str]:
    """Yield a table and a sentence for each system's one visit on a roll log."""
    rows = [["", "Result", "Rolls"]]
    rows += (
        [each.figures.system, say.gain(each.sample.results[0]), f"{each.figures.rolls:,}"] for each in reports
    )
    yield from _table(rows)
    for each in reports:
        yield from _section(each, [say.log_line(each.sample)])
    yield from ("", say.MOSTLY_LUCK)


def _section(each: SystemReport, lines: Sequence[str]) -> Iterator[str]:
    yield from ("", each.figures.system)
    yield from (f"  {line}" for line in lines if line)
    yield from (f"  Note, {note}" for note in each.notes)


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])


_WIDTH = 30
_QUIET_SECONDS = 0.7


class ProgressBar:
    """A progress bar on standard error. It stays hidden for quick work, and outside a terminal."""

    def __init__(self) -> None:
        self._began, self._shown = monotonic(), 0

    def show(self, share: float) -> None:
        """Draw the bar over the last one."""
        elapsed = monotonic() - self._began
        if elapsed > _QUIET_SECONDS and share and sys.stderr and sys.stderr.isatty():
            bar = ("#" * int(share * _WIDTH)).ljust(_WIDTH, ".")
            self._write(f"[{bar}] {share:4.0%}, about {elapsed / share - elapsed:,.0f} s to go")

    def close(self) -> None:
        """Erase the bar."""
        if self._shown:
            self._write("")

    def _write(self, line: str) -> None:
        print(line.ljust(self._shown), end="\r", file=sys.stderr, flush=True)
        self._shown = len(line)
