"""Logs kept as JSON objects, at any depth or one to a line. Each key that holds values becomes a column."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, zip_longest
from typing import NamedTuple, TypeVar

from game.records.roll_logs.choice import Reading
from game.records.roll_logs.sheets import Fields, named_table
from game.records.roll_logs.style import counts_up
from game.records.roll_logs.table import SAMPLE_ROWS, LogTable
from game.records.roll_logs.vocabulary import (
    BETS,
    ROLL_HEADINGS,
    SUMMARIES,
    Heading,
    heading_of,
    words_in,
)
from game.rules.refusal import Refused

_KEY = re.compile(r"""\{\s*(["'])[^"'\n]*\1\s*:""")
_START = re.compile(r"^[ \t]*[\[{]", re.M)
_NOT_JSON = re.compile(r"^[ \t]*(?:```|//|#).*", re.M)
_STRING_OR_NUMBER = re.compile(r'"(?:[^"\\]|\\.)*"|(-?\d[\d.eE+-]*)')
_LATEST = re.compile("(?i)^(last|latest|current|previous)")
_SMALL = 1_000_000
"""In a longer text, numbers lose their lines and values that are no rolls are dropped, to save memory."""
_NOT_ROLLS = (SUMMARIES | BETS | {"meta", "metadata", "settings", "config", "by", "per"}) - {
    *("shooters", "hands", "players", "total", "totals")
}
"""Nothing at or below such a key is a roll."""
_ABOUT = " summary"
"""Ends the name of a column whose values are about the rolls."""
Shared = TypeVar("Shared")


class _Number(str):
    """A number as it was written, with its line."""

    line: int


class _Object(NamedTuple):
    """An object's members in the file's order, repeated keys and all."""

    keys: tuple[str, ...]
    values: tuple["Node", ...]


Node = str | bool | float | None | _Object | list["Node"]
Entry = list[tuple[str, Node]]
"""One row to be: its values, each with the name of its column."""


def json_table(text: str, reading: Reading) -> LogTable | None:
    """The table of a text that holds JSON objects; None if it has none."""
    key = _KEY.search(text)
    if not key:
        return None
    start = _START.search(text, 0, key.end())
    if at := start.start() if start else len(text[: key.start()].rstrip("[ \n")):
        text = "\n" * text.count("\n", 0, at) + text[at:]
    if key[1] == "'":
        text = re.sub(r"\b(None|True|False)\b", "null", text).translate(str.maketrans("'()", '"[]'))
    documents = _documents(_NOT_JSON.sub("", text))
    names = list(dict.fromkeys(name for entry in _entries("", documents) for name, _ in entry))
    if len(names) > SAMPLE_ROWS:
        raise Refused("The JSON has too many different keys to be a roll log.", "log")
    return named_table("JSON", names, _rows(names, _entries("", documents), len(text) < _SMALL), reading)


def _documents(text: str) -> list[Node]:
    is_small = len(text) < _SMALL
    lines = _number_lines(text)

    def number(written: str) -> str:
        if not is_small:
            return _shared(written) if len(written) < 5 else "9999"
        located = _Number(written)
        located.line = next(lines, 0)
        return located

    def members(pairs: list[tuple[str, Node]]) -> _Object:
        keys, values = _shared(tuple(key for key, _ in pairs)), tuple(value for _, value in pairs)
        if is_small:
            return _Object(keys, values)
        values = tuple(_lean(key, value) for key, value in pairs)
        is_flat = not any(map(_is_nested, values))
        return _shared(_Object(keys, values)) if is_flat else _Object(keys, values)

    decoder = json.JSONDecoder(parse_int=number, parse_float=number, object_pairs_hook=members, strict=False)
    documents: list[Node] = []
    gap, at = re.compile(r"[\s,;]*"), 0
    try:
        while (skipped := gap.match(text, at)) and skipped.end() < len(text):
            document, at = decoder.raw_decode(text, skipped.end())
            documents.append(document)
    except json.JSONDecodeError as error:
        raise Refused(f"line {error.lineno}: the JSON is broken: {error.msg.lower()}.", "log") from None
    return documents


@lru_cache(maxsize=50_000)
def _shared(value: Shared) -> Shared:
    """One copy of values that are equal."""
    return value


def _lean(key: str, value: Node) -> Node:
    """A value in little memory: a pair of dice as text, and only a stand-in for what is no roll."""
    if isinstance(value, str) and heading_of(key) is Heading.OTHER:
        return "0" if re.search(r"\d", value) else ""
    return _shared(_text(value)) if isinstance(value, list) and _is_one_roll(key, value) else value


def _number_lines(text: str) -> Iterator[int]:
    line, at = 1, 0
    for found in _STRING_OR_NUMBER.finditer(text):
        if found[1]:
            line, at = line + text.count("\n", at, found.start()), found.start()
            yield line


@lru_cache(maxsize=1024)
def _is_aside(key: str) -> bool:
    return key.endswith(_ABOUT) or bool(_NOT_ROLLS.intersection(words_in(key)))


def _is_nested(node: Node) -> bool:
    return isinstance(node, (list, _Object))


def _is_pair(node: Node) -> bool:
    """A pair that lacks a face is still a pair, or its other face would pass for a total."""
    return isinstance(node, list) and len(node) == 2 and not any(map(_is_nested, node))


def _is_faces(node: Node) -> bool:
    return isinstance(node, list) and _is_pair(node) and all(_text(each) in "0123456" for each in node)


def _is_one_roll(key: str, node: Node) -> bool:
    """Whether a list is the two faces of one roll, as under `dice`, and not two rolls, as under `rolls`."""
    is_singular = key.lower().endswith("faces") or not re.search("(?i)s$|sequence|history|log", key)
    return _is_faces(node) and is_singular and heading_of(key) in ROLL_HEADINGS


def _text(node: Node) -> str:
    if isinstance(node, list):
        return "-".join(sorted((_text(each) or "?" for each in node), key="?".__eq__))
    if not isinstance(node, str):
        return ""
    return re.sub(r"^(\d+)\.0+$", r"\1", node.strip()) if "." in node else node.strip()


def _as_list(node: Node) -> Node:
    """An object whose keys only number its values, as a list."""
    is_numbered = isinstance(node, _Object) and "".join(node.keys[:1])[-1:].isdecimal()
    if (
        is_numbered
        and isinstance(node, _Object)
        and not any(heading_of(key) is Heading.DIE for key in node.keys[:2])
    ):
        numbers = [re.fullmatch(r"(?i)(?:roll|throw)?[ _#]*(\d{1,9})", key) for key in node.keys]
        if all(numbers) and counts_up([int(found[1]) for found in numbers if found]):
            is_dice = len(numbers) == 2 and not node.keys[0].isdecimal()
            return node if is_dice else list(node.values)
    return node


def _entries(key: str, node: Node) -> Iterator[Entry]:
    """The rows at and below a node, which is the value of `key`."""
    node = _as_list(node)
    if isinstance(node, _Object):
        yield from _object_entries(key, node)
    elif isinstance(node, list):
        are_faces = 2 * sum(map(_is_faces, node[:100])) > len(node[:100])
        are_summed = len(node) > 1 and all(map(_is_summed, node[:5]))
        are_numbered = _are_numbered(node[:100]) and not all(map(_is_faces, node[:100])) and not are_summed
        for member in node:
            if isinstance(member, list) and member and are_numbered:
                yield [("#", member[0])]
                yield from _entries(key, [member[1:]] if _is_faces(member[1:]) else member[1:])
            elif isinstance(member, list) and are_summed:
                yield [(key, f"{_text(member[:2])}={_text(member[2:])}")]
            elif are_faces and _is_pair(member):
                yield [(key, member)]
            else:
                yield from _entries(key, member)
    elif _text(node):
        yield [(key, node)]


def _are_numbered(rows: Sequence[Node]) -> bool:
    firsts = [_text(row[0]) if isinstance(row, list) and row else "" for row in rows]
    return len(rows) > 1 and firsts == [str(at) for at in range(1, len(rows) + 1)]


def _is_summed(node: Node) -> bool:
    numbers = (
        [int(text) for text in map(_text, node) if text in map(str, range(13))]
        if isinstance(node, list)
        else []
    )
    return isinstance(node, list) and len(numbers) == len(node) == 3 and sum(numbers[:2]) == numbers[2]


def _object_entries(parent: str, node: _Object) -> Iterator[Entry]:
    if not (_is_aside(parent) or any(map(_is_nested, node.values)) or "".join(node.keys).isdecimal()):
        yield list(zip(node.keys, node.values, strict=False))
        return
    own: Entry = []
    below: Entry = []
    for key, value in _members(parent, node):
        (below if _is_nested(value) and not _is_one_roll(key, value) else own).append((key, value))
    holders = [(key, value) for key, value in below if _holds_rolls(key, value)]
    if named := [key for key, _ in holders if heading_of(key) in ROLL_HEADINGS]:
        below = [(key if key in named else key + _ABOUT, value) for key, value in below]
    if below:
        own = [(key + _ABOUT if _LATEST.search(key) else key, value) for key, value in own]
    points = [point for key, value in own if key.lower() == "point" for point in _unset_point(value, holders)]
    has_faces = any(heading_of(key) is Heading.DIE or _is_one_roll(key, value) for key, value in own)
    if holders and not has_faces:
        own = [(key if heading_of(key) is Heading.NTH_ROLL else key + _ABOUT, value) for key, value in own]
    elif has_faces or (
        any(heading_of(key) in ROLL_HEADINGS for key, _ in own)
        and not any(isinstance(value, list) and value[2:] for _, value in below)
    ):
        below = [(key + _ABOUT, value) for key, value in below]
    if own:
        yield own + points
    lists = {
        key: value for key, value in below if isinstance(value, list) and heading_of(key) in ROLL_HEADINGS
    }
    if len(lists) > 1 and Heading.NTH_ROLL not in map(heading_of, lists):
        for entries in zip_longest(*(_entries(key, value) for key, value in lists.items()), fillvalue=[]):
            yield list(chain(*entries))
        below = [(key, value) for key, value in below if key not in lists]
    for key, value in below:
        yield from _entries(key, value)


def _unset_point(point: Node, holders: Entry) -> Entry:
    """A point that its list of rolls never sets goes in front of the list, where it will be asked about."""
    for name, rolls in holders if _text(point) in ("4", "5", "6", "8", "9", "10") else ():
        if isinstance(rolls, list) and all(_text(each).isdecimal() for each in rolls):
            return [] if point in rolls[:-1] or rolls == [point] else [(name, f"point {point}")]
    return []


def _members(parent: str, node: _Object) -> Iterator[tuple[str, Node]]:
    """An object's members, each with the name of its column. A plain object inside it is opened out."""
    is_aside = _is_aside(parent)
    is_tally = len(node.keys) > 2 and all(key.isdecimal() and len(key) < 3 for key in node.keys)
    if {"columns", "data"} <= {*node.keys}:
        names, rows = (node.values[node.keys.index(key)] for key in ("columns", "data"))
        if isinstance(names, list) and isinstance(rows, list):
            keys = tuple(map(_text, names))
            yield "rolls", [_Object(keys, tuple(row)) if isinstance(row, list) else row for row in rows]
            return
    for key, value in zip(node.keys, node.values, strict=False):
        value = _as_list(value)
        if key.lower() == "dice" and isinstance(value, list) and len(value) == 2:
            value = list(map(_face_of, value))
        if is_aside or (is_tally and not _is_nested(value)):
            yield parent.removesuffix(_ABOUT) + _ABOUT, value
        elif (
            isinstance(value, _Object)
            and heading_of(key) in ROLL_HEADINGS
            and len(value.keys) == 2
            and (
                all(heading_of(inner) in (Heading.UNKNOWN, Heading.NTH_ROLL) for inner in value.keys)
                and _is_faces(list(value.values))
            )
        ):
            yield key, list(value.values)
        elif (
            isinstance(value, _Object)
            and heading_of(key) in ROLL_HEADINGS
            and not any(map(_is_nested, value.values))
        ):
            yield from _members(key, value)
        elif isinstance(value, list) and re.search(
            r"(?i)^(shooters|hands|players|sessions|games)$|\d{4}", key
        ):
            yield "rolls", value
        else:
            yield key, value


def _face_of(die: Node) -> Node:
    """The face of a die that is an object, such as {"color": "red", "value": 3}."""
    members = dict(zip(die.keys, die.values, strict=False)) if isinstance(die, _Object) else {}
    return next((members[key] for key in ("value", "face", "pips") if key in members), die)


def _holds_rolls(key: str, node: Node) -> bool:
    """Whether there is a key that names rolls at or below this one, outside any summary."""
    if _is_aside(key):
        return False
    if isinstance(node, _Object):
        return any(map(_holds_rolls, node.keys, node.values))
    if isinstance(node, list) and any(isinstance(each, _Object) for each in node[:5]):
        return any(_holds_rolls("", each) for each in node[:5])
    return heading_of(key) in ROLL_HEADINGS


def _rows(names: Sequence[str], entries: Iterator[Entry], has_lines: bool) -> Iterator[Fields]:
    places = {name: at for at, name in enumerate(names)}
    line = 0
    for entry in entries:
        fields = [""] * len(names)
        for name, value in entry:
            fields[places[name]] = f"{fields[places[name]]} {_text(value)}".strip()
        if not has_lines:
            yield 0, fields
            continue
        values = [
            value for name, value in sorted(entry, key=lambda each: heading_of(each[0]) not in ROLL_HEADINGS)
        ]
        located = chain.from_iterable(value if isinstance(value, list) else [value] for value in values)
        line = next((each.line for each in located if isinstance(each, _Number)), line)
        yield line, fields
