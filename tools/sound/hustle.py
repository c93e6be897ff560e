"""Recipes for the Hustle's effects. Each takes a generator and the number of the take."""

from tools.sound.dsp import Rng, Wave, burst, clock, fade, mix, muffle, noise
from tools.sound.instruments import (
    bell,
    chord,
    clay,
    cymbal,
    die,
    drum,
    horn,
    marimba,
    run,
    shower,
    strike,
    sweep,
    wood,
)

SCALE = (60, 62, 64, 67, 69, 72, 74, 76, 79, 81, 84, 86)
"""C major pentatonic, as MIDI numbers: these notes are in the key of every piece of music."""


def _coin(rng: Rng, hertz: float) -> Wave:
    return strike(rng, hertz, (1, 1.72, 2.31), 0.04)


def _flame(rng: Rng, seconds: float, start: float, end: float) -> Wave:
    return fade(sweep(rng, seconds, start, end), seconds * 0.3, seconds * 0.6)


def nudge(rng: Rng, take: int) -> Wave:
    """A fingertip flicks a die, which tips over and lands."""
    landing = mix(
        (0, wood(rng, 430 + 50 * take, 0.008)), (0, 0.5 * die(rng)), (0, 0.6 * wood(rng, 170, 0.014))
    )
    return mix((0, 0.4 * die(rng)), (0.01, 0.07 * _flame(rng, 0.2, 700, 3200)), (0.2, landing))


def pot(rng: Rng, take: int) -> Wave:
    """A chip drops into the pot, one step up the scale."""
    return mix((0, marimba(SCALE[take - 1] + 12, 0.028)), (0, 0.35 * clay(rng, 2800)))


def add(rng: Rng, take: int) -> Wave:
    """A charm adds: a round note, doubled by a bell."""
    note = SCALE[take - 1]
    return mix((0, marimba(note, 0.07)), (0, 0.55 * bell(note + 12, 0.06)), (0, 0.15 * clay(rng, 3000)))


def multiply(rng: Rng, take: int) -> Wave:
    """A charm multiplies: a thump and a stab of brass, with bells that leap an octave."""
    note = SCALE[take - 1]
    return mix(
        (0, 0.7 * drum(rng, 90, 0.04)),
        (0, 0.8 * chord(rng, (note - 12, note), 0.06)),
        (0, 0.6 * run((note, note + 12), 0.05, 0.06)),
        (0, 0.06 * cymbal(rng, 0.05)),
    )


def heat_up(rng: Rng, take: int) -> Wave:
    """A quick flare, higher with each take."""
    top = 1500 * 1.25**take
    crackles = [(time, 0.7 * burst(rng, 0.001, 1500, 6000)) for time in rng.uniform(0.1, 0.35, 3 + take)]
    flare = _flame(rng, 0.38, top / 8, top)
    return mix((0, flare), (0, drum(rng, 70, 0.05)), (0.1, 0.9 * bell(SCALE[take + 2], 0.08)), *crackles)


def heat_lost(rng: Rng, take: int) -> Wave:
    """Water on coals: a hiss that sinks."""
    steam = fade(noise(rng, 0.7, 3500, 8000) * (1 - clock(0.7) / 0.7) ** 2, 0.015, 0.2)
    return mix((0, 0.6 * steam), (0, _flame(rng, 0.6, 2400, 180)))


def pay_small(rng: Rng, take: int) -> Wave:
    """Two bells and a few chips."""
    return mix(
        (0, run((79, 84), 0.07, 0.08)), (0.07, 0.5 * marimba(60, 0.1)), (0.05, 0.4 * shower(rng, 0.3, 7))
    )


def pay_big(rng: Rng, take: int) -> Wave:
    """A run of bells onto a brass chord, and a spill of chips."""
    return mix(
        (0, 0.6 * run((72, 76, 79, 84, 88), 0.04, 0.11)),
        (0, 0.6 * drum(rng, 65, 0.09)),
        (0.12, chord(rng, (55, 64, 69, 72), 0.3)),
        (0.12, 0.45 * shower(rng, 0.7, 22)),
    )


