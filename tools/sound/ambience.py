"""The casino room: a wordless crowd, distant chips and machines, as a seamless loop."""

import numpy as np

from tools.sound.dsp import RATE, Rng, Wave, band, clock, convolve, fade, mix, noise, room_response, unit
from tools.sound.instruments import bell, clay

SECONDS = 12
TALKERS = 36
VOWELS = ((730, 1090, 2440), (530, 1840, 2480), (390, 1990, 2550), (570, 840, 2410), (490, 1350, 1690))


def syllable(rng: Rng, hertz: float, size: float) -> Wave:
    """A vowel with a gliding pitch; `size` scales the formants to the talker."""
    time = clock(rng.uniform(0.11, 0.26))
    glide = hertz * 2 ** (rng.uniform(-0.25, 0.2) * time / time[-1])
    source = np.cumsum(glide) / RATE % 1 - 0.5 + 0.4 * rng.standard_normal(len(time))
    bins = np.fft.rfftfreq(len(time), 1 / RATE)
    formants = VOWELS[rng.integers(len(VOWELS))]
    shape = sum(1 / (1 + ((bins - center * size) / 100) ** 2) for center in formants)
    return fade(unit(np.fft.irfft(np.fft.rfft(source) * shape, len(time))), 0.035, 0.07)


def looped(parts: list[tuple[float, Wave]]) -> Wave:
    """Mix onto the loop, wrapping round its end."""
    length = SECONDS * RATE
    out = np.zeros(length)
    for start, wave in parts:
        out[(round(start * RATE) + np.arange(len(wave))) % length] += wave
    return out


def crowd(rng: Rng) -> Wave:
    """Many people talking at once, each in runs of syllables with pauses between."""
    parts = []
    for _ in range(TALKERS):
        hertz, size = (rng.uniform(95, 140), 1.0) if rng.random() < 0.55 else (rng.uniform(170, 240), 1.16)
        gain, offset, time = rng.uniform(0.4, 1), rng.uniform(0, SECONDS), 0.0
        while time < SECONDS:
            for index in range(rng.integers(4, 11)):
                wave = syllable(rng, hertz * rng.uniform(0.92, 1.18) * 0.985**index, size)
                parts.append((offset + time, wave * gain * rng.uniform(0.4, 1)))
                time += len(wave) / RATE * rng.uniform(0.8, 1.1)
            time += rng.uniform(0.3, 1.4)
    return unit(band(looped(parts), 160, 2000))


def chips(rng: Rng) -> Wave:
    """Stacks being cut at other tables."""
    parts = []
    for slot in range(15):
        hertz, gap, gain = rng.uniform(2300, 3300), rng.uniform(0.035, 0.08), rng.uniform(0.35, 1)
        start = (slot + rng.random()) * SECONDS / 15
        for index in range(rng.integers(2, 8)):
            parts.append((start + gap * (index + rng.uniform(0, 0.4)), gain * clay(rng, hertz)))
    return unit(band(looped(parts), 800, 5500))


def machines(rng: Rng) -> Wave:
    """Far-off slot machines, in C major like the stings."""
    parts = []
    for slot in range(7):
        notes = rng.choice((72, 76, 79, 81, 84, 88), rng.integers(3, 7))
        tune = mix(*((0.11 * index, bell(note, 0.16)) for index, note in enumerate(notes)))
        parts.append(((slot + rng.random()) * SECONDS / 7, rng.uniform(0.5, 1) * tune))
    return unit(looped(parts))


def room(rng: Rng) -> Wave:
    """Return the loop with an RMS of 1, starting where a step between samples is smallest."""
    dry = crowd(rng) + 0.13 * chips(rng) + 0.13 * machines(rng)
    wave = 0.45 * dry + convolve(dry, room_response(rng, 1.3), len(dry)) + 0.25 * noise(rng, SECONDS, 60, 300)
    roughness = np.convolve(wave**2 + 25 * np.gradient(wave) ** 2, np.ones(16), "valid")
    return unit(np.roll(wave, -int(np.argmin(roughness)) - 8))
