"""What each player plays, worked out from the score's tune and chords."""

import math
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from pathlib import Path

from tools.music.harmony import lead_voices, nearest, tones_under
from tools.music.score import Note, Player, Score, read_ini

GROOVES = read_ini(Path(__file__).parent / "grooves.ini")
_DRUMS = {
    "kick": 36,
    "rim": 37,
    "snare": 38,
    "clap": 39,
    "slap": 39,
    "swirl": 40,
    "floor-tom": 41,
    "hat": 42,
    "pedal": 44,
    "tom": 45,
    "open-hat": 46,
    "high-tom": 48,
    "crash": 49,
    "ride": 51,
    "tambourine": 54,
    "splash": 55,
    "conga": 63,
    "low-conga": 64,
    "cabasa": 69,
    "claves": 75,
    "block": 76,
    "low-block": 77,
    "triangle": 81,
    "shaker": 82,
    "castanets": 85,
}
_FORCES = {"X": 1.18, "o": 0.72}
_LOWEST_BASS = 33


def part(score: Score, player: Player) -> list[Note]:
    """A player's notes through the whole piece, as if they never sat out."""
    return list(_ROLES[player.role](score, player.detail))


def groove(name: str, beats: int, length: int) -> Iterator[Note]:
    """A drum pattern, repeated for `length` beats."""
    for drum, pattern in GROOVES[name].items():
        for start, held, mark in _strokes(pattern, beats, length):
            yield Note(start, held, _DRUMS[drum], _FORCES.get(mark, 1))


def groove_bars(name: str) -> int:
    """The bars after which a groove repeats."""
    return math.lcm(*(pattern.count("|") + 1 for pattern in GROOVES[name].values()))


