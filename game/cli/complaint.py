"""Prints the error message with which a command stops, and keeps text from steering a terminal."""

import re
import sys

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def as_text(text: str) -> str:
    r"""Replace each control character but a tab or a line break, so that a terminal only shows the text.

    >>> as_text("\x1b[2J")
    '?[2J'
    """
    return _CONTROLS.sub("?", text)


def warn(sentence: object) -> None:
    """Print a sentence on standard error."""
    print(as_text(f"craps: {sentence}"), file=sys.stderr)


def complain(sentence: str, status: int) -> int:
    """Flush standard output, print a sentence on standard error, and return the exit status."""
    if sys.stdout:
        sys.stdout.flush()
    warn(sentence)
    return status
