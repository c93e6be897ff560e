"""Brings the many ways to write an object's members to one: a name for a column, and a value."""

import re
from collections.abc import Iterator
from functools import lru_cache

from game.records.roll_logs.formats.json_values import (
    JsonObject,
    JsonValue,
    is_faces,
    is_nested,
    names_rolls,
    text_of,
)
from game.records.roll_logs.trends import counts_up
from game.records.roll_logs.vocabulary import BETS, SUMMARIES, Heading, heading_of, words_in

SUMMARY = " summary"
"""Ends the name of a column whose values are about the rolls, so that it is set aside."""
_MAY_HOLD_ROLLS = {"shooters", "hands", "players", "total", "totals"}
_NOT_ROLLS = (SUMMARIES | BETS | {"meta", "metadata", "settings", "config", "by", "per"}) - _MAY_HOLD_ROLLS
_LIST_OF_HANDS = re.compile(r"(?i)^(shooters|hands|players|sessions|games)$|\d{4}")
"""Such a key, or a date, may stand over plain lists of rolls."""
_NUMBERING_KEY = re.compile(r"(?i)(?:roll|throw)?[ _#]*(\d{1,9})")


@lru_cache(maxsize=1024)
def is_summary(key: str) -> bool:
    """`stats` or `bets`: nothing at or below such a key is a roll."""
    return key.endswith(SUMMARY) or not _NOT_ROLLS.isdisjoint(words_in(key))


def members_of(parent: str, node: JsonObject) -> Iterator[tuple[str, JsonValue]]:
    """The members of the object under the key `parent`, each with the name of its column."""
    if (records := _records_of_a_data_frame(node)) is not None:
        yield "rolls", records
        return
    is_tally = _is_tally(node)
    for key, written in node.members():
        value = numbered_as_list(written)
        if key.lower() == "dice" and isinstance(value, list) and len(value) == 2:
            value = list(map(_face_of, value))
        if is_summary(parent) or (is_tally and not is_nested(value)):
            yield parent.removesuffix(SUMMARY) + SUMMARY, value
        elif isinstance(value, JsonObject) and _is_flat_roll(key, value):
            if _is_two_dice(value):
                yield key, list(value.values)
            else:
                yield from members_of(key, value)
        elif isinstance(value, list) and _LIST_OF_HANDS.search(key):
            yield "rolls", value
        else:
            yield key, value


def numbered_as_list(value: JsonValue) -> JsonValue:
    """`{"1": 7, "2": 9}` as `[7, 9]`. But `{"roll1": 3, "roll2": 4}` may be two dice, and stays."""
    if not isinstance(value, JsonObject) or not value.keys or not value.keys[0][-1:].isdecimal():
        return value
    numbers = [int(found[1]) for key in value.keys if (found := _NUMBERING_KEY.fullmatch(key))]
    may_be_dice = len(value.keys) == 2 and not value.keys[0].isdecimal()
    if may_be_dice or len(numbers) < len(value.keys):
        return value
    if counts_up(numbers):
        return list(value.values)
    by_number = dict(zip(numbers, value.values, strict=True))  # Keys sorted as text go 1, 10, 11, 2.
    in_order = sorted(numbers)
    is_shuffled = len(by_number) == len(numbers) and counts_up(in_order)
    return [by_number[number] for number in in_order] if is_shuffled else value


def _records_of_a_data_frame(node: JsonObject) -> list[JsonValue] | None:
    """`{"columns": ["d1", "d2"], "data": [[3, 4]]}` as `[{"d1": 3, "d2": 4}]`."""
    members = dict(node.members())
    names, rows = members.get("columns"), members.get("data")
    if not isinstance(names, list) or not isinstance(rows, list):
        return None
    keys = tuple(map(text_of, names))
    return [JsonObject(keys, tuple(row)) if isinstance(row, list) else row for row in rows]


def _is_tally(node: JsonObject) -> bool:
    """`{"2": 1, "3": 0, "4": 5}`"""
    return len(node.keys) > 2 and all(re.fullmatch(r"\d\d?", key) for key in node.keys)


def _is_flat_roll(key: str, value: JsonObject) -> bool:
    """`"throw": {"die1": 3, "die2": 4}`"""
    return names_rolls(key) and value.is_flat


def _is_two_dice(node: JsonObject) -> bool:
    """`{"left": 3, "right": 4}`"""
    has_unknown_keys = all(heading_of(key) in (Heading.UNKNOWN, Heading.NTH_ROLL) for key in node.keys)
    return has_unknown_keys and is_faces(list(node.values))


def _face_of(die: JsonValue) -> JsonValue:
    """The 3 of `{"color": "red", "value": 3}`."""
    members = dict(die.members()) if isinstance(die, JsonObject) else {}
    return next((members[key] for key in ("value", "face", "pips") if key in members), die)
