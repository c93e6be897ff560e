"""Reading and writing amounts of money, which are kept in whole cents."""

import re

from game.rules.refusal import Refused

DOLLAR = 100
LIMIT = 1_000_000_000 * DOLLAR
"""The largest amount that can be typed, recorded or moved at once."""

_LOOKALIKES = str.maketrans("＄€£，．−–", "$$$,.--")
_SIGNED = r"([-+]?)\s*\$?\s*([-+]?)([\d.,]*\d[\d.,]*)\s*\$?"
_FORMS = (
    r"(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d{0,2}))?",  # 1,000.50
    r"(\d+|[1-9]\d{0,2}(?:\.\d{3})+),(\d{1,2})",  # 1.000,50
    r"([1-9]\d{0,2}(?:\.\d{3}){2,})()",  # 1.000.000
)
"""Whole dollars and cents. No text fits two of these, and `1.005` fits none."""


def dollars(cents: int) -> str:
    """Write an amount.

    >>> dollars(123456), dollars(-5)
    ('$1,234.56', '−$0.05')
    """
    whole, part = divmod(abs(cents), DOLLAR)
    return f"{'−' if cents < 0 else ''}${whole:,}.{part:02}"


def signed(cents: int) -> str:
    """Write a gain or a loss with its sign."""
    return f"+{dollars(cents)}" if cents > 0 else dollars(cents)


def plain(cents: int) -> str:
    """Write an amount the short way, for records and chip faces.

    >>> plain(1000), plain(1050)
    ('10', '10.50')
    """
    whole, part = divmod(cents, DOLLAR)
    return f"{whole}.{part:02}" if part else str(whole)


def quoted(text: str) -> str:
    """Quote a player's text for a message, shortened and without control characters."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:24])
    return f'"{shown}..."' if len(text) > 24 else f'"{shown}"'


def parse_amount(text: str) -> int:
    """Read an amount as cents, or raise Refused with a sentence that says what is wrong.

    >>> parse_amount(" $1,000.5 "), parse_amount(".50"), parse_amount("1.000,50 €")
    (100050, 50, 100050)
    """
    text = text.strip()
    if not text:
        raise Refused("Enter an amount, such as $10.00.")
    if len(text) > 40:
        raise Refused(f"{quoted(text)} is too long for an amount: the limit is {dollars(LIMIT)}.")
    found = re.fullmatch(_SIGNED, text.translate(_LOOKALIKES))
    if not found:
        raise Refused(f"{quoted(text)} is not an amount: use digits, as in $10.50.")
    if "-" in found[1] + found[2]:
        raise Refused(f"{quoted(text)} is negative: an amount must be above zero.")
    parts = next(filter(None, (re.fullmatch(form, found[3]) for form in _FORMS)), None)
    if not parts:
        raise Refused(f"{quoted(text)} is ambiguous: write it like $1,000.50, with two decimals at most.")
    cents = int(re.sub("[.,]", "", parts[1]) or 0) * DOLLAR + int((parts[2] or "").ljust(2, "0"))
    if cents > LIMIT:
        raise Refused(f"{quoted(text)} is over the limit of {dollars(LIMIT)}.")
    return cents
