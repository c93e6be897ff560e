"""Writing the Hustle's numbers, which have no ceiling."""

_SUFFIXES = ("M", "B", "T")
_FULL_DIGITS = 6


def short(number: int) -> str:
    """At most seven characters up to 10^100. It rounds down, so a score never seems to reach a target early.

    >>> [short(n) for n in (999_999, 1_239_000, 45_600_000_000, 10**15, 987 * 10**30)]
    ['999,999', '1.23M', '45.6B', '1.00e15', '9.87e32']
    """
    digits = str(number)
    if len(digits) <= _FULL_DIGITS:
        return f"{number:,}"
    group, whole = divmod(len(digits) - _FULL_DIGITS - 1, 3)
    if group >= len(_SUFFIXES):
        return f"{digits[0]}.{digits[1:3]}e{len(digits) - 1}"
    return f"{digits[: whole + 1]}.{digits[whole + 1 : 3]}".rstrip(".") + _SUFFIXES[group]


def times(hundredths: int) -> str:
    """Write a multiplier.

    >>> times(500), times(250), times(67)
    ('×5', '×2.5', '×0.67')
    """
    whole, part = divmod(hundredths, 100)
    return f"×{short(whole)}" + (f".{part:02}".rstrip("0") if part else "")


def counted(number: int, thing: str) -> str:
    """Write a count of things.

    >>> counted(1, "throw"), counted(3, "nudge"), counted(2, "life")
    ('1 throw', '3 nudges', '2 lives')
    """
    return f"{short(number)} {thing if number == 1 else 'lives' if thing == 'life' else thing + 's'}"
