"""Finds and parses the JSON in a text: one document, or one to a line, perhaps as Python prints it."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TypeVar, cast

from game.records.roll_logs.formats.json_values import JsonNumber, JsonObject, JsonValue, is_one_roll, text_of
from game.records.roll_logs.vocabulary import Heading, heading_of
from game.rules.refusal import Refused

LONGEST_WITH_LINES = 1_000_000
"""In a longer text, numbers lose their lines and values that are no rolls are dropped, to save memory."""
_LARGE_NUMBER = "9999"
"""In a long text, this stands in for every number that has more digits."""
_FIRST_KEY = re.compile(r"""\{\s*(["'])[^"'\n]*\1\s*:""")
_OPENING_LINE = re.compile(r"^[ \t]*[\[{]", re.M)
_FENCE_OR_COMMENT = re.compile(r"^[ \t]*(?:```|//|#).*", re.M)
_STRING_OR_NUMBER = re.compile(r'"(?:[^"\\]|\\.)*"|(-?\d[\d.eE+-]*)')
_GAP = re.compile(r"[\s,;]*")

Value = TypeVar("Value")


def documents_in(text: str) -> list[JsonValue] | None:
    """The JSON documents in a text, or None if it has no objects. Raises Refused if one is broken."""
    key = _FIRST_KEY.search(text)
    if not key:
        return None
    opening = _OPENING_LINE.search(text, 0, key.end())
    if start := opening.start() if opening else len(text[: key.start()].rstrip("[ \n")):
        text = "\n" * text.count("\n", 0, start) + text[start:]  # Drop the title, and keep the line numbers.
    if key[1] == "'":  # As Python prints it.
        text = re.sub(r"\b(None|True|False)\b", "null", text).translate(str.maketrans("'()", '"[]'))
    text = _FENCE_OR_COMMENT.sub("", text)
    decoder = _decoder_with_lines(text) if len(text) < LONGEST_WITH_LINES else _lean_decoder()
    documents: list[JsonValue] = []
    at = 0
    try:
        while (gap := _GAP.match(text, at)) and gap.end() < len(text):
            document, at = decoder.raw_decode(text, gap.end())
            documents.append(document)
    except json.JSONDecodeError as error:
        raise Refused(f"line {error.lineno}: the JSON is broken: {error.msg.lower()}.", "log") from None
    return documents


def _decoder_with_lines(text: str) -> json.JSONDecoder:
    lines = _line_of_each_number(text)

    def number(written: str) -> JsonNumber:
        located = JsonNumber(written)
        located.line = next(lines, 0)
        return located

    def members(pairs: list[tuple[str, JsonValue]]) -> JsonObject:
        return JsonObject(tuple(key for key, _ in pairs), tuple(value for _, value in pairs))

    return json.JSONDecoder(parse_int=number, parse_float=number, object_pairs_hook=members, strict=False)


def _line_of_each_number(text: str) -> Iterator[int]:
    line, at = 1, 0
    for found in _STRING_OR_NUMBER.finditer(text):
        if found[1]:
            line, at = line + text.count("\n", at, found.start()), found.start()
            yield line


def _lean_decoder() -> json.JSONDecoder:
    def number(written: str) -> str:
        return _shared(written) if len(written) <= len(_LARGE_NUMBER) else _LARGE_NUMBER

    def members(pairs: list[tuple[str, JsonValue]]) -> JsonObject:
        lean = JsonObject(_shared(tuple(key for key, _ in pairs)), tuple(_lean(*pair) for pair in pairs))
        return _shared(lean) if lean.is_flat else lean

    return json.JSONDecoder(parse_int=number, parse_float=number, object_pairs_hook=members, strict=False)


def _lean(key: str, value: JsonValue) -> JsonValue:
    """A value in little memory: a pair of dice as text, and only a stand-in for what is no roll."""
    if isinstance(value, str) and heading_of(key) is Heading.OTHER:
        return "0" if re.search(r"\d", value) else ""
    return _shared(text_of(value)) if is_one_roll(key, value) else value


def _shared(value: Value) -> Value:
    """One copy of values that are equal."""
    return cast(Value, _first_copy(value))


@lru_cache(maxsize=50_000)
def _first_copy(value: object) -> object:
    return value
