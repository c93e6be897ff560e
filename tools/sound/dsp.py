"""Signal building blocks for the scripts that make the sounds."""

import subprocess
import zlib
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Rng = np.random.Generator
Mode = tuple[float, float, float]  # frequency in Hz, decay time in seconds, amplitude

RATE = 44_100
SOUNDS = Path(__file__).resolve().parents[2] / "sounds"


def seeded(name: str) -> Rng:
    """Return a generator that depends only on a name."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def decibels(level: float) -> float:
    """Convert a level in dB to an amplitude ratio."""
    return float(10 ** (level / 20))


def pitch(note: float) -> float:
    """Convert a MIDI note number to Hz."""
    return float(440 * 2 ** ((note - 69) / 12))


def clock(seconds: float) -> Wave:
    """Return the time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def fade(wave: Wave, rise: float, fall: float, rate: int = RATE) -> Wave:
    """Take both ends smoothly to zero, over the given seconds."""
    time = np.arange(len(wave)) / rate
    gain: Wave = np.sin(np.pi / 2 * np.minimum(1, np.minimum(time / rise, time[::-1] / fall))) ** 2
    return wave * gain


def band(wave: Wave, low: float, high: float) -> Wave:
    """Band-pass at 12 dB an octave. The filter is circular, so a loop stays seamless."""
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE) + 1e-6
    gain = ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def muffle(wave: Wave, low: float, high: float) -> Wave:
    """Band-pass a one-shot sound, padded so that its attack does not wrap round to its end."""
    return fade(band(np.pad(wave, (RATE // 200, RATE // 20)), low, high), 0.004, 0.02)


def unit(wave: Wave) -> Wave:
    """Scale to an RMS of 1."""
    return wave / float(np.sqrt(np.mean(wave**2)))


def noise(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    """Return band-limited noise with an RMS of 1."""
    return unit(band(rng.standard_normal(round(seconds * RATE)), low, high))


def burst(rng: Rng, decay: float, low: float, high: float) -> Wave:
    """Return the dying puff of noise that a contact makes."""
    seconds = decay * 8
    return fade(noise(rng, seconds, low, high) * np.exp(-clock(seconds) / decay), 0.0003, decay)


def ring(modes: Iterable[Mode], attack: float = 0.0003) -> Wave:
    """Strike an object: sum its decaying modes. A longer attack is a softer mallet."""
    audible = [mode for mode in modes if mode[0] < 16_000]
    longest = max(decay for _, decay, _ in audible)
    time = clock(longest * 7)
    wave = np.zeros_like(time)
    for hertz, decay, gain in audible:
        wave += gain * np.sin(2 * np.pi * hertz * time) * np.exp(-time / decay)
    return fade(wave, attack, longest)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Add up waves, each starting at its own time in seconds."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    out = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        out[start : start + len(wave)] += wave
    return out


def room_response(rng: Rng, seconds: float) -> Wave:
    """Return a unit-energy reverb tail that falls 60 dB in that time, the treble sooner."""
    fall = np.exp(-6.9 * clock(seconds) / seconds)
    tail = noise(rng, seconds, 150, 2500) * fall + 0.7 * noise(rng, seconds, 2500, 8000) * fall**2
    return mix((0.009, fade(tail, 0.004, 0.01) / np.sqrt(np.sum(tail**2))))


def convolve(wave: Wave, response: Wave, length: int) -> Wave:
    """Convolve circularly: whatever rings past the length comes round to the start."""
    return np.fft.irfft(np.fft.rfft(wave, length) * np.fft.rfft(response, length), length)


def reverb(rng: Rng, wave: Wave, seconds: float, wet: float) -> Wave:
    """Put a sound in a room."""
    response = room_response(rng, seconds)
    return mix((0, wave), (0, wet * convolve(wave, response, len(wave) + len(response))))


def write_ogg(path: Path, wave: Wave, quality: int, rate: int = RATE) -> None:
    """Encode mono or stereo as Ogg Vorbis with oggenc; the same samples give the same bytes."""
    if np.abs(wave).max() >= 1:
        raise ValueError(f"{path.name} would clip")
    command = ["oggenc", "--quiet", "--raw", f"--raw-chan={wave.ndim}", f"--raw-rate={rate}", "--serial=1"]
    samples = np.round(wave * 32767).astype("<i2").tobytes()
    subprocess.run([*command, f"--quality={quality}", f"--output={path}", "-"], input=samples, check=True)
