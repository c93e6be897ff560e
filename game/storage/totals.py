"""The sums and records over all games. They are updated with each change, so reading them stays fast.

The counts also check the indexes, from which a game could otherwise vanish unnoticed.
"""

from collections import Counter
from dataclasses import dataclass, field
from sqlite3 import Connection

from game.modes.registry import SHARED_TABLES
from game.rules.dice import TOTALS as DICE_TOTALS
from game.storage.entries import Lifetime
from game.storage.rows import GameRow, random_id, select
from game.storage.schema import TOTALS, DamagedSave, read_document, write_document

_BEST_SCORE = "best score at "


@dataclass
class Totals:
    """The stored document of sums and records. `turn` counts writes, to order games by their last move."""

    save: int = field(default_factory=random_id)
    """An id that tells this save from one that has replaced it."""
    turn: int = 0
    sums: Counter[str] = field(default_factory=Counter)
    records: dict[str, int] = field(default_factory=dict)

    @classmethod
    def read(cls, sql: Connection) -> "Totals":
        """Read the document, or raise DamagedSave."""
        kept = read_document(sql, TOTALS)
        return cls(kept["save"], kept["turn"], Counter(kept["sums"]), kept["records"])

    def write(self, sql: Connection) -> None:
        """Replace the document."""
        write_document(sql, TOTALS, vars(self))

    def count(self, sql: Connection, old: GameRow | None, new: GameRow | None) -> None:
        """Update the sums and records for a row that has just been added, changed or removed."""
        self.sums.subtract(_sums(old))
        self.sums.update(_sums(new))
        records = _records(new)
        fallen = (best for name, best in _records(old).items() if records.get(name, best - 1) < best)
        if set(fallen) & set(self.records.values()):
            self.records = {}
            for row in self.all_rows(sql):
                self._raise_records(row)
        elif new:
            self._raise_records(new)

    def all_rows(self, sql: Connection) -> list[GameRow]:
        """Every game, or raise DamagedSave."""
        rows = select(sql)
        if len(rows) != self.sums["games"]:
            raise DamagedSave
        return rows

    def expect(self, sql: Connection, name: str, clauses: str, *values: object) -> int:
        """Return a stored count of games, or raise DamagedSave if the query finds a different number."""
        if sql.execute(f"SELECT count(*) FROM games {clauses}", values).fetchone() != (self.sums[name],):
            raise DamagedSave
        return self.sums[name]

    def lifetime(self) -> Lifetime:
        """The totals in the form that History shows."""
        sums, records = self.sums, self.records
        scores = {
            name.removeprefix(_BEST_SCORE): best
            for name, best in records.items()
            if name.startswith(_BEST_SCORE)
        }
        return Lifetime(
            games=sums["games"],
            rolls=sums["rolls"],
            longest_hand=records.get("longest hand", 0),
            biggest_win=records.get("biggest win", 0),
            best_result=records.get("best result", 0),
            best_score=max(scores.values(), default=0),
            profit=sums["profit"],
            totals={total: sums[f"rolled {total}"] for total in DICE_TOTALS},
            best_scores=scores,
        )

    def _raise_records(self, row: GameRow) -> None:
        for name, best in _records(row).items():
            self.records[name] = max(best, self.records.get(name, best))


def _sums(row: GameRow | None) -> dict[str, int]:
    if row is None:
        return {}
    figures = row.figures
    sums = {"games": 1, "unfinished": int(not figures.ending), "rolls": figures.rolls}
    if row.leaderboard:
        sums[f"on {row.leaderboard}"] = 1
    if not row.metadata.practice:
        sums |= {f"rolled {total}": times for total, times in zip(DICE_TOTALS, figures.totals, strict=True)}
        if figures.score is None and figures.table not in SHARED_TABLES:
            sums["profit"] = figures.balance - figures.start
    return sums


def _records(row: GameRow | None) -> dict[str, int]:
    if row is None or row.metadata.practice or row.figures.table in SHARED_TABLES:
        return {}
    figures = row.figures
    records = {"longest hand": figures.longest_hand}
    if figures.score is None:
        records["biggest win"] = figures.biggest_win
        if figures.ending:
            records["best result"] = figures.balance - figures.start
    elif figures.ending:
        records[_BEST_SCORE + figures.table] = figures.score
    return records