def _strokes(pattern: str, beats: int, length: int) -> Iterator[tuple[Fraction, Fraction, str]]:
    """The start, length and mark of each stroke. A bar's marks share it evenly; `-` holds and `.` rests."""
    bars = pattern.replace(" ", "").split("|")
    for number in range(length // beats):
        bar = bars[number % len(bars)]
        step = Fraction(beats, len(bar))
        for stroke in re.finditer(r"[^.-]-*", bar):
            yield number * beats + stroke.start() * step, len(stroke[0]) * step, stroke[0][0]


def _phrased(notes: list[Note], swung: bool) -> Iterator[Note]:
    """Lean on the high notes and the long ones, and in swing on the off-beats."""
    for index, note in enumerate(notes):
        around = [other.pitch for other in notes[max(0, index - 4) : index + 5]]
        height = note.pitch - sum(around) / len(around)
        leaned_on = note.length >= 1 or note.start.denominator == (2 if swung else 1)
        yield note._replace(force=(1 if leaned_on else 0.9) + 0.012 * height)


def _shifted(notes: list[Note], score: Score, semitones: str) -> Iterator[Note]:
    for note in _phrased(notes, score.swing > 0.5):
        yield note._replace(pitch=note.pitch + int(semitones or 0))


def _tune(score: Score, semitones: str) -> Iterator[Note]:
    return _shifted(score.tune, score, semitones)


def _answer(score: Score, semitones: str) -> Iterator[Note]:
    return _shifted(score.answer, score, semitones)


def _harmony(score: Score, detail: str) -> Iterator[Note]:
    """The tune's rhythm on the chord tones under it. The detail is a shift and the number of voices."""
    semitones, voices = detail.split()
    for note in _tune(score, semitones):
        for pitch in tones_under(score.chord_under(note), note.pitch)[: int(voices)]:
            yield note._replace(pitch=pitch)


def _chords(score: Score, detail: str) -> Iterator[Note]:
    """Voice-led chords from a lowest note, in a rhythm. A digit picks one voice; 4 to 6 are an octave up."""
    lowest, pattern = detail.split(maxsplit=1)
    over: list[set[int]] = [set() for _ in score.changes]
    for note in score.tune:
        if note.length >= 1:
            over[score.change_at(note.start + Fraction(1, 2))].add(note.pitch)
    chords = [(change.chord, sung) for change, sung in zip(score.changes, over, strict=True)]
    voicings = lead_voices(chords, int(lowest))
    for start, length, mark in _strokes(pattern, score.beats, score.length):
        if mark.isdigit():
            octave, voice = divmod(int(mark) - 1, 3)
            yield Note(start, length, voicings[score.change_at(start)][voice] + 12 * octave)
        else:
            pushed = score.swing > 0.5 and start.denominator == 2
            for pitch in voicings[score.change_at(start + (Fraction(1, 2) if pushed else 0))]:
                yield Note(start, length, pitch, _FORCES.get(mark, 1))


def _pad(score: Score, lowest: str) -> Iterator[Note]:
    """Held chords, in which a voice that need not move is not struck again within four bars."""
    held: dict[int, Note] = {}
    for note in _chords(score, f"{lowest} {'x' * score.beats}"):
        last = held.get(note.pitch)
        if last and last.start + last.length == note.start and note.start % (4 * score.beats):
            held[note.pitch] = last._replace(length=last.length + 1)
        else:
            if last:
                yield last
            held[note.pitch] = note
    yield from held.values()


def _low(tone: int) -> int:
    return _LOWEST_BASS + (tone - _LOWEST_BASS) % 12


def _bass(score: Score, pattern: str) -> Iterator[Note]:
    """A figure of chord degrees; `>` leads into the next chord. A fresh chord always gets its bass note."""
    last = None
    for start, length, mark in _strokes(pattern, score.beats, score.length):
        chord = score.changes[score.change_at(start)].chord
        bass, root = _low(chord.bass), _low(chord.tones[0])
        fifth = _low(chord.tones[2])
        pitches = {
            "1": bass,
            "3": nearest(chord.tones[1], root + 4),
            "5": root if fifth == bass else fifth,
            "^": nearest(chord.tones[2], root + 7),
            "6": nearest(chord.tones[-1], root + 9),
            "8": bass + 12,
            ">": _low(score.changes[score.change_at(start + length)].chord.bass) - 1,
        }
        yield Note(start, length, pitches[mark] if chord == last else bass, 1 if start % 2 == 0 else 0.92)
        last = chord


def _walk(score: Score, _: str) -> Iterator[Note]:
    """A walking bass: the chord's bass note, chord tones, and a step into the next chord."""
    pitch = _low(score.changes[0].chord.bass)
    for index, (start, length, chord) in enumerate(score.changes):
        following = score.changes[(index + 1) % len(score.changes)].chord
        goals = [note for note in range(_LOWEST_BASS, _LOWEST_BASS + 18) if note % 12 == following.bass]
        goal = min(goals, key=lambda note: abs(abs(note - pitch) - (length + 2)))
        line = [pitch]
        for beat in range(1, int(length) - 1):
            aim = pitch + (goal - pitch) * beat / length
            free = [n for n in range(_LOWEST_BASS - 3, _LOWEST_BASS + 21) if n not in (*line, goal)]
            line.append(min((abs(n - aim), n) for n in free if n % 12 in chord.tones)[1])
        steps = [goal + step for step in (-1, 1, -2, 2, -5, 7) if goal + step != line[-1]]
        line.append(next((note for note in steps if note % 12 in chord.tones), steps[0]))
        for beat, note in enumerate(line[: int(length)]):
            yield Note(start + beat, Fraction(1), note, 1.04 if beat % 2 else 1)
        pitch = goal


_ROLES: dict[str, Callable[[Score, str], Iterator[Note]]] = {
    "tune": _tune,
    "answer": _answer,
    "harmony": _harmony,
    "chords": _chords,
    "pad": _pad,
    "bass": _bass,
    "walk": _walk,
    "groove": lambda score, name: groove(name, score.beats, score.length),
}
