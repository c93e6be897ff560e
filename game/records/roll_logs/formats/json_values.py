"""The values of a JSON log, and what each looks like by itself."""

import re
from typing import NamedTuple, TypeGuard

from game.records.roll_logs.vocabulary import ROLL_HEADINGS, heading_of

_FACE_OR_NONE = frozenset(("", *"0123456"))


class JsonNumber(str):
    """A number as it was written, with its line."""

    line: int


class JsonObject(NamedTuple):
    """An object's members in the file's order, repeated keys and all."""

    keys: tuple[str, ...]
    values: tuple["JsonValue", ...]

    def members(self) -> list[tuple[str, "JsonValue"]]:
        """Each key with its value."""
        return list(zip(self.keys, self.values, strict=False))

    @property
    def is_flat(self) -> bool:
        """Whether it has no list or object in it."""
        return not any(map(is_nested, self.values))


JsonValue = str | bool | float | None | JsonObject | list["JsonValue"]


def text_of(value: JsonValue) -> str:
    """A value as a cell's text. A list is written `3-4`, or `4-?` if it lacks a face."""
    if isinstance(value, list):
        return "-".join(sorted((text_of(each) or "?" for each in value), key=lambda text: text == "?"))
    if not isinstance(value, str):
        return ""
    return re.sub(r"^(\d+)\.0+$", r"\1", value.strip()) if "." in value else value.strip()


def names_rolls(key: str) -> bool:
    """`rolls`, `dice`, `total` and the like."""
    return heading_of(key) in ROLL_HEADINGS


def is_nested(value: JsonValue) -> bool:
    """Whether it is a list or an object."""
    return isinstance(value, list | JsonObject)


def is_pair(value: JsonValue) -> TypeGuard[list[JsonValue]]:
    """Whether it is a list of two plain values."""
    return isinstance(value, list) and len(value) == 2 and not any(map(is_nested, value))


def is_faces(value: JsonValue) -> bool:
    """`[3, 4]`. So is `[null, 4]`, or its one face would pass for a total."""
    return is_pair(value) and all(text_of(each) in _FACE_OR_NONE for each in value)


def is_one_roll(key: str, value: JsonValue) -> bool:
    """`"dice": [3, 4]` is one roll, and `"rolls": [3, 4]` is two."""
    if not is_faces(value) or not names_rolls(key):
        return False
    return key.lower().endswith("faces") or not re.search("(?i)s$|sequence|history|log", key)
