"""A copy of the save in memory, played on while the disk fails and written back when it recovers."""

from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from game.storage import games
from game.storage.connections import FAULTS, connect, is_damage, snapshot, transaction
from game.storage.documents import PROGRESS, SETTINGS, raise_progress, read_document, write_document
from game.storage.migrations import migrate
from game.storage.rows import GameRow, select, token
from game.storage.salvage import blank, salvage, salvage_file
from game.storage.schema import version_of
from game.storage.totals import Totals


class Standby:
    """The copy, and what the disk had when it was made."""

    def __init__(self, memory: Connection, on_disk: bool = True) -> None:
        """Raises if the copy is damaged. One that is not `on_disk` is written back whole."""
        self.memory = memory
        self.repeats: list[Callable[[Connection], object]] = []
        """The changes to settings, which are made again on the disk so as to keep another window's."""
        self._before = {row.id: row for row in select(memory)} if on_disk else {}

    def repair(self) -> None:
        """Carry on with what can be read of the copy. A game that cannot is not thereby deleted."""
        with closing(self.memory):
            self.memory = salvage(self.memory).memory
        self._before = {row.id: self._before[row.id] for row in select(self.memory) if row.id in self._before}

    def write_back(self, disk: Connection) -> None:
        """Give the disk all that has changed in memory."""
        rows = {row.id: row for row in select(self.memory, "ORDER BY turn")}
        with transaction(disk, writing=True):
            for id in self._before.keys() - rows.keys():
                if (theirs := games.find(disk, id)) and theirs.revision == self._before[id].revision:
                    games.remove(disk, theirs)
            for row in rows.values():
                if row != self._before.get(row.id):
                    self._copy_game(row, disk)
            for job in self.repeats:
                job(disk)
            settings = read_document(self.memory, SETTINGS) | read_document(disk, SETTINGS)
            write_document(disk, SETTINGS, settings)
            for table, earned in read_document(self.memory, PROGRESS).items():
                raise_progress(disk, table, earned)

    def _copy_game(self, row: GameRow, disk: Connection) -> None:
        """A game that has moved on in both places is kept twice, as practice."""
        actions, summary = games.read_actions(self.memory, row.id), games.read_summary_of(self.memory, row)
        theirs, before = games.find(disk, row.id), self._before.get(row.id)
        if theirs and theirs.revision in (row.revision, before and before.revision):
            row = row.noting(practice=row.notes.practice or theirs.notes.practice)
            games.remove(disk, theirs)
        elif theirs and before and row.revision == before.revision:
            return  # Only the other window has moved.
        elif theirs:
            games.make_practice(disk, theirs)
            row = row._replace(id=token()).noting(practice=True)
        elif before and Totals.read(disk).save == Totals.read(self.memory).save:
            row = row.noting(practice=True)  # Another window has deleted it, and may have rolled ahead first.
        games.add(disk, row, actions, summary)


def stand_by(path: Path, disk: Connection | None) -> Standby:
    """The best copy that can be had of a save: from its connection, from its file, or else a blank one."""
    if disk:
        with suppress(*FAULTS):
            return _copy_of(disk)
    try:
        with snapshot(path) as copy, closing(connect(copy)) as source:
            return _copy_of(source)
    except FAULTS as fault:
        return Standby(salvage_file(path).memory if is_damage(fault) else blank())


def _copy_of(source: Connection) -> Standby:
    memory = connect(":memory:")
    try:
        with transaction(source, writing=False):
            version_of(source)  # This also takes the lock for which `backup` would wait without end.
            source.backup(memory)
        migrate(memory)
        return Standby(memory)
    except BaseException:
        memory.close()
        raise
