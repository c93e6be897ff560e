"""Playing notes on an instrument of a General MIDI sound font, with FluidSynth."""

import subprocess
import tempfile
from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

import mido
import numpy as np

from tools.music.score import RATE, Note, Score
from tools.sound.dsp import Rng, Wave

_PROGRAMS = {
    "piano": 0,
    "honky-tonk": 3,
    "celesta": 8,
    "glockenspiel": 9,
    "vibraphone": 11,
    "marimba": 12,
    "xylophone": 13,
    "organ": 16,
    "accordion": 21,
    "harmonica": 22,
    "bandoneon": 23,
    "guitar": 24,
    "steel-guitar": 25,
    "jazz-guitar": 26,
    "bass": 32,
    "violin": 40,
    "cello": 42,
    "pizzicato": 45,
    "harp": 46,
    "strings": 48,
    "trumpet": 56,
    "trombone": 57,
    "tuba": 58,
    "muted-trumpet": 59,
    "horns": 60,
    "brass": 61,
    "alto-sax": 65,
    "tenor-sax": 66,
    "bassoon": 70,
    "clarinet": 71,
    "flute": 73,
    "banjo": 105,
}
_KITS = {"kit": 32, "brushes": 40}
_DRUM_CHANNEL = 9
_BLOWN_OR_BOWED = {21, 22, 23, 40, 42, *range(56, 74)}
_EXPRESSION = 11
_TAIL_SECONDS = 4
_LOOSENESS = 0.004
"""The spread of a player's timing, in seconds."""


def play(font: Path, score: Score, instrument: str, notes: Iterable[Note], beats: int, rng: Rng) -> Wave:
    """Return a dry stereo loop of `beats` beats: what rings past its end comes round to its start.

    Here a note's force is its MIDI velocity.
    """
    length = beats * score.beat_samples
    events = _events(score, instrument, notes, rng)
    events.append((length / RATE + _TAIL_SECONDS, mido.MetaMessage("end_of_track")))
    track, last = mido.MidiTrack(), 0
    for seconds, message in sorted(events, key=lambda event: event[0]):
        tick = max(0, round(seconds * 1000))
        track.append(message.copy(time=tick - last))
        last = tick
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
        mido.MidiFile(ticks_per_beat=500, tracks=[track]).save(midi)  # A tick is 1 ms at the default tempo.
        options = f"-niq -R0 -C0 -r{RATE} -Traw -Ofloat -o synth.dynamic-sample-loading=1".split()
        subprocess.run(["fluidsynth", *options, "-F", raw, font, midi], check=True, capture_output=True)
        wave = np.fromfile(raw, np.float32).reshape(-1, 2).astype(np.float64)
    looped: Wave = np.pad(wave, ((0, -len(wave) % length), (0, 0))).reshape(-1, length, 2).sum(axis=0)
    return looped


def _seconds(score: Score, time: Fraction) -> float:
    """When a beat falls, with the off-beats swung. Triplets are left alone."""
    beat, share = divmod(float(time), 1)
    if time.denominator % 3:
        share = float(np.interp(share, (0, 0.5, 1), (0, score.swing, 1)))
    return (beat + share) * score.beat_samples / RATE


def _events(
    score: Score, instrument: str, notes: Iterable[Note], rng: Rng
) -> list[tuple[float, mido.Message]]:
    drums = instrument in _KITS
    channel, program = (_DRUM_CHANNEL, _KITS[instrument]) if drums else (0, _PROGRAMS[instrument])
    events = [(0.0, mido.Message("program_change", channel=channel, program=program))]
    for note in notes:
        start = _seconds(score, note.start) + 3 * _LOOSENESS + _LOOSENESS * rng.uniform(-1.7, 1.7)
        end = max(start + 0.04, _seconds(score, note.start + note.length) - 0.005)
        velocity = min(127, round(note.force + rng.uniform(-4, 4)))
        events.append((start, mido.Message("note_on", channel=channel, note=note.pitch, velocity=velocity)))
        events.append((end, mido.Message("note_off", channel=channel, note=note.pitch)))
        if not drums and program in _BLOWN_OR_BOWED:
            events += _breath(start, end)
    return events


def _breath(start: float, end: float) -> list[tuple[float, mido.Message]]:
    """A long note swells a little and then tapers, as a player's breath or bow does."""
    times = np.arange(start, end, 0.04) if end - start > 0.5 else np.array([start])
    levels = np.interp((times - start) / (end - start), (0, 0.15, 0.5, 1), (116, 110, 122, 92))
    return [
        (float(time), mido.Message("control_change", control=_EXPRESSION, value=round(level)))
        for time, level in zip(times, levels, strict=True)
    ]
