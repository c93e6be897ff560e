"""Guessing the line that a player meant, when it was written as it is said at a table.

A guess is only ever offered in a message. It is never played.
"""

import re

from game.systems.language.words import fold

_AMOUNT = r"\$?\d[\d.,]*u?"
_START = r"(^|[:,] ?)"
_END = r"(?= ?(?:,|$))"
_REWRITES = (
    (r"^if\b", "when"),
    (r",? then\b", ":"),
    (r"\b(?:the|is|my) ", ""),
    (r"(?<=[a-z\d] )(?:hits?|wins?)(?= ?:| and | or )", "won"),
    (r"(?<=[a-z\d] )loses?\b", "lost"),
    (r"\b(place|buy|lay|hard)[ -](\d+) (?:and )?(\d+)(?= \$?\d| won| lost| ?[:,])", r"\1-\2 \1-\3"),
    (r"\b(?:a|one)(?= units?\b| chip\b)", "1"),
    (r"\btwo(?= units\b| chips\b)", "2"),
    (r"(press [^,]*?)(?:by )?(\d+) units?\b", r"\1\2 chips"),
    (r"\b1 chips\b", "1 chip"),
    (r"(\d) units?\b", r"\1u"),
    (r"\btake (.*?)\bdown\b", r"take \1"),
    (rf"{_START}(?:bet|put) ", r"\1keep "),
    (rf"{_START}(keep |make |place )?({_AMOUNT}) (?:on )?([a-z][^,:]*?){_END}", r"\1\2\4 \3"),
    (rf"{_START}place (?=inside|outside|across)", r"\1"),
    (rf"{_START}(?!keep|make|press|set|add|append|when)([a-z][^,:]* {_AMOUNT}){_END}", r"\1keep \2"),
    (rf"\b(inside|outside|across) (\$?\d+){_END}", r"\1 \2 total"),
)


def guess_line(text: str) -> str:
    """Rewrite the usual ways of saying things at a table. The result may still not be a line.

    >>> guess_line("If the inside hits then press it a unit")
    'when inside won: press it 1 chip'
    """
    text = " ".join(fold(text).split())
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return text
