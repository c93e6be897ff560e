"""Logs kept as JSON objects, at any depth, or as one object a line."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from game.records.roll_logs.columns import one_item, two_dice, under_name, whole_rolls
from game.records.roll_logs.items import Reading, gives_faces, is_roll, rolls_of
from game.records.roll_logs.log import RollLog
from game.rules.refusal import Refused

_SCALAR = re.compile(r'"(?:[^"\\]|\\.)*"(\s*:)?|-?\d[\d.eE+-]*')


class Scalar(NamedTuple):
    """A number or a string of the file, and the line that it is on."""

    line: int
    text: str


Node = Scalar | list["Node"] | dict[str, "Node"] | None


def read_objects(text: str, reading: Reading | None) -> RollLog:
    """Read the rolls under the keys that name them, or raise Refused."""
    try:
        documents = _located(list(_documents(text)), _scalar_lines(text))
        found = list(_rolls(documents))
    except json.JSONDecodeError as error:
        raise Refused(f"line {error.lineno}: the JSON is broken: {error.msg.lower()}.", "log") from None
    except RecursionError:
        raise Refused("The JSON is nested too deeply to be a roll log.", "log") from None
    return RollLog(rolls_of([(line, [item]) for line, item in found if item], reading), "JSON")


class _Pairs(list[tuple[str, object]]):
    """An object's members in the file's order, repeated keys and all."""


def _documents(text: str) -> Iterator[object]:
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, object_pairs_hook=_Pairs, strict=False)
    gap, at = re.compile(r"[\s,]*"), 0
    while (skipped := gap.match(text, at)) and skipped.end() < len(text):
        document, at = decoder.raw_decode(text, skipped.end())
        yield document


def _scalar_lines(text: str) -> Iterator[int]:
    """The line of each number, and of each string that is not a key."""
    line, at = 1, 0
    for found in _SCALAR.finditer(text):
        line, at = line + text.count("\n", at, found.start()), found.start()
        if not found[1]:
            yield line


def _located(value: object, lines: Iterator[int]) -> Node:
    if isinstance(value, _Pairs):
        return {key: _located(member, lines) for key, member in value}
    if isinstance(value, list):
        return [_located(member, lines) for member in value]
    return Scalar(next(lines, 1), value) if isinstance(value, str) else None


def _rolls(node: Node) -> Iterator[Scalar]:
    """The rolls in the objects at and below a node."""
    if isinstance(node, list):
        for member in node:
            yield from _rolls(member)
    elif isinstance(node, dict):
        yield from _in_object(node)


def _in_object(members: dict[str, Node]) -> list[Scalar]:
    """An object's own faces; or else the rolls that it holds; or else its own total."""
    names, values = list(members), list(members.values())
    if dice := two_dice(names):
        return _as_one([values[at] for at in dice])
    named = {names[at].lower(): values[at] for at in whole_rolls(names)}
    own = [
        [Scalar(line, under_name(name, item)) for line, item in _under(name, value)]
        for name, value in named.items()
    ]
    own = sorted(filter(None, own), key=lambda rolls: (-len(rolls), not any(is_roll(r.text) for r in rolls)))
    alike = [rolls for rolls in own if len(rolls) == len(own[0])]
    best = [_best(tellings) for tellings in zip(*alike, strict=True)]
    if len(best) > 1 or any(gives_faces(roll.text) for roll in best):
        return best
    below = [list(_rolls(value)) for value in values if value not in named.values()]
    if not best:
        return _without_sums(below, [value for value in values if value not in named.values()])
    return max(
        [*below, best], key=lambda rolls: sum(is_roll(roll.text) for roll in rolls) - (rolls is not best)
    )


def _without_sums(below: list[list[Scalar]], values: list[Node]) -> list[Scalar]:
    """Beside a list of rolls, an object with one total is a summary, as in {"summary": {"total": 484}}."""
    listed = any(rolls and isinstance(value, list) for rolls, value in zip(below, values, strict=True))
    return [
        roll
        for rolls, value in zip(below, values, strict=True)
        if not (listed and isinstance(value, dict) and len(rolls) == 1)
        for roll in rolls
    ]


def _under(name: str, value: Node) -> list[Scalar]:
    """The rolls under a key that names them. A lone number under a plural, as in "rolls": 44, is a count."""
    plural = name.endswith("s") and name != "faces"
    if isinstance(value, Scalar):
        return [] if plural else _as_one([value])
    if not isinstance(value, list):
        return list(_rolls(value))
    if not plural and _is_pair(value) and all(len(one_item(each.text)) == 1 for each in _scalars(value)):
        return _as_one(value)
    return [roll for member in value for roll in _in_list(member)]


def _in_list(member: Node) -> list[Scalar]:
    if isinstance(member, list):
        return _as_one(member) if _is_pair(member) else [roll for each in member for roll in _in_list(each)]
    return _in_object(member) if isinstance(member, dict) else _as_one([member]) or [Scalar(1, "")]


def _is_pair(values: list[Node]) -> bool:
    """A pair that lacks a face is still a pair, or its other face would pass for a total."""
    return len(values) == 2 and not any(isinstance(value, list | dict) for value in values)


def _scalars(values: list[Node]) -> list[Scalar]:
    return [value for value in values if isinstance(value, Scalar)]


def _as_one(values: list[Node]) -> list[Scalar]:
    scalars = _scalars(values)
    texts = [value.text if isinstance(value, Scalar) else "" for value in values]
    return [Scalar(scalars[0].line, one_item(*texts))] if scalars else []


def _best(tellings: tuple[Scalar, ...]) -> Scalar:
    """Faces beat totals."""
    first = next((each for each in tellings if each.text), tellings[0])
    return next((each for each in tellings if "-" in each.text), first)
