"""A database that always answers: the file while that works, and a standby in memory while it does not."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.storage.savefile import FAULTS, explain, identity, is_damage, open_save, set_aside, transaction
from game.storage.schema import Newer, version_of
from game.storage.standby import copy_of, copy_of_file, stand_by, write_back

PATIENCE = 0.5
"""Seconds to wait for another window's commit."""
RETRY = 3.0
"""Seconds between tries at a disk that has failed."""

_Answer = TypeVar("_Answer")


class Database:
    """Runs jobs, each as one transaction, and raises for no fault of the disk or the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notice: str | None = None
        self.trouble: str | None = None
        """Why the file is not in use; None while it is."""
        self._file: int | None = None
        self._next_try = 0.0
        try:
            self._connection = self._open(PATIENCE)
        except FAULTS as fault:
            self._stand_by(fault, copy_of_file(path))

    def run(self, job: Callable[[sqlite3.Connection], _Answer], writing: bool = False) -> _Answer:
        """Run a job. If the file fails it, run it again on whatever takes the file's place."""
        if self.trouble and time.monotonic() >= self._next_try:
            self._return_to_disk(0)
        elif writing and not self.trouble and identity(self.path) != self._file:
            self._replace_file()
        for last_resort in (False, True):
            try:
                return self._attempt(job, writing)
            except FAULTS as fault:
                self._recover(fault, last_resort)
        return self._attempt(job, writing)

    def close(self) -> None:
        """Try once more to save what is only in memory, and let go of the file."""
        if self.trouble:
            self._return_to_disk(PATIENCE)
        self._connection.close()
        self._connection = stand_by(None)
        self.trouble, self._next_try = "Not saving: the save file has been closed.", float("inf")

    def _attempt(self, job: Callable[[sqlite3.Connection], _Answer], writing: bool) -> _Answer:
        with transaction(self._connection, writing):
            if writing:
                version_of(self._connection)  # A newer game in another window may have migrated it.
            return job(self._connection)

    def _open(self, patience: float) -> sqlite3.Connection:
        self._file = identity(self.path)
        try:
            connection = open_save(self.path, patience)
        except FAULTS as fault:
            if not is_damage(fault):
                raise
            self._set_aside()
            connection = open_save(self.path, patience)
        self._file = identity(self.path)
        return connection

    def _set_aside(self) -> None:
        if identity(self.path) == self._file:  # Or else another window has done it already.
            aside = set_aside(self.path)
            self.notice = f"The save file was damaged. It has been kept as {aside.name}, and a new one begun."

    def _replace_file(self, damaged: bool = False) -> None:
        """Carry on in a new file, the old one being damaged, moved or deleted."""
        self._connection.close()
        try:
            if damaged:
                self._set_aside()
            self._connection = self._open(PATIENCE)
        except FAULTS as fault:
            self._stand_by(fault, None)

    def _recover(self, fault: BaseException, last_resort: bool) -> None:
        if is_damage(fault) and not last_resort and not self.trouble:
            self._replace_file(damaged=True)
        else:
            copy = None if last_resort or is_damage(fault) else copy_of(self._connection)
            self._connection.close()
            self._stand_by(fault, copy)

    def _stand_by(self, fault: BaseException, copy: sqlite3.Connection | None) -> None:
        self._connection = stand_by(copy)
        self.trouble, self._next_try = explain(fault), time.monotonic() + RETRY
        if isinstance(fault, Newer):
            self.notice = "Your saves are from a newer version of the game, so they have been left alone."

    def _return_to_disk(self, patience: float) -> None:
        self._next_try = time.monotonic() + RETRY
        disk = None
        try:
            disk = self._open(patience)
            disk.execute(f"PRAGMA busy_timeout = {int(PATIENCE * 1000)}")
            write_back(self._connection, disk)
        except FAULTS as fault:
            self.trouble = explain(fault)
            if disk:
                disk.close()
            if is_damage(fault):
                with suppress(OSError):
                    self._set_aside()
        else:
            self._connection.close()
            self._connection, self.trouble = disk, None
