"""Flattens JSON of any depth into a table. Each key that holds values becomes a column."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest

from game.records.roll_logs.cells.notation import is_faces_then_total
from game.records.roll_logs.choice import Reading
from game.records.roll_logs.formats import json_parsing
from game.records.roll_logs.formats.headers import Fields
from game.records.roll_logs.formats.json_members import SUMMARY, is_summary, members_of, numbered_as_list
from game.records.roll_logs.formats.json_values import (
    JsonNumber,
    JsonObject,
    JsonValue,
    is_faces,
    is_nested,
    is_one_roll,
    is_pair,
    names_rolls,
    text_of,
)
from game.records.roll_logs.formats.sheets import named_table
from game.records.roll_logs.table import JSON, LogTable
from game.records.roll_logs.trends import mostly
from game.records.roll_logs.vocabulary import Heading, heading_of
from game.rules.refusal import Refused

Members = list[tuple[str, JsonValue]]
"""Values, each with the name of its column."""

_MOST_KEYS = 1000
_MANY_ITEMS, _FEW_ITEMS = 100, 5
"""How many items of a list are looked at: many for a test that chance could pass, and few for the others."""
_LATEST = re.compile("(?i)^(last|latest|current|previous)")
_POINTS = ("4", "5", "6", "8", "9", "10")


def json_table(text: str, reading: Reading) -> LogTable | None:
    """The table of a text that holds JSON objects; None if it has none."""
    documents = json_parsing.documents_in(text)
    if documents is None:
        return None
    names = list(dict.fromkeys(name for row in _rows("", documents) for name, _ in row))
    if len(names) > _MOST_KEYS:
        raise Refused("The JSON has too many different keys to be a roll log.", "log")
    has_lines = len(text) < json_parsing.LONGEST_WITH_LINES
    return named_table(JSON, names, _as_fields(names, _rows("", documents), has_lines), reading)


def _as_fields(names: Sequence[str], rows: Iterator[Members], has_lines: bool) -> Iterator[Fields]:
    columns = {name: at for at, name in enumerate(names)}
    line = 0
    for row in rows:
        fields = [""] * len(names)
        for name, value in row:
            text = "true" if value is True else text_of(value)
            fields[columns[name]] = f"{fields[columns[name]]} {text}".strip()
        if has_lines:
            line = _line_of(row) or line
        yield line, fields


def _line_of(row: Members) -> int | None:
    """The line of a row's roll, or else of any number in it."""
    values = [value for _, value in sorted(row, key=lambda member: not names_rolls(member[0]))]
    items = chain.from_iterable(value if isinstance(value, list) else [value] for value in values)
    return next((item.line for item in items if isinstance(item, JsonNumber)), None)


def _rows(key: str, value: JsonValue) -> Iterator[Members]:
    """The rows at and below a key's value."""
    value = numbered_as_list(value)
    if isinstance(value, JsonObject):
        yield from _rows_of_object(key, value)
    elif isinstance(value, list):
        yield from _rows_of_list(key, value)
    elif text_of(value):
        yield [(key, value)]


def _rows_of_list(key: str, items: list[JsonValue]) -> Iterator[Members]:
    are_faces = mostly(map(is_faces, items[:_MANY_ITEMS]))
    add_up = len(items) > 1 and all(map(_adds_up, items[:_FEW_ITEMS]))
    are_numbered = not add_up and _are_numbered(items[:_MANY_ITEMS])
    for item in items:
        if isinstance(item, list) and item and are_numbered:
            number, *rolls = item
            yield [("#", number)]
            yield from _rows(key, [rolls] if is_faces(rolls) else rolls)
        elif isinstance(item, list) and add_up:
            yield [(key, f"{text_of(item[:2])}={text_of(item[2:])}")]
        elif are_faces and is_pair(item):
            yield [(key, item)]
        else:
            yield from _rows(key, item)


def _adds_up(item: JsonValue) -> bool:
    """`[3, 4, 7]`"""
    texts = list(map(text_of, item)) if isinstance(item, list) else []
    return all(re.fullmatch(r"\d\d?", text) for text in texts) and is_faces_then_total(list(map(int, texts)))


