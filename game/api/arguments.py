"""Checks on the arguments that a program passes. Each returns the plain value, or raises Refused."""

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


def argument_error(name: str, value: object, wanted: str) -> Refused:
    """Build the error for an argument of the wrong kind."""
    try:
        shown = reprlib.repr(value)
    except ValueError:
        shown = "a number of that size"
    return Refused(f"The {name} cannot be {shown}: it must be {wanted}.", "argument")


def as_int(name: str, value: object, wanted: str = "a whole number of cents") -> int:
    """Accept a number with no fraction, of any numeric type but bool."""
    if type(value) is int and value.bit_length() < 64:
        return value
    if isinstance(value, Real | Decimal) and not isinstance(value, bool):
        with suppress(ArithmeticError, ValueError):
            if abs(value) < 10**_MOST_DIGITS and value == (number := int(value)):  # type: ignore[arg-type]
                return number
    raise argument_error(name, value, wanted)


def as_one_of(name: str, value: object, numbers: Sequence[int], wanted: str) -> int:
    """Accept one of these whole numbers."""
    if (number := as_int(name, value, wanted)) not in numbers:
        raise argument_error(name, value, wanted)
    return number


def as_total(name: str, value: object) -> int:
    """Accept a total that two dice can make."""
    return as_one_of(name, value, TOTALS, "a total from 2 to 12")


def as_face(name: str, value: object) -> int:
    """Accept a face of a die."""
    return as_one_of(name, value, FACES, "a face from 1 to 6")


def as_dice(value: Dice) -> Dice:
    """Accept the faces of two dice."""
    try:
        first, second = value
    except (TypeError, ValueError):
        raise argument_error("dice", value, "a pair of faces") from None
    return as_face("die", first), as_face("die", second)


def as_bool(name: str, value: object) -> bool:
    """Accept True or False. A verdict or a word is refused, since it would always count as true."""
    if value not in (True, False, None):
        raise argument_error(name, value, "True or False")
    return bool(value)


def as_text(name: str, value: object, example: str) -> str:
    """Accept a string."""
    if not isinstance(value, str):
        raise argument_error(name, value, f'text, such as "{example}"')
    return value


def as_rng(value: Rng) -> Rng:
    """Accept anything with `randint`."""
    if not callable(getattr(value, "randint", None)) or value is cast(object, Random):
        raise argument_error("rng", value, "something with randint, such as random.Random(4)")
    return value


def as_options(options: object) -> dict[str, str]:
    """Accept house options, and turn each number into the text that a record would have."""
    if not isinstance(options, Mapping):
        raise argument_error("options", options, 'a mapping, such as {"odds": "10"}')
    return {
        as_text("option's name", name, "odds"): _option_text(name, value) for name, value in options.items()
    }


def _option_text(name: str, value: object) -> str:
    if isinstance(value, str):
        return value
    with suppress(Refused):
        return str(as_int(name, value))
    if isinstance(value, float | Decimal):
        return str(value)
    raise argument_error(f"{name} option", value, "text or a number")
