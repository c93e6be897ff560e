"""A progress bar on standard error, for long work in a terminal."""

import sys
from time import monotonic

_WIDTH = 30
_QUIET_SECONDS = 0.7


class ProgressBar:
    """Shows nothing for quick work, or where standard error is not a terminal."""

    def __init__(self) -> None:
        self._began, self._shown = monotonic(), 0

    def show(self, share: float) -> None:
        """Draw the bar over the last one."""
        elapsed = monotonic() - self._began
        if elapsed > _QUIET_SECONDS and share and sys.stderr and sys.stderr.isatty():
            bar = ("#" * int(share * _WIDTH)).ljust(_WIDTH, ".")
            self._write(f"[{bar}] {share:4.0%}, about {elapsed / share - elapsed:,.0f} s to go")

    def close(self) -> None:
        """Rub the bar out."""
        if self._shown:
            self._write("")

    def _write(self, line: str) -> None:
        print(line.ljust(self._shown), end="\r", file=sys.stderr, flush=True)
        self._shown = len(line)
