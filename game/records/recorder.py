"""Writes a record to a file, for an export or move by move for `--record`."""

import os
from contextlib import suppress
from io import FileIO
from itertools import count
from pathlib import Path


class Recorder:
    """Writes a record to a new file. If the name is taken, a number is added to it.

    Each method raises OSError if writing fails, and leaves only whole lines in the file.
    """

    def __init__(self, path: Path) -> None:
        self.path, self._file = _create(path)

    def add(self, text: str) -> None:
        """Write lines at once, without buffering."""
        size, rest = self._file.tell(), text.encode()
        try:
            while rest:
                rest = rest[self._file.write(rest) :]
        except OSError:
            self._file.truncate(size)  # Half of "bet pass 100" would read as another move.
            raise

    def take_back(self, text: str) -> None:
        """Remove the lines that were added last."""
        self._file.truncate(self._file.seek(-len(text.encode()), os.SEEK_CUR))

    def close(self) -> None:
        """Close the file. This never raises."""
        with suppress(OSError):
            self._file.close()


def _create(path: Path) -> tuple[Path, FileIO]:
    name, numbers = path, count(2)
    while True:
        try:
            return name, FileIO(name, "x")
        except FileExistsError:
            name = path.with_name(f"{path.stem}-{next(numbers)}{path.suffix}")
