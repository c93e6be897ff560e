"""Rewrites an SVG's dashed paths as separate short strokes.

The SVG loader reads unset memory when it draws the last dash of a path, which then smears at random.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import cycle, pairwise
from xml.etree.ElementTree import fromstring, tostring

from svg.path import Linear, Move, parse_path

_DASHED = re.compile(r"<[^<>]*stroke-dasharray[^<>]*>")
_CURVE_STEPS = 16


def without_dashes(source: str) -> str:
    """The same picture with no `stroke-dasharray`. Only an unfilled `path` may have one."""
    return _DASHED.sub(lambda found: _as_strokes(found[0]), source) if "dasharray" in source else source


@lru_cache(maxsize=256)
def _as_strokes(tag: str) -> str:
    path = fromstring(tag)
    pattern = [float(length) for length in path.attrib.pop("stroke-dasharray").split()]
    dashes = (dash for line in _lines(path.attrib["d"]) for dash in _cut(line, pattern))
    path.set("d", "".join("M" + " ".join(f"{p.real:.2f} {p.imag:.2f}" for p in dash) for dash in dashes))
    return tostring(path, "unicode")


def _lines(outline: str) -> list[list[complex]]:
    """The corners of each unbroken part of a path. A curve becomes short straight steps."""
    lines: list[list[complex]] = []
    for segment in parse_path(outline):
        if isinstance(segment, Move):
            lines.append([segment.end])
        else:
            steps = 1 if isinstance(segment, Linear) else _CURVE_STEPS
            lines[-1] += [segment.point(step / steps) for step in range(1, steps + 1)]
    return lines


def _cut(line: Sequence[complex], pattern: Sequence[float]) -> Iterator[list[complex]]:
    """The corners of each dash along a line. `pattern` gives the lengths of dashes and gaps in turn."""
    lengths = cycle(pattern)
    left, drawing, dash = next(lengths), True, [line[0]]
    for here, end in pairwise(line):
        while (distance := abs(end - here)) > left:
            here += (end - here) * left / distance
            if drawing:
                yield [*dash, here]
            left, drawing, dash = next(lengths), not drawing, [here]
        left -= distance
        dash.append(end)
    if drawing:
        yield dash
