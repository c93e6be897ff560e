"""Checking what a program hands to the API. Each function returns the plain value, or raises Refused."""

import reprlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from numbers import Real
from random import Random
from typing import cast

from game.rules.dice import FACES, TOTALS, Dice, Rng
from game.rules.refusal import Refused

_MOST_DIGITS = 400
"""More than any float has, and few enough for Python to write out in a message."""


def wrong(name: str, value: object, wanted: str) -> Refused:
    """The complaint about an argument."""
    try:
        shown = reprlib.repr(value)
    except ValueError:
        shown = "a number of that size"
    return Refused(f"The {name} cannot be {shown}: it must be {wanted}.", "argument")


def whole(name: str, value: object, wanted: str = "a whole number of cents") -> int:
    """A number with no fraction, of any numeric type but bool."""
    if type(value) is int and value.bit_length() < 64:
        return value
    if isinstance(value, Real | Decimal) and not isinstance(value, bool):
        with suppress(ArithmeticError, ValueError):
            if abs(value) < 10**_MOST_DIGITS and value == (number := int(value)):  # type: ignore[arg-type]
                return number
    raise wrong(name, value, wanted)


def one_of(name: str, value: object, numbers: Sequence[int], wanted: str) -> int:
    """One of these whole numbers."""
    if (number := whole(name, value, wanted)) not in numbers:
        raise wrong(name, value, wanted)
    return number


def a_total(name: str, value: object) -> int:
    """A total that two dice can make."""
    return one_of(name, value, TOTALS, "a total from 2 to 12")


def a_face(name: str, value: object) -> int:
    """A face of a die."""
    return one_of(name, value, FACES, "a face from 1 to 6")


def a_pair(value: Dice) -> Dice:
    """The faces of two dice."""
    try:
        first, second = value
    except (TypeError, ValueError):
        raise wrong("dice", value, "a pair of faces") from None
    return a_face("die", first), a_face("die", second)


def a_truth(name: str, value: object) -> bool:
    """True or False. A verdict or a word would be true whatever it said."""
    if value not in (True, False, None):
        raise wrong(name, value, "True or False")
    return bool(value)


def text(name: str, value: object, example: str) -> str:
    """A string."""
    if not isinstance(value, str):
        raise wrong(name, value, f'text, such as "{example}"')
    return value


def an_rng(value: Rng) -> Rng:
    """Anything with `randint`."""
    if not callable(getattr(value, "randint", None)) or value is cast(object, Random):
        raise wrong("rng", value, "something with randint, such as random.Random(4)")
    return value


def option_texts(options: object) -> dict[str, str]:
    """House options, with a number as the text that a record would have."""
    if not isinstance(options, Mapping):
        raise wrong("options", options, 'a mapping, such as {"odds": "10"}')
    return {text("option's name", name, "odds"): _option_text(name, value) for name, value in options.items()}


def _option_text(name: str, value: object) -> str:
    if isinstance(value, str):
        return value
    with suppress(Refused):
        return str(whole(name, value))
    if isinstance(value, float | Decimal):
        return str(value)
    raise wrong(f"{name} option", value, "text or a number")
