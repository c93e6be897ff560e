"""Logs that are plain text: rolls line by line, or lists in brackets among titles and notes."""

import re
from collections.abc import Sequence

from game.records.roll_logs.items import CELL_ERROR, Ambiguous, Reading, Row, is_roll, items_of, rolls_of
from game.records.roll_logs.log import RollLog
from game.rules.refusal import Refused

_FACES = frozenset("123456")
_CALLS = frozenset(("out", "point", "made", "win", "winner", "natural", "craps"))
"""What players note beside a roll."""
_DATE = re.compile(r"\s*(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](\d\d|\d{4}))(?![\d/-])")
_LABEL = re.compile(
    r"\s*(\d+[.):]\s+|(?:(?=[^:]{0,80}[^\W\d])[^:]{1,80}|[\d/.-]{6,10}):(?!\d\d\b[^,;]*$|//)\s*)"
)
_WORD = re.compile(r"[^\W\d]{2}|[^\W\d]$|\W+$")
_COMMENT = re.compile(r"(?m)(?<!\w )#.*|(?<=\d )#.*")
_MOST_NAMED = 5


def read_plain(text: str, reading: Reading | None, first_line: int = 1) -> RollLog:
    """Read the lists in brackets if there are any, and otherwise every line that is not a note."""
    text = _without_comments(text, first_line)
    lists, nested = _lists(text, first_line)
    rows, skipped = ([], []) if any(len(items) > 1 for _, items in lists) else _lines(text, first_line, lists)
    if rows:
        rolls = rolls_of(_paired(_unnumbered(rows), reading), reading)
        return RollLog(rolls, "faces" if all(roll.faces for roll in rolls) else "totals", _noted(skipped))
    if nested and 2 * sum(len(items) == 2 for _, items in lists) > len(lists) and reading != "totals":
        lists = [(line, ["-".join(items)]) for line, items in lists]
    elif len(lists) > 1 or reading:
        lists = _paired(lists, reading)
    return RollLog(rolls_of(lists, reading), "lists in brackets")


def _without_comments(text: str, first_line: int) -> str:
    for comment in _COMMENT.finditer(text):
        if error := CELL_ERROR.match(comment[0]):
            line = first_line + text.count("\n", 0, comment.start())
            raise Refused(f'line {line}: "{error[0]}" is a spreadsheet\'s error, and not a roll.', "log")
    return _COMMENT.sub("", text)


def _lists(text: str, line: int) -> tuple[list[Row], bool]:
    """The rows of the bracketed lists that hold rolls, and whether lists stand inside lists."""
    rows: list[Row] = []
    opened: list[int] = []
    within: list[Row] = []
    nested = False
    for part in re.split(r"([\[\]])", text):
        if part == "[":
            nested = nested or bool(opened)
            opened.append(line)
        if part in ("[", "]"):
            held = [item for _, items in within for item in items]
            is_inner = part == "]" and len(opened) > 1  # No remark stands inside a list.
            rows += within if _mostly_rolls(held) or (is_inner and any(map(is_roll, held))) else []
            within = []
        if part == "]" and opened:
            opened.pop()
        elif part != "[" and opened:
            within = [
                (at, items) for at, row in enumerate(part.split("\n"), line) if (items := items_of(row))
            ]
            if len(within) == 2 and all(len(items) == 1 for _, items in within):
                within = [(within[0][0], within[0][1] + within[1][1])]
        line += part.count("\n")
    if opened and (rows or any(_mostly_rolls(items) for _, items in within)):
        raise Refused(f"line {opened[0]}: a list starts with [ and is never closed with ].", "log")
    return rows, nested


def _mostly_rolls(items: Sequence[str]) -> bool:
    """Whether these are rolls, typos and all, and not a remark such as [Part 2] or [2024]."""
    numbers = sum(is_roll(item) or item[0].isdecimal() for item in items)
    return any(map(is_roll, items)) and 2 * numbers > len(items)


def _lines(text: str, first_line: int, lists: Sequence[Row]) -> tuple[list[Row], list[int]]:
    """The lines of rolls, and the numbers of the notes that have digits in them."""
    rows: list[Row] = []
    skipped = []
    for number, line in enumerate(text.split("\n"), first_line):
        label = _LABEL.match(line)
        rest = line[label.end() :] if label else line
        items = items_of(rest.replace("-out", " out"))
        words = [item for item in items if not item.isdecimal() and _WORD.match(item)]
        if items and is_roll(items[0]) and _CALLS.issuperset(words):
            items, words = [item for item in items if item not in _CALLS], []
        is_count = label and re.search(r"(?i)\b(count|total|rolls|sevens|table|date)\b", label[0])
        is_title = 2 * len(words) >= len(items) and not (rows and items and is_roll(items[0]))
        if _DATE.match(rest) or (words and is_title) or (is_count and len(items) == 1):
            skipped += [number] if re.search(r"\d", line) else []
        elif items:
            rows.append((number, items))
    return ([], []) if rows == lists else (rows, skipped)


def _noted(skipped: Sequence[int]) -> tuple[str, ...]:
    if not skipped:
        return ()
    named = ", ".join(map(str, skipped[:_MOST_NAMED])) + (" and more" if skipped[_MOST_NAMED:] else "")
    return (f"Passed over as a title or a note: line {named}.",)


def _unnumbered(rows: list[Row]) -> list[Row]:
    """Drop a first column that counts the rolls, and a last one that totals the two before it."""
    counted = all(len(items) > 1 and items[0] == str(at) for at, (_, items) in enumerate(rows, 1))
    if counted and len(rows) > 2 and not all(_is_pair(items) for _, items in rows):
        rows = [(line, items[1:]) for line, items in rows]
    triples = [items for _, items in rows if len(items) == 3 and _is_pair(items[:2])]
    sums = sum(str(int(first) + int(second)) == total for first, second, total in triples)
    if len(rows) > 1 and 2 * sums > len(rows):
        return [(line, ["-".join(items[:2]) + "=" + " ".join(items[2:])]) for line, items in rows]
    return rows


def _is_pair(items: Sequence[str]) -> bool:
    return len(items) == 2 and _FACES.issuperset(items)


def _paired(rows: list[Row], reading: Reading | None) -> list[Row]:
    """Join single digits two by two, where they are faces. No total is 1, so a 1 tells that they are."""
    if reading is None:
        pairs = [items for _, items in rows if _is_pair(items)]
        if 2 * len(pairs) > len(rows) and any("1" in items for items in pairs):
            reading = "faces"
        elif pairs and 5 * len(pairs) >= 4 * len(rows):
            raise Ambiguous(f'"{" ".join(pairs[0])}" on a line can be one roll or two')
    if reading != "faces":
        return rows
    return [(line, _two_by_two(items) if len(items[0]) == 1 else items) for line, items in rows]


def _two_by_two(items: Sequence[str]) -> list[str]:
    faces = [*items, "?"]
    return [f"{first}-{second}" for first, second in zip(faces[::2], faces[1::2], strict=False)]
