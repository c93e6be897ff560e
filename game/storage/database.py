"""A database that always answers: the file while that works, and a standby in memory while it does not."""

import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.storage.connections import FAULTS, explain, is_damage, transaction
from game.storage.salvage import blank, salvage_file
from game.storage.savefile import identity, open_save, set_aside
from game.storage.schema import VERSION, Damaged, Newer, version_of
from game.storage.standby import Standby, stand_by

PATIENCE = 0.5
"""Seconds to wait for another window's commit."""
LAST_PATIENCE = 5.0
"""Seconds to wait on quitting, when what is only in memory would otherwise be lost."""
RETRY = 3.0
"""Seconds between tries at a disk that has failed."""
FRAME = 1 / 60
_NEVER = float("inf")

_Answer = TypeVar("_Answer")


class _Replaced(Damaged):
    """A blank or an older save has been copied over the open file."""


class Database:
    """Runs jobs, each as one transaction, and raises for no fault of the disk or the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notice: str | None = None
        self.trouble: str | None = None
        """Why the file is not in use; None while it is."""
        self._disk: Connection | None = None
        self._file: int | None = None
        self._standbys: list[Standby] = []
        """What waits to be written to the disk, oldest first. The last is played on."""
        self._unwritten = False
        self._next_try = 0.0
        self._commits: deque[float] = deque(maxlen=3)
        self._open(PATIENCE)

    def run(self, job: Callable[[Connection], _Answer], writing: bool = False) -> _Answer:
        """Run a job. If the file fails it, run it again on whatever takes the file's place."""
        if self.trouble:
            if time.monotonic() >= self._next_try:
                self._open(0)
        elif (file := identity(self.path)) != self._file:
            if file is None:
                self.notice = "The save file has gone from its folder, so a new one has been begun."
            self._open(PATIENCE)
        for last_resort in (False, False, True):
            try:
                return self._attempt(job, writing)
            except FAULTS as fault:
                self._recover(fault, last_resort)
        return self._attempt(job, writing)

    def run_on_every_copy(self, job: Callable[[Connection], _Answer]) -> _Answer:
        """Run a job that writes. If only the standby gets it, the disk gets it too when it recovers."""
        answer = self.run(job, writing=True)
        if self._standbys:
            self._standbys[-1].repeats.append(job)
        return answer

    def close(self) -> None:
        """Try once more to save what is only in memory, and let go of the file."""
        if self._unwritten and self._next_try != _NEVER:
            self._open(LAST_PATIENCE)
        self._let_go()
        while self._standbys:
            self._standbys.pop().memory.close()
        self.trouble, self._next_try = "Not saving: the save file has been closed.", _NEVER

    def _attempt(self, job: Callable[[Connection], _Answer], writing: bool) -> _Answer:
        if not self._disk and not self._standbys:
            self._standbys.append(Standby(blank()))
        sql = self._disk or self._standbys[-1].memory
        with transaction(sql, writing):
            if version_of(sql) != VERSION:
                raise _Replaced
            answer = job(sql)
            began = time.perf_counter()
        if writing and not self._disk:
            self._unwritten = True
        elif writing:
            self._keep_commits_quick(sql, time.perf_counter() - began)
        return answer

    def _keep_commits_quick(self, sql: Connection, seconds: float) -> None:
        """On a Mac a commit also flushes the drive's own cache, unless that makes each outlast a frame."""
        self._commits.append(seconds)
        if len(self._commits) == self._commits.maxlen and min(self._commits) > FRAME:
            sql.execute("PRAGMA fullfsync = OFF")

    def _recover(self, fault: BaseException, last_resort: bool) -> None:
        if self._disk and is_damage(fault) and not last_resort:
            self._open(PATIENCE, damaged=not isinstance(fault, _Replaced))
        elif self._disk:
            self._stand_by(fault)
        else:
            self._standbys[-1].repair()
            self.notice = "The save file is damaged, and cannot be repaired while it cannot be written."

    def _open(self, patience: float, damaged: bool = False) -> None:
        """Go to the file, repairing it if need be, or else to a standby."""
        try:
            if not damaged:
                try:
                    return self._go_to_disk(patience)
                except FAULTS as fault:
                    if not is_damage(fault):
                        raise
            self._set_aside()
            self._go_to_disk(patience)
        except FAULTS as fault:
            self._stand_by(fault)

    def _go_to_disk(self, patience: float) -> None:
        self._let_go()
        self._file = identity(self.path)
        self._disk = open_save(self.path, patience)
        self._file = identity(self.path)
        while self._standbys:
            self._standbys[0].write_back(self._disk)
            self._standbys.pop(0).memory.close()
        self._disk.execute(f"PRAGMA busy_timeout = {int(PATIENCE * 1000)}")
        self.trouble, self._unwritten = None, False

    def _set_aside(self) -> None:
        self._let_go()
        if identity(self.path) == self._file:  # Or else another window has done it already.
            aside = set_aside(self.path)
            memory, losses = salvage_file(aside)
            self._standbys.insert(0, Standby(memory, on_disk=False))
            self._unwritten = True
            outcome = losses or "It has been repaired, and no game is lost."
            self.notice = f"The save file was damaged. {outcome} The old file has been kept as {aside.name}."

    def _stand_by(self, fault: BaseException) -> None:
        if not self._standbys:
            self._standbys.append(stand_by(self.path, self._disk))
        self._let_go()
        trouble = explain(fault)
        if isinstance(fault, Newer) and trouble != self.trouble:
            self.notice = "Your saves are from a newer version of the game, so they have been left alone."
        self.trouble, self._next_try = trouble, time.monotonic() + RETRY

    def _let_go(self) -> None:
        if self._disk:
            self._disk.close()
            self._disk = None
