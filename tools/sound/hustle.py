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


def _drum_roll(rng: Rng, seconds: float) -> Wave:
    """A snare roll that swells."""
    count = round(seconds / 0.036)
    return mix(*((0.036 * n, (0.2 + 0.8 * n / count) * burst(rng, 0.012, 900, 6000)) for n in range(count)))


def wager(rng: Rng, take: int) -> Wave:
    """The wager is offered: a drum roll, then a brass chord that does not resolve."""
    return mix(
        (0, 0.5 * _drum_roll(rng, 0.7)),
        (0.72, chord(rng, (43, 55, 62, 65, 72), 0.7)),
        (0.72, 0.8 * drum(rng, 49, 0.16)),
        (0.72, 0.3 * run((86, 91), 0.09, 0.16)),
    )


def ride(rng: Rng, take: int) -> Wave:
    """The player lets it ride: chips are shoved forward and the brass charges, higher with each take."""
    root = (55, 57, 60)[take - 1]
    charge = [(0.1 + 0.09 * n, 0.8 * horn(rng, root + step, 0.05)) for n, step in enumerate((0, 5, 9))]
    return mix(
        (0, 0.5 * shower(rng, 0.3, 16)),
        (0, 0.12 * _flame(rng, 0.45, 300, 4200)),
        *charge,
        (0.4, 1.1 * chord(rng, (root - 7, root + 5, root + 9, root + 12), 0.4)),
        (0.4, drum(rng, 58, 0.14)),
        (0.4, 0.1 * cymbal(rng, 0.25)),
    )


def rung(rng: Rng, take: int) -> Wave:
    """The purse climbs a rung: three bells and a few coins, higher with each take."""
    notes = [note + 12 for note in SCALE[take + 1 : take + 6 : 2]]
    coins = [(0.16 + 0.05 * n, 0.3 * _coin(rng, rng.uniform(3200, 4400))) for n in range(2 + take)]
    return mix((0, 0.6 * drum(rng, 70, 0.07)), (0, run(notes, 0.07, 0.11)), *coins)


def take_purse(rng: Rng, take: int) -> Wave:
    """The player takes the purse: coins pour in, and the clasp snaps shut."""
    coins = [(time, 0.45 * _coin(rng, rng.uniform(2800, 4600))) for time in (0, *rng.uniform(0, 0.45, 13))]
    return mix(*coins, (0.52, wood(rng, 520, 0.012)), (0.56, 0.7 * run((79, 84), 0.07, 0.12)))


def fall_short(rng: Rng, take: int) -> Wave:
    """A ride falls short: bells tumble down, the chips are raked, and one coin is left."""
    return mix(
        (0, 0.6 * run((88, 84, 81, 76, 72, 69), 0.06, 0.05)),
        (0.1, 0.3 * shower(rng, 0.4, 14)),
        (0.4, 0.8 * horn(rng, 52, 0.45, 700, droop=1.5)),
        (0.4, 0.6 * drum(rng, 55, 0.12)),
        (1.05, 0.5 * _coin(rng, 3600)),
    )


def trick(rng: Rng, take: int) -> Wave:
    """Sleight of hand: a swish of a sleeve, a snap of the fingers and a sparkle."""
    snap = mix((0, burst(rng, 0.004, 1500, 5000)), (0, 0.7 * wood(rng, 1100, 0.006)))
    return mix(
        (0, 0.25 * _flame(rng, 0.18, 900, 5000)), (0.17, snap), (0.2, 0.5 * run((91, 96, 100), 0.04, 0.07))
    )
