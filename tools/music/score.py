"""Reading a score. docs/sound.md describes the notation. All times are in beats."""

import re
from configparser import ConfigParser
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from tools.music.harmony import Chord, pitch_class, read_chord

SCORES = Path(__file__).parent / "scores"
RATE = 44_100
_VELOCITIES = {"p": 70, "mp": 78, "mf": 87, "f": 98}


class Note(NamedTuple):
    """A MIDI note. `force` scales the velocity that its section asks for."""

    start: Fraction
    length: Fraction
    pitch: int
    force: float = 1


class Change(NamedTuple):
    """A chord, and when it holds."""

    start: Fraction
    length: Fraction
    chord: Chord


class Player(NamedTuple):
    """One of the band: the level is in dB against the tune, and the pan runs from -1 to 1."""

    instrument: str
    level: float
    pan: float
    role: str
    detail: str


class Section(NamedTuple):
    """A line of the form: when it is, how loud, and who plays."""

    start: int
    end: int
    velocity: int
    players: list[str]


@dataclass
class Score:
    """A piece, with its form written out."""

    name: str
    key: str
    tempo: int
    beats: int
    swing: float
    hall: float
    heat: str
    band: dict[str, Player]
    sections: list[Section]
    changes: list[Change]
    tune: list[Note]
    answer: list[Note]

    @property
    def length(self) -> int:
        """In beats."""
        return self.sections[-1].end

    @property
    def beat_samples(self) -> int:
        """A whole number, so that a piece and its Heat loops never drift apart."""
        return round(RATE * 60 / self.tempo)

    def change_at(self, time: Fraction) -> int:
        """The index of the chord at a time, which wraps round the end."""
        return max(index for index, change in enumerate(self.changes) if change.start <= time % self.length)

    def chord_under(self, note: Note) -> Chord:
        """A note's chord. One that is held from an off-beat belongs to the beat that it anticipates."""
        early = note.start.denominator == 2 and note.length >= 1
        return self.changes[self.change_at(note.start + (Fraction(1, 2) if early else 0))].chord


def read_ini(path: Path) -> ConfigParser:
    """Read a score or the grooves."""
    parser = ConfigParser(comment_prefixes=(";",), interpolation=None)
    parser.read_string(path.read_text(encoding="utf-8"), path.name)
    return parser


def read_score(path: Path) -> Score:
    """Read a score, and refuse one whose bars do not add up."""
    text = read_ini(path)
    piece = text["piece"]
    score = Score(
        name=path.stem,
        key=piece["key"],
        tempo=int(piece["tempo"]),
        beats=int(piece.get("beats", "4")),
        swing=float(piece.get("swing", "0.5")),
        hall=float(piece["hall"]),
        heat=piece.get("heat", ""),
        band={name: _read_player(line) for name, line in text["band"].items()},
        sections=[],
        changes=[],
        tune=[],
        answer=[],
    )
    time = 0
    for line in piece["form"].strip().splitlines():
        phrases, dynamic, *players = line.split()
        if strangers := set(players) - set(score.band):
            raise ValueError(f"{path.name}: {', '.join(sorted(strangers))} is not in the band")
        start = time
        for name in phrases.split("+"):
            try:
                time = _add_phrase(score, dict(text[name]), time)
            except ValueError as error:
                raise ValueError(f"{path.name}, [{name}]: {error}") from None
        score.sections.append(Section(start, time, _VELOCITIES[dynamic], players))
    return score


def read_scores(names: list[str]) -> list[Score]:
    """Read the scores of those names, or all of them."""
    return [read_score(path) for path in [SCORES / f"{n}.ini" for n in names] or sorted(SCORES.glob("*.ini"))]


def _read_player(line: str) -> Player:
    instrument, level, pan, role, *detail = line.split()
    return Player(instrument, float(level), float(pan), role, " ".join(detail))


def _add_phrase(score: Score, phrase: dict[str, str], start: int) -> int:
    """Append a phrase's chords and notes, and return the time of its end."""
    bars = [bar.split() for bar in phrase["chords"].split("|")]
    for number, symbols in enumerate(bars):
        length = Fraction(score.beats, len(symbols))
        for index, symbol in enumerate(symbols):
            time = start + number * score.beats + index * length
            score.changes.append(Change(time, length, read_chord(symbol)))
    for part, notes in (("tune", score.tune), ("answer", score.answer)):
        if part in phrase:
            written = phrase[part].split("|")
            if len(written) != len(bars):
                raise ValueError(f"the {part} has {len(written)} bars, and the chords {len(bars)}")
            for number, bar in enumerate(written):
                _add_bar(notes, bar, Fraction(start + number * score.beats), score.beats)
    return start + len(bars) * score.beats


def _add_bar(notes: list[Note], bar: str, start: Fraction, beats: int) -> None:
    time = start
    for word in bar.split():
        match = re.fullmatch(r"(?:([a-g][#b]?)(\d)|(r)|-)(?::([\d/]+))?(')?", word)
        if not match:
            raise ValueError(f"{word} is not a note")
        name, octave, rest, eighths, short = match.groups()
        length = Fraction(eighths or 1) / 2
        if name:
            pitch = pitch_class(name) + 12 * (int(octave) + 1)
            notes.append(Note(time, min(length / 2, Fraction(1, 3)) if short else length, pitch))
        elif not rest:
            notes[-1] = notes[-1]._replace(length=notes[-1].length + length)
        time += length
    if bar.split() and time - start != beats:
        raise ValueError(f"the bar '{bar.strip()}' has {(time - start) * 2} eighths, not {beats * 2}")