def pay_huge(rng: Rng, take: int) -> Wave:
    """A blow that shakes the room, the whole band, and a rain of coins."""
    coins = [
        (0.3 + 1.5 * time, 0.2 * (1 - time) * _coin(rng, rng.uniform(3000, 4600))) for time in rng.random(26)
    ]
    return mix(
        (0, 1.3 * drum(rng, 48, 0.2)),
        (0, 0.12 * cymbal(rng, 0.3)),
        (0, chord(rng, (43, 55, 62, 67, 71), 0.16)),
        (0.3, 1.2 * chord(rng, (36, 48, 60, 67, 72, 76, 81), 0.85)),
        (0.3, 0.8 * drum(rng, 65, 0.16)),
        (0.3, 0.4 * run((72, 76, 79, 84, 88, 91, 96, 100), 0.06, 0.13)),
        (0.3, 0.4 * shower(rng, 1.5, 50)),
        *coins,
    )


def dodge(rng: Rng, take: int) -> Wave:
    """Something whistles past, and a sly wink follows."""
    return mix((0, 0.3 * _flame(rng, 0.22, 4200, 600)), (0.14, run((78, 79, 88), 0.06, 0.07)))


def table_lost(rng: Rng, take: int) -> Wave:
    """Muted brass sinks onto a minor chord."""
    sighs = [(0.24 * index, horn(rng, note, 0.15, 900)) for index, note in enumerate((64, 62))]
    last = [(0.48, 0.6 * horn(rng, note, 0.7, 800, droop=0.5)) for note in (45, 57, 60)]
    return mix(*sighs, *last, (0.48, 0.6 * drum(rng, 55, 0.15)))


def boss(rng: Rng, take: int) -> Wave:
    """Two heavy steps, then low brass in D minor over a gong."""
    gong = strike(rng, 147, (1, 1.48, 2.09, 2.74, 3.6, 5.1, 6.9), 0.3)
    steps = [(time, drum(rng, 55, 0.09)) for time in (0, 0.3)]
    return mix(
        *steps,
        (0, 0.7 * chord(rng, (38, 50), 0.12)),
        (0.3, 0.8 * chord(rng, (41, 53), 0.12)),
        (0.6, 1.3 * chord(rng, (38, 50, 56, 62, 65), 0.95)),
        (0.6, 1.1 * drum(rng, 49, 0.2)),
        (0.6, 0.3 * gong),
        (0.6, 0.07 * cymbal(rng, 0.3)),
    )


def buy(rng: Rng, take: int) -> Wave:
    """A till: the key, the drawer and the bell."""
    drawer = muffle(shower(rng, 0.1, 6), 400, 3500)
    return mix((0, wood(rng, 420, 0.01)), (0.03, 0.5 * drawer), (0.12, 0.6 * run((91, 96), 0.012, 0.13)))


def sell(rng: Rng, take: int) -> Wave:
    """Coins counted onto a counter."""
    coins = [(0.07 * index, 0.6 * _coin(rng, hertz)) for index, hertz in enumerate((4200, 3700, 3300))]
    return mix((0, 0.6 * wood(rng, 300, 0.012)), *coins)


def reroll(rng: Rng, take: int) -> Wave:
    """A rack spins on its ratchet and stops."""
    ticks = [(0.3 * (n / 8) ** 1.4, 0.5 * wood(rng, 800 + 70 * n, 0.004)) for n in range(8)]
    return mix((0, 0.06 * _flame(rng, 0.3, 600, 3000)), *ticks, (0.32, 0.6 * marimba(79, 0.04)))


def unlock(rng: Rng, take: int) -> Wave:
    """A latch springs, and bells climb out."""
    return mix(
        (0, 0.6 * strike(rng, 1500, (1, 1.9, 3.1), 0.008)),
        (0.08, wood(rng, 380, 0.016)),
        (0.18, 0.5 * run((72, 79, 84, 86, 88, 91, 96), 0.065, 0.16)),
        (0.18, 0.02 * fade(noise(rng, 0.9, 6000, 11_000), 0.4, 0.45)),
    )
