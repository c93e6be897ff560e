"""Models of the things that make a sound: dice, chips, wood and a small band."""

import math
from collections.abc import Sequence

import numpy as np

from tools.sound.dsp import Rng, Wave, band, burst, clock, fade, mix, noise, pitch, ring


def strike(rng: Rng, hertz: float, ratios: tuple[float, ...], decay: float) -> Wave:
    """Hit a small hard thing at a random spot, which changes the balance of its modes."""
    return ring(
        (hertz * ratio * rng.uniform(0.97, 1.03), decay / ratio**0.6, rng.uniform(0.5, 1) / ratio**0.7)
        for ratio in ratios
    )


def die(rng: Rng) -> Wave:
    """One acetate die against another."""
    body = strike(rng, rng.uniform(2100, 2900), (1, 1.37, 1.81, 2.43, 3.1), 0.0035)
    return mix((0, body), (0, 0.45 * burst(rng, 0.0012, 1500, 8000)))


def clay(rng: Rng, hertz: float) -> Wave:
    """One clay chip against another, with the modes of a free disc."""
    body = strike(rng, hertz, (1, 1.73, 2.33, 3.91), 0.007)
    stack = strike(rng, hertz * 0.36, (1, 1.6), 0.004)
    return mix((0, body), (0, 0.35 * stack), (0, 0.4 * burst(rng, 0.0011, 2000, 10_000)))


def wood(rng: Rng, hertz: float, decay: float) -> Wave:
    """A knock on a board."""
    body = strike(rng, hertz, (1, 1.58, 2.31, 3.4, 4.9), decay)
    return mix((0, body), (0, 0.35 * burst(rng, decay / 3, hertz, hertz * 6)))


def drum(rng: Rng, hertz: float, decay: float) -> Wave:
    """A deep hit whose pitch sags, with overtones that a laptop's speakers can carry."""
    time = clock(decay * 7)
    phase = 2 * np.pi * hertz * (time + 0.9 * 0.025 * (1 - np.exp(-time / 0.025)))
    skin = sum(np.sin(k * phase) * np.exp(-time * k**0.7 / decay) / k for k in (1, 1.59, 2.14, 2.92, 4.15))
    return mix((0, fade(np.asarray(skin), 0.0015, decay)), (0, 0.3 * burst(rng, decay / 4, 120, 900)))


def bell(note: float, decay: float) -> Wave:
    """A celesta-like bar, with a detuned twin for shimmer."""
    partials = ((1, 1, 1), (1.003, 0.9, 0.25), (2, 0.6, 0.3), (3, 0.35, 0.12), (4.07, 0.2, 0.14))
    return ring(((pitch(note) * ratio, decay * life, gain) for ratio, life, gain in partials), 0.0015)


def marimba(note: float, decay: float) -> Wave:
    """A wooden bar under a soft mallet."""
    partials = ((1, 1, 1), (2, 0.6, 0.22), (3.98, 0.3, 0.3), (9.2, 0.08, 0.08))
    return ring(((pitch(note) * ratio, decay * life, gain) for ratio, life, gain in partials), 0.003)


def horn(rng: Rng, note: float, seconds: float, bright: float = 2200, droop: float = 0) -> Wave:
    """Two brass players, brighter as they get louder; the note sags by `droop` semitones."""
    time = clock(seconds + 0.09)
    breath = fade(0.7 + 0.3 * np.exp(-time / 0.12), 0.025, 0.09 + seconds / 3)
    wave = np.zeros_like(time)
    for detune, gain in ((0, 1), (rng.uniform(0.05, 0.09), 0.4)):
        vibrato = 0.12 * np.minimum(1, time / 0.5) * np.sin(2 * np.pi * rng.uniform(5, 6) * time)
        bend = detune + vibrato - 0.4 * np.exp(-time / 0.02) - droop * (time / time[-1]) ** 2
        phase = 2 * np.pi * pitch(note) * np.cumsum(2 ** (bend / 12)) * time[1]
        for k in range(1, int(9000 / pitch(note))):
            rolloff = np.exp(-(k - 1) * pitch(note) / (bright * (0.15 + breath)))
            wave += gain * np.sin(k * phase + rng.uniform(0, 2 * np.pi)) * rolloff / k**0.6
    return 0.5 * wave * breath


def cymbal(rng: Rng, decay: float) -> Wave:
    """A light crash."""
    return fade(burst(rng, decay, 4500, 10_000), 0.004, decay)


def sweep(rng: Rng, seconds: float, start: float, end: float) -> Wave:
    """Noise whose pitch glides from one frequency to another."""
    center = np.geomspace(start, end, len(clock(seconds)))
    wave = np.zeros_like(center)
    for hertz in np.geomspace(start, end, 12):
        layer = band(noise(rng, seconds, hertz / 1.2, hertz * 1.2), hertz / 1.5, hertz * 1.5)
        wave += layer * np.exp(-(np.log2(center / hertz) ** 2) / 0.4)
    return wave


def run(notes: Sequence[int], gap: float, decay: float) -> Wave:
    """Play bells in turn, and let the last ring longer."""
    decays = [decay] * (len(notes) - 1) + [decay * 1.7]
    return mix(*((gap * index, bell(note, decays[index])) for index, note in enumerate(notes)))


def chord(rng: Rng, notes: Sequence[int], seconds: float) -> Wave:
    """Play a brass chord, the players not quite together."""
    players = mix(*((rng.uniform(0, 0.008), horn(rng, note, seconds)) for note in notes))
    return players / math.sqrt(len(notes))


def shower(rng: Rng, seconds: float, count: int) -> Wave:
    """Spill chips, thinning out."""
    times = rng.random(count) ** 1.5
    return mix(*((seconds * time, (1 - 0.8 * time) * clay(rng, rng.uniform(2400, 3800))) for time in times))
