"""Chord symbols, and voicing a run of them so that each voice moves as little as it can."""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise, product
from typing import NamedTuple

Voicing = tuple[int, ...]
"""MIDI notes, lowest first."""

_LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_QUALITIES = {
    "": (0, 4, 7),
    "6": (0, 4, 7, 9),
    "7": (0, 4, 7, 10),
    "9": (0, 4, 7, 10, 2),
    "7b9": (0, 4, 7, 10, 1),
    "7#5": (0, 4, 8, 10),
    "maj7": (0, 4, 7, 11),
    "m": (0, 3, 7),
    "m6": (0, 3, 7, 9),
    "m7": (0, 3, 7, 10),
    "m7b5": (0, 3, 6, 10),
    "dim": (0, 3, 6, 9),
}
_SPAN = 16
"""Semitones from the lowest note that a voicing may use to the highest."""
_RUB_COST = 6
"""A voice a semitone from the tune is as bad as this many semitones of movement."""


class Chord(NamedTuple):
    """Pitch classes: the root, third, fifth and any others, and the one in the bass."""

    tones: tuple[int, ...]
    bass: int


def pitch_class(name: str) -> int:
    """Read a note without an octave, such as `Bb` or `f#`."""
    return (_LETTERS[name[0].lower()] + {"": 0, "#": 1, "b": -1}[name[1:]]) % 12


def read_chord(symbol: str) -> Chord:
    """Read a symbol such as `F#m7b5` or `C/G`."""
    match = re.fullmatch(r"([A-G][#b]?)([^/]*)(?:/([A-G][#b]?))?", symbol)
    if not match or match[2] not in _QUALITIES:
        raise ValueError(f"{symbol} is not a chord")
    root = pitch_class(match[1])
    return Chord(
        tuple((root + step) % 12 for step in _QUALITIES[match[2]]), pitch_class(match[3] or match[1])
    )


def nearest(tone: int, note: int) -> int:
    """The note of a pitch class that is closest to another note."""
    return note + (tone - note + 6) % 12 - 6


def tones_under(chord: Chord, note: int) -> list[int]:
    """A close harmony under a note: chord tones, highest first, each a third or more below the last."""
    found = [note]
    for lower in range(note - 3, note - 24, -1):
        if lower % 12 in chord.tones and found[-1] - lower >= 3 and (note - lower) % 12 not in (1, 11):
            found.append(lower)
    return found[1:]


def lead_voices(chords: Sequence[tuple[Chord, set[int]]], lowest: int) -> list[Voicing]:
    """Voice chords in three parts, each given with the tune's notes over it, by the cheapest path."""
    paths: list[tuple[float, list[Voicing]]] = [(0, [])]
    for chord, tune in chords:
        extended = []
        for voicing in _voicings(chord, lowest):
            rubs = sum(abs(note - sung) in (1, 13) for note in voicing for sung in tune)
            cost, path = min((cost + _movement(path, voicing), path) for cost, path in paths)
            extended.append((cost + _RUB_COST * rubs, [*path, voicing]))
        paths = extended
    return min((cost + _movement(path, path[0]), path) for cost, path in paths)[1]


def _movement(path: list[Voicing], voicing: Voicing) -> int:
    return sum(abs(old - new) for old, new in zip(path[-1], voicing, strict=True)) if path else 0


def _voicings(chord: Chord, lowest: int) -> list[Voicing]:
    """Every spacing with the third and the chord's color tones, and no two voices a semitone apart."""
    needed = {chord.tones[1], *chord.tones[3:]}
    found = []
    for tones in combinations(chord.tones, 3):
        if needed <= set(tones):
            places = [range(lowest + (tone - lowest) % 12, lowest + _SPAN + 1, 12) for tone in tones]
            found += [tuple(sorted(notes)) for notes in product(*places)]
    return [notes for notes in found if all(2 <= upper - lower <= 9 for lower, upper in pairwise(notes))]
