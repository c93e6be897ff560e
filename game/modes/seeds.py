"""Drawing and reading seeds, and the short codes with which players share a seed."""

import re
import secrets
from datetime import date

from game.rules.money import quoted
from game.rules.refusal import Refusal, Refused

LONGEST_SEED = 990
"""The most characters that fit on a record's `seed` line."""

CODE_LENGTH = 12

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")
_GAPS = r"[-–—−\s]"


class _NoDice:
    def randint(self, a: int, b: int, /) -> int:
        raise Refused(Refusal("no-seed", "roll", "this game has no seed"))


NO_DICE = _NoDice()
"""The RNG of a game that has no seed. It refuses to roll, so each roll must give its faces."""


def secret_seed() -> str:
    """Draw a seed of 128 bits."""
    return secrets.token_hex(16)


def secret_code() -> str:
    """Draw a seed that is easy to type: 55 bits in Crockford's base 32, and a check character."""
    return with_check("".join(secrets.choice(_ALPHABET) for _ in range(CODE_LENGTH - 1)))


def with_check(body: str) -> str:
    """Add the check character. The weights are odd, so any one wrong character changes it."""
    weighted = sum((2 * place + 1) * _ALPHABET.index(char) for place, char in enumerate(body))
    return body + _ALPHABET[weighted % len(_ALPHABET)]


def to_code(number: int, length: int) -> str:
    """Write a number as this many characters of a code.

    >>> to_code(1000, 3), from_code("0Z8")
    ('0Z8', 1000)
    """
    base = len(_ALPHABET)
    return "".join(_ALPHABET[number // base**place % base] for place in reversed(range(length)))


def from_code(characters: str) -> int:
    """Read what `to_code` wrote."""
    return sum(_ALPHABET.index(char) * len(_ALPHABET) ** place for place, char in enumerate(characters[::-1]))


def is_code(seed: str) -> bool:
    """Whether `secret_code` could have drawn this seed."""
    return len(seed) == CODE_LENGTH and set(seed) <= set(_ALPHABET) and seed == with_check(seed[:-1])


def daily_seed(day: date) -> str:
    """Return the seed of a day's daily run."""
    return day.isoformat()


def read_seed(text: str) -> str:
    """Return a seed that a record can hold, or raise Refused with the reason."""
    if text.split() != [text]:
        raise Refused(f"{quoted(text)} is not a seed: a seed is one word.")
    if "#" in text:
        raise Refused(f"{quoted(text)} is not a seed: a # would start a comment in the record.")
    if not text.isprintable() or "\ufffd" in text:
        raise Refused(f"{quoted(text)} is not a seed: it has a character that is not printable UTF-8.")
    if len(text) > LONGEST_SEED:
        raise Refused(f"{quoted(text)} is too long for a seed: the limit is {LONGEST_SEED} characters.")
    return text


def read_code(text: str, length: int = CODE_LENGTH) -> str:
    """Read a run's code, or the date of a daily run, as its seed; or raise Refused with the reason.

    >>> read_code("7k3m-oil2 zzzr"), read_code("2026-3-9")
    ('7K3M0112ZZZR', '2026-03-09')
    """
    text = text.strip()
    if day := re.fullmatch(r"(\d{4})[-–/. ](\d\d?)[-–/. ](\d\d?)", text):
        try:
            return daily_seed(date(*map(int, day.groups())))
        except ValueError:
            raise Refused(f"{quoted(text)} is not a date: write the year, month and day.") from None
    code = re.sub(_GAPS, "", text).upper().translate(_MISREAD)
    if stray := next((char for char in code if char not in _ALPHABET), None):
        raise Refused(f"{quoted(text)} is not a code: no code has {quoted(stray)} in it.")
    if len(code) != length:
        raise Refused(f"A code has {length} letters and digits, and this has {len(code)}.")
    if code != with_check(code[:-1]):
        raise Refused(f"{quoted(text)} has a mistake in it: check each letter and digit.")
    return code


def show_code(seed: str) -> str:
    """Write a code in groups of four. Any other seed is left as it is.

    >>> show_code("7K3M0112ZZZZ"), show_code("lucky")
    ('7K3M-0112-ZZZZ', 'lucky')
    """
    grouped = len(seed) == CODE_LENGTH and all(char in _ALPHABET for char in seed)
    return f"{seed[:4]}-{seed[4:8]}-{seed[8:]}" if grouped else seed
