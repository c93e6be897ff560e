"""Prints the error message with which a command stops."""

import sys


def complain(sentence: str, status: int) -> int:
    """Flush standard output, print a sentence on standard error, and return the exit status."""
    if sys.stdout:
        sys.stdout.flush()
    print(f"craps: {sentence}", file=sys.stderr)
    return status
