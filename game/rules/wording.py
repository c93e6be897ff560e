"""Small helpers for the sentences that players read."""

from collections.abc import Sequence


def listed(words: Sequence[str]) -> str:
    """Join words as a list in a sentence.

    >>> listed(["Ann", "Bob", "Cy"])
    'Ann, Bob and Cy'
    """
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)
