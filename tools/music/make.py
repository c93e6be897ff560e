"""Render the scores to sounds/music. Each player has a seed of their own, so a run repeats exactly."""

import argparse
from pathlib import Path

import numpy as np
import pyloudnorm

from tools.music.parts import groove, groove_bars, part
from tools.music.score import RATE, Note, Score, read_scores
from tools.music.synth import play
from tools.sound.dsp import SOUNDS, Wave, band, convolve, decibels, room_response, seeded, write_ogg

MUSIC = SOUNDS / "music"
LOUDNESS = -20.0
"""Of every piece, in LUFS."""
HEAT_LOUDNESS = (-31.0, -28.0, -26.0)
"""Of the loops that Heat adds, one over another."""
_HEAT_VELOCITY = 92
_WET = 0.3
_WIDTH = 0.7
"""A narrower stereo image costs fewer bits."""
_CEILING = decibels(-3)


def loudness(wave: Wave) -> float:
    """Integrated loudness in LUFS (ITU-R BS.1770), which leaves out silences. Mono plays on both sides."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(wave)) + (3.01 if wave.ndim == 1 else 0)


def _at_level(wave: Wave, level: float) -> Wave:
    wave = wave / float(np.abs(wave).max())
    return wave * decibels(level - loudness(wave))


def _played(score: Score, name: str) -> list[Note]:
    """A player's notes in the sections that name them, at those sections' velocities."""
    return [
        note._replace(force=note.force * section.velocity)
        for note in part(score, score.band[name])
        for section in score.sections
        if name in section.players and section.start <= note.start < section.end
    ]


def _in_hall(score: Score, dry: Wave, send: Wave, side: str) -> Wave:
    """One channel with its reverb, which wraps round the loop."""
    response = room_response(seeded(side), score.hall)
    return band(dry + _WET * convolve(send, response, len(send)), 38, 11_000)


def _master(wave: Wave, level: float) -> Wave:
    """Set the loudness, and round off the few peaks that come near the ceiling."""
    wave = _at_level(wave, level)
    rounded: Wave = wave / (1 + (wave / _CEILING) ** 6) ** (1 / 6)
    return rounded


def render_piece(font: Path, score: Score) -> Wave:
    """Record each player alone, set them to the level that the score asks for, and mix."""
    dry, send = np.zeros((2, score.length * score.beat_samples, 2))
    for name, player in score.band.items():
        rng = seeded(f"{score.name} {name}")
        stem = play(font, score, player.instrument, _played(score, name), score.length, rng)
        stem = _at_level(stem, LOUDNESS + player.level) * np.sqrt((1 - player.pan, 1 + player.pan))
        dry += stem
        send += stem * (0.25 if player.role in ("bass", "walk") else 1)
    sides = [_in_hall(score, dry[:, n], send.mean(axis=1), side) for n, side in enumerate(("left", "right"))]
    middle = (sides[0] + sides[1]) / 2
    return _master(np.stack([middle + _WIDTH * (side - middle) for side in sides], axis=1), LOUDNESS)


def render_heat(font: Path, score: Score, layer: int) -> Wave:
    """A mono loop of drums in the piece's own tempo and swing. Having no pitch, it fits every chord."""
    name = f"{score.heat}-{layer}"
    beats = groove_bars(name) * score.beats
    if score.length % beats:
        raise ValueError(f"{score.name} is not a whole number of the groove {name}")
    notes = [note._replace(force=note.force * _HEAT_VELOCITY) for note in groove(name, score.beats, beats)]
    dry = play(font, score, "kit", notes, beats, seeded(name)).mean(axis=1)
    return _master(_in_hall(score, dry, dry / 2, "left"), HEAT_LOUDNESS[layer - 1])


def main() -> None:
    """Write each piece and its Heat loops."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pieces", nargs="*", help="the scores to render (default: all)")
    parser.add_argument("--font", type=Path, default=Path("/usr/share/sounds/sf2/FluidR3_GM.sf2"))
    args = parser.parse_args()
    if not args.font.is_file():
        parser.error(f"there is no sound font at {args.font}: install fluid-soundfont-gm, or give --font")
    (MUSIC / "heat").mkdir(parents=True, exist_ok=True)
    for score in read_scores(args.pieces):
        write_ogg(MUSIC / f"{score.name}.ogg", render_piece(args.font, score), quality=0)
        for layer in range(1, len(HEAT_LOUDNESS) + 1) if score.heat else ():
            path = MUSIC / "heat" / f"{score.name}-{layer}.ogg"
            write_ogg(path, render_heat(args.font, score, layer), quality=0)
        print(f"{score.name} written", flush=True)


if __name__ == "__main__":
    main()
