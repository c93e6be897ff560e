"""Finding the rolls among named values: the columns of a sheet, or the keys of JSON objects."""

import re
from collections.abc import Sequence
from functools import lru_cache

from game.records.roll_logs.items import items_of

_ONE_DIE = re.compile(
    r"(?:d|die|dice|face|roll)(?:1|2|a|b|one|two)|(?:first|second|1st|2nd|left|right|red|white)(?:die|dice)"
)
_WHOLE_ROLL = (
    re.compile(r"dice|faces|dice(?:rolls?|rolled|faces)"),
    re.compile(r"(?:dice|roll)(?:total|sum|value|result)s?"),
    re.compile(r"totals?|sum"),
    re.compile(r"rolls?|rolled|throws?"),
)
"""The names of a value that holds a roll, the likeliest first."""


@lru_cache(maxsize=1024)
def _plain(name: str) -> str:
    """A name without its case, spaces and remarks in brackets. `Roll #` stays apart from `Roll`."""
    return re.sub(r"\(.*\)|[\s_.:'\"-]", "", name.lower())


def two_dice(names: Sequence[str]) -> list[int]:
    """The places of the two names that are a die each; empty unless there are just two."""
    found = [at for at, name in enumerate(names) if _ONE_DIE.fullmatch(_plain(name))]
    found = found or [at for at, name in enumerate(names) if _plain(name) in ("die", "dice")]
    return sorted(found, key=lambda at: _plain(names[at])) if len(found) == 2 else []


def whole_rolls(names: Sequence[str]) -> list[int]:
    """The places of the names that may hold a whole roll, the likeliest first."""
    return [at for known in _WHOLE_ROLL for at, name in enumerate(names) if known.fullmatch(_plain(name))]


def one_item(*values: str) -> str:
    """The item for a value that holds one roll, or for two that hold a die each. Empty if they are."""
    items = [item for value in values for item in items_of(value)]
    return "-".join(items) if len(items) != 1 or len(values) == 1 else f"{items[0]}-?"


def under_name(name: str, item: str) -> str:
    """Under a name such as `total`, 11 and 12 are no faces: a leading zero spells them so."""
    return f"0{item}" if item in ("11", "12") and re.search("total|sum", name.lower()) else item
