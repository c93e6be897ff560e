"""Runs transactions on the save file, or on a copy in memory while the file cannot be used."""

import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.storage import games
from game.storage.connections import SAVE_ERRORS, connect, explain, is_damage, snapshot, transaction
from game.storage.migrations import migrate
from game.storage.rows import GameRow, random_id, select
from game.storage.salvage import blank, salvage, salvage_file
from game.storage.savefile import inode_of, open_save, set_aside
from game.storage.schema import (
    PROGRESS,
    SETTINGS,
    VERSION,
    DamagedSave,
    NewerSave,
    raise_progress,
    read_document,
    version_of,
    write_document,
)
from game.storage.totals import Totals

LOCK_TIMEOUT = 0.5
"""Seconds to wait for another window's commit."""
CLOSING_TIMEOUT = 5.0
"""Seconds to wait on quitting, when what is only in memory would otherwise be lost."""
RETRY_INTERVAL = 3.0
"""Seconds between tries at a disk that has failed."""
FRAME = 1 / 60
_NEVER = float("inf")

_Result = TypeVar("_Result")


class _SaveReplaced(DamagedSave):
    """A blank or an older save has been copied over the open file."""


class Database:
    """The connection to the save. An error of the disk or the file is handled here and never raised."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notice: str | None = None
        self.trouble: str | None = None
        """Why the file is not in use; None while it is."""
        self._disk: Connection | None = None
        self._inode: int | None = None
        self._copies: list[MemoryCopy] = []
        """The copies that wait to be written to the disk, oldest first. Jobs run on the last."""
        self._unwritten = False
        self._next_try = 0.0
        self._commits: deque[float] = deque(maxlen=3)
        self._owner = threading.current_thread()
        self._writer = ThreadPoolExecutor(1, "save")
        self._latest: Future[None] | None = None
        self._open(LOCK_TIMEOUT)

    def in_background(self, work: Callable[[], None]) -> Future[None]:
        """Have the writer thread call `work`, which may use `run`. Any other use waits until it is done."""
        self._latest = self._writer.submit(work)
        return self._latest

    def _wait_for_writer(self) -> None:
        if self._latest and threading.current_thread() is self._owner:
            wait([self._latest])

    def run(self, job: Callable[[Connection], _Result], writing: bool = False) -> _Result:
        """Run a job as one transaction. If the file fails, run it again on the repaired file or the copy."""
        self._wait_for_writer()
        if self.trouble:
            if time.monotonic() >= self._next_try:
                self._open(0)
        elif (file := inode_of(self.path)) != self._inode:
            if file is None:
                self.notice = "The save file has gone from its folder, so a new one has been begun."
            self._open(LOCK_TIMEOUT)
        for last_resort in (False, False, True):
            try:
                return self._attempt(job, writing)
            except SAVE_ERRORS as error:
                self._recover(error, last_resort)
        return self._attempt(job, writing)

    def run_on_every_copy(self, job: Callable[[Connection], _Result]) -> _Result:
        """Run a job that writes. If it runs on the copy in memory, repeat it on the disk later."""
        answer = self.run(job, writing=True)
        if self._copies:
            self._copies[-1].repeats.append(job)
        return answer

    def close(self) -> None:
        """Try once more to save what is only in memory, and close the file."""
        self._writer.shutdown()
        if self._unwritten and self._next_try != _NEVER:
            self._open(CLOSING_TIMEOUT)
        self._disconnect()
        while self._copies:
            self._copies.pop().memory.close()
        self.trouble, self._next_try = "Not saving: the save file has been closed.", _NEVER

    def _attempt(self, job: Callable[[Connection], _Result], writing: bool) -> _Result:
        if not self._disk and not self._copies:
            self._copies.append(MemoryCopy(blank()))
        sql = self._disk or self._copies[-1].memory
        with transaction(sql, writing):
            if version_of(sql) != VERSION:
                raise _SaveReplaced
            answer = job(sql)
            began = time.perf_counter()
        if writing and not self._disk:
            self._unwritten = True
        elif writing:
            self._keep_commits_quick(sql, time.perf_counter() - began)
        return answer

    def _keep_commits_quick(self, sql: Connection, seconds: float) -> None:
        """Stop flushing a Mac's drive cache once three commits in a row have each taken over a frame."""
        self._commits.append(seconds)
        if len(self._commits) == self._commits.maxlen and min(self._commits) > FRAME:
            sql.execute("PRAGMA fullfsync = OFF")

    def _recover(self, error: BaseException, last_resort: bool) -> None:
        if self._disk and is_damage(error) and not last_resort:
            self._open(LOCK_TIMEOUT, damaged=not isinstance(error, _SaveReplaced))
        elif self._disk:
            self._switch_to_memory(error)
        else:
            self._copies[-1].repair()
            self.notice = "The save file is damaged, and cannot be repaired while it cannot be written."

    def _open(self, timeout: float, damaged: bool = False) -> None:
        """Open the file, repairing it if necessary. If that fails, use a copy in memory."""
        try:
            if not damaged:
                try:
                    return self._switch_to_disk(timeout)
                except SAVE_ERRORS as error:
                    if not is_damage(error):
                        raise
            self._set_aside()
            self._switch_to_disk(timeout)
        except SAVE_ERRORS as error:
            self._switch_to_memory(error)

    def _switch_to_disk(self, timeout: float) -> None:
        self._disconnect()
        self._inode = inode_of(self.path)
        self._disk = open_save(self.path, timeout)
        self._inode = inode_of(self.path)
        while self._copies:
            self._copies[0].write_back(self._disk)
            self._copies.pop(0).memory.close()
        self._disk.execute(f"PRAGMA busy_timeout = {int(LOCK_TIMEOUT * 1000)}")
        self.trouble, self._unwritten = None, False

    def _set_aside(self) -> None:
        self._disconnect()
        if inode_of(self.path) == self._inode:  # Or else another window has done it already.
            aside = set_aside(self.path)
            memory, losses = salvage_file(aside)
            self._copies.insert(0, MemoryCopy(memory, on_disk=False))
            self._unwritten = True
            outcome = losses or "It has been repaired, and no game is lost."
            self.notice = f"The save file was damaged. {outcome} The old file has been kept as {aside.name}."

    def _switch_to_memory(self, error: BaseException) -> None:
        if not self._copies:
            self._copies.append(copy_to_memory(self.path, self._disk))
        self._disconnect()
        trouble = explain(error)
        if isinstance(error, NewerSave) and trouble != self.trouble:
            self.notice = "Your saves are from a newer version of the game, so they have been left alone."
        self.trouble, self._next_try = trouble, time.monotonic() + RETRY_INTERVAL

    def _disconnect(self) -> None:
        if self._disk:
            self._disk.close()
            self._disk = None


