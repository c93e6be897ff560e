"""Saying why a command stops."""

import sys


def complain(sentence: str, status: int) -> int:
    """Print a sentence on standard error, after all that has been printed so far, and return the status."""
    if sys.stdout:
        sys.stdout.flush()
    print(f"craps: {sentence}", file=sys.stderr)
    return status
