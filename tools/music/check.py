"""Measure the files in sounds/music against their scores, and exit 1 if one is off."""

import argparse
import sys
from collections.abc import Iterator

import numpy as np
import soundfile

from tools.music.harmony import pitch_class
from tools.music.make import LOUDNESS, MUSIC, loudness
from tools.music.score import RATE, Score, read_scores
from tools.sound.dsp import Wave

_NAMES = ("C", "Db", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")
_PROFILES = {  # Krumhansl and Kessler's ratings of how well each degree fits a key.
    "major": (6.35, 2.23, 3.48, 2.33, 4.38, 4.09, 2.52, 5.19, 2.39, 3.66, 2.29, 2.88),
    "minor": (6.33, 2.68, 3.52, 5.38, 2.60, 3.53, 2.54, 4.75, 3.98, 2.69, 3.34, 3.17),
}
_HOP = 256
_TEMPOS = np.arange(95, 185, 0.1)
"""Less than an octave, so that half and double time are not candidates."""


def _spectra(mono: Wave, size: int, hop: int) -> Wave:
    frames = np.lib.stride_tricks.sliding_window_view(mono, size)[::hop]
    return np.abs(np.fft.rfft(frames * np.hanning(size)))


def _with_overtones(profile: tuple[float, ...]) -> Wave:
    """A note also sounds its octaves and its fifth, which would pass for the key a fifth higher."""
    overtones = [0.6**n * np.roll(profile, semitones) for n, semitones in enumerate((0, 12, 19, 24))]
    return np.asarray(np.sum(overtones, axis=0))


def keys(mono: Wave) -> list[str]:
    """All 24 keys, the best match to the sound's pitch classes first."""
    size = 16_384
    hertz, strength = np.fft.rfftfreq(size, 1 / RATE), _spectra(mono, size, size // 2).sum(axis=0)
    pitched = (hertz > 60) & (hertz < 1100)
    classes = np.round(69 + 12 * np.log2(hertz[pitched] / 440)).astype(int) % 12
    chroma = np.bincount(classes, strength[pitched])
    fits = {
        f"{name} {mode}": np.corrcoef(chroma, np.roll(_with_overtones(profile), tonic))[0, 1]
        for mode, profile in _PROFILES.items()
        for tonic, name in enumerate(_NAMES)
    }
    return sorted(fits, key=lambda key: -fits[key])


def tempo(mono: Wave) -> float:
    """The pulse, with its off-beats, that the onsets follow most strongly."""
    onsets = np.maximum(0, np.diff(np.sqrt(_spectra(mono, 2 * _HOP, _HOP)), axis=0)).sum(axis=1)
    size = 2**20
    pulse = np.abs(np.fft.rfft(onsets - onsets.mean(), size))
    per_minute = np.fft.rfftfreq(size, _HOP / RATE) * 60
    return float(_TEMPOS[np.argmax(sum(np.interp(_TEMPOS * n, per_minute, pulse) for n in (1, 2, 3)))])


def seam(mono: Wave) -> float:
    """The step from the last sample to the first, against the largest within 50 ms: over 1 is a click."""
    near = RATE // 20
    return float(
        abs(mono[0] - mono[-1]) / max(np.abs(np.diff(part)).max() for part in (mono[:near], mono[-near:]))
    )


def _faults(score: Score) -> Iterator[str]:
    """Print a piece's row, and yield what is wrong with it."""
    wave, _ = soundfile.read(MUSIC / f"{score.name}.ogg")
    mono = wave.mean(axis=1)
    loops = [soundfile.read(path)[0] for path in sorted(MUSIC.glob(f"heat/{score.name}-?.ogg"))]
    found, pulse, level, peak = keys(mono)[0], tempo(mono), loudness(wave), 20 * np.log10(np.abs(wave).max())
    sections = [
        loudness(wave[s.start * score.beat_samples : s.end * score.beat_samples]) for s in score.sections
    ]
    step = max(map(seam, [mono, *loops]))
    print(
        f"| {score.name} | {len(wave) / RATE:.0f} | {found} | {pulse:.1f} | {level:.1f} "
        f"| {np.ptp(sections):.1f} | {peak:.1f} | {step:.2f} |",
        flush=True,
    )
    checks = {
        f"not in {score.key} or its relative": _signature(found) == _signature(score.key),
        f"not at {score.tempo} beats a minute": abs(pulse - score.tempo) < 0.5,
        f"not at {LOUDNESS} LUFS": abs(level - LOUDNESS) < 0.5,
        "too near clipping": peak < -1,
        "clicks at a seam": step < 1,
        "not as long as its score": len(wave) == score.length * score.beat_samples,
        "drifts from a Heat loop": all(len(wave) % len(loop) == 0 for loop in loops),
    }
    yield from (f"{score.name}: {fault}" for fault, passed in checks.items() if not passed)


def _signature(key: str) -> int:
    """The tonic of the major key with the same notes."""
    tonic, mode = key.split()
    return (pitch_class(tonic) + (3 if mode == "minor" else 0)) % 12


def main() -> int:
    """Print a table, and then each fault."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pieces", nargs="*", help="the pieces to measure (default: all)")
    scores = read_scores(parser.parse_args().pieces)
    print("| Piece | Seconds | Key | Tempo | LUFS | Softest to loudest section, LU | Peak, dBFS | Seam |")
    faults = [fault for score in scores for fault in _faults(score)]
    print("\n".join(faults) or "No faults.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