class MemoryCopy:
    """A copy of the save that is used while the disk fails, and written back when it recovers."""

    def __init__(self, memory: Connection, on_disk: bool = True) -> None:
        """Raises if the copy is damaged. A copy that is not already `on_disk` is written back in full."""
        self.memory = memory
        self.repeats: list[Callable[[Connection], object]] = []
        """The changes to settings, which are made again on the disk so as to keep another window's."""
        self._before = {row.id: row for row in select(memory)} if on_disk else {}

    def repair(self) -> None:
        """Keep what can be read of the copy. A game that cannot be read is not deleted from the disk."""
        with closing(self.memory):
            self.memory = salvage(self.memory).memory
        self._before = {row.id: self._before[row.id] for row in select(self.memory) if row.id in self._before}

    def write_back(self, disk: Connection) -> None:
        """Write everything that has changed in memory to the disk."""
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
        """Write one game to the disk. If it was played in both places, keep both, as practice."""
        actions, summary = games.read_actions(self.memory, row.id), games.read_summary_of(self.memory, row)
        theirs, before = games.find(disk, row.id), self._before.get(row.id)
        if theirs and theirs.revision in (row.revision, before and before.revision):
            row = row.with_metadata(practice=row.metadata.practice or theirs.metadata.practice)
            games.remove(disk, theirs)
        elif theirs and before and row.revision == before.revision:
            return  # Only the other window has moved.
        elif theirs:
            games.make_practice(disk, theirs)
            row = row._replace(id=random_id()).with_metadata(practice=True)
        elif before and Totals.read(disk).save == Totals.read(self.memory).save:
            row = row.with_metadata(
                practice=True
            )  # Another window has deleted it, and may have rolled ahead first.
        games.add(disk, row, actions, summary)


def copy_to_memory(path: Path, disk: Connection | None) -> MemoryCopy:
    """Copy a save from its connection, or else from its file. If both fail, return a blank one."""
    if disk:
        with suppress(*SAVE_ERRORS):
            return _copy_of(disk)
    try:
        with snapshot(path) as copy, closing(connect(copy)) as source:
            return _copy_of(source)
    except SAVE_ERRORS as error:
        return MemoryCopy(salvage_file(path).memory if is_damage(error) else blank())


def _copy_of(source: Connection) -> MemoryCopy:
    memory = connect(":memory:")
    try:
        with transaction(source, writing=False):
            version_of(source)  # This also takes the lock for which `backup` would wait without end.
            source.backup(memory)
        migrate(memory)
        return MemoryCopy(memory)
    except BaseException:
        memory.close()
        raise