def _are_numbered(items: Sequence[JsonValue]) -> bool:
    """`[[1, 7], [2, 9]]`, but not `[[1, 4], [2, 6]]`, which are faces."""
    firsts = [text_of(item[0]) if isinstance(item, list) and item else "" for item in items]
    count_from_one = firsts == [str(at + 1) for at in range(len(items))]
    return len(items) > 1 and count_from_one and not all(map(is_faces, items))


def _rows_of_object(parent: str, node: JsonObject) -> Iterator[Members]:
    """One row of an object's plain values, and then the rows of its lists and objects."""
    if node.is_flat and not is_summary(parent) and not "".join(node.keys).isdecimal():  # The usual roll.
        yield node.members()
        return
    plain: Members = []
    nested: Members = []
    for key, value in members_of(parent, node):
        (nested if is_nested(value) and not is_one_roll(key, value) else plain).append((key, value))
    with_rolls = [(key, value) for key, value in nested if _holds_rolls(key, value)]
    point = _point_left_out(plain, with_rolls)
    plain, nested = _with_summaries_marked(plain, nested, with_rolls)
    if plain:
        yield plain + point
    parallel = _parallel_lists(nested)
    for row in zip_longest(*(_rows(key, value) for key, value in parallel.items()), fillvalue=[]):
        yield list(chain(*row))
    for key, value in nested:
        if key not in parallel:
            yield from _rows(key, value)


def _with_summaries_marked(plain: Members, nested: Members, with_rolls: Members) -> tuple[Members, Members]:
    """An object is either one roll, with details below it, or a list of rolls with figures about it."""
    if named := [key for key, _ in with_rolls if names_rolls(key)]:  # {"rolls": [...], "lucky": [...]}
        nested = [(key if key in named else key + SUMMARY, value) for key, value in nested]
    if nested:  # {"lastRoll": 7, "history": [...]}
        plain = [(key + SUMMARY if _LATEST.search(key) else key, value) for key, value in plain]
    has_faces = any(heading_of(key) is Heading.DIE or is_one_roll(key, value) for key, value in plain)
    has_total = any(names_rolls(key) for key, _ in plain)
    has_a_long_list = any(isinstance(value, list) and len(value) > 2 for _, value in nested)
    if with_rolls and not has_faces:  # {"total": 4, "rolls": [...]}
        plain = [
            (key if heading_of(key) is Heading.NTH_ROLL else key + SUMMARY, value) for key, value in plain
        ]
    elif has_faces or (has_total and not has_a_long_list):  # {"total": 7, "winners": [6, 8]}
        nested = [(key + SUMMARY, value) for key, value in nested]
    return plain, nested


def _holds_rolls(key: str, value: JsonValue) -> bool:
    """Whether there is a key that names rolls at or below this one, outside any summary."""
    if is_summary(key):
        return False
    if isinstance(value, JsonObject):
        return any(map(_holds_rolls, value.keys, value.values))
    if isinstance(value, list) and any(isinstance(item, JsonObject) for item in value[:_FEW_ITEMS]):
        return any(_holds_rolls("", item) for item in value[:_FEW_ITEMS])
    return names_rolls(key)


def _point_left_out(plain: Members, with_rolls: Members) -> Members:
    """`{"point": 6, "rolls": [8, 7]}`: a point that the rolls never set is put first, to be asked about."""
    point = next((value for key, value in plain if key.lower() == "point"), None)
    if text_of(point) not in _POINTS:
        return []
    for key, rolls in with_rolls:
        if isinstance(rolls, list) and all(text_of(roll).isdecimal() for roll in rolls):
            is_set = point in rolls[:-1] or rolls == [point]
            return [] if is_set else [(key, f"point {point}")]
    return []


def _parallel_lists(nested: Members) -> dict[str, JsonValue]:
    """`{"die1": [3, 6], "die2": [4, 1]}`: the lists that are to be read side by side."""
    lists: dict[str, JsonValue] = {
        key: value for key, value in nested if isinstance(value, list) and names_rolls(key)
    }
    return lists if len(lists) > 1 and Heading.NTH_ROLL not in map(heading_of, lists) else {}
