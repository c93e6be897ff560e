"""Synthesize effects/NAME-K.ogg and room.ogg. Each file has its own seed, so a run repeats exactly."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tools.sound import hustle
from tools.sound.ambience import room
from tools.sound.dsp import (
    RATE,
    SOUNDS,
    Rng,
    Wave,
    burst,
    clock,
    decibels,
    fade,
    mix,
    muffle,
    noise,
    reverb,
    seeded,
    write_ogg,
)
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

ROOM_DB = -27
SCORE_NOTES = (72, 74, 76, 79, 81, 84, 86, 88)  # C major pentatonic, as MIDI numbers


def shake(rng: Rng, take: int) -> Wave:
    """Three flicks of the wrist, each a few clicks muffled by the hand."""
    hits = []
    for start, force in ((0, 0.8), (0.08, 1), (0.16, 0.85)):
        time = start + rng.uniform(0, 0.012) * bool(start)
        hits.append((time, 0.3 * force * wood(rng, rng.uniform(520, 680), 0.007)))
        for index in range(3):
            hits.append((time, force * 0.65**index * die(rng)))
            time += rng.uniform(0.011, 0.024)
    return muffle(mix(*hits), 200, 5500)


def wall(rng: Rng, take: int) -> Wave:
    """A die on the rubber pyramids, and the hollow rail behind them."""
    rail = wood(rng, 215 + 25 * take, 0.018)
    return mix((0, 0.8 * rail), (0, 0.8 * wood(rng, 680 + 50 * take, 0.008)), (0, 0.5 * die(rng)))


def felt(rng: Rng, take: int) -> Wave:
    """A die on cloth over wood: a corner lands, then an edge."""
    tap = mix(
        (0, 0.6 * wood(rng, 150 + 12 * take, 0.014)),
        (0, 0.8 * wood(rng, 480 + 45 * take, 0.006)),
        (0, 0.25 * die(rng)),
    )
    edge = 0.28 * wood(rng, rng.uniform(600, 800), 0.005)
    return muffle(mix((0, tap), (rng.uniform(0.02, 0.034), edge)), 90, 3200)


def chip(rng: Rng, take: int) -> Wave:
    """A chip set on a stack, rocking to rest."""
    hertz, gap = 2250 + 140 * take, rng.uniform(0.022, 0.032)
    return mix(
        (0, 0.3 * wood(rng, 260, 0.009)),
        (0, clay(rng, hertz)),
        (gap, 0.55 * clay(rng, hertz * 1.05)),
        (gap * 1.6, 0.2 * clay(rng, hertz * 1.02)),
    )


def pay(rng: Rng, take: int) -> Wave:
    """One bright chip, short enough to repeat quickly."""
    hertz = 2950 + 190 * take
    return mix((0, clay(rng, hertz)), (rng.uniform(0.01, 0.015), 0.35 * clay(rng, hertz)))


def rake(rng: Rng, take: int) -> Wave:
    """Chips dragged over the cloth, jostling."""
    cloth = fade(noise(rng, 0.4, 500, 2800), 0.09, 0.22)
    return mix((0, 0.1 * cloth), (0, 0.3 * wood(rng, 520, 0.008)), (0.02, 0.45 * shower(rng, 0.32, 13)))


def puck(rng: Rng, take: int) -> Wave:
    """A thick plastic disc flipped and slapped down."""
    return mix(
        (0, 0.3 * wood(rng, 900, 0.006)),
        (0.055, wood(rng, 590, 0.014)),
        (0.055, 0.6 * wood(rng, 180, 0.02)),
        (0.09, 0.25 * wood(rng, 640, 0.009)),
    )


def click(rng: Rng, take: int) -> Wave:
    """A small soft tick."""
    return mix((0, strike(rng, 1150 + 150 * take, (1, 2.2), 0.004)), (0, 0.15 * burst(rng, 0.001, 900, 4000)))


def refuse(rng: Rng, take: int) -> Wave:
    """Two damped notes, falling."""
    return mix((0, marimba(59, 0.035)), (0.1, marimba(56, 0.045)))


def win(rng: Rng, take: int) -> Wave:
    """Three bells, rising."""
    notes = ((76, 79, 84), (79, 84, 88))[take - 1]
    return mix((0, run(notes, 0.07, 0.08)), (0.14, 0.45 * marimba(60, 0.12)))


def big_win(rng: Rng, take: int) -> Wave:
    """Bells run up to a brass chord and a shower of chips."""
    return mix(
        (0, 0.6 * run((67, 72, 76, 79, 84, 88, 91), 0.055, 0.13)),
        (0.33, chord(rng, (48, 60, 67, 72, 76), 0.6)),
        (0.33, 0.5 * drum(rng, 65, 0.12)),
        (0.33, 0.08 * cymbal(rng, 0.28)),
        (0.38, 0.4 * shower(rng, 1.0, 30)),
    )


def lose(rng: Rng, take: int) -> Wave:
    """A falling minor third."""
    return mix((0, marimba(63, 0.07)), (0.14, marimba(60, 0.11)), (0.14, 0.5 * marimba(48, 0.11)))


def seven_out(rng: Rng, take: int) -> Wave:
    """A thud that rattles the chips."""
    return mix((0, drum(rng, 62, 0.12)), (0, 0.9 * wood(rng, 190, 0.04)), (0.03, 0.05 * shower(rng, 0.14, 5)))


def bust(rng: Rng, take: int) -> Wave:
    """A muted trombone walks down and gives up."""
    steps = [(0.26 * index, horn(rng, note, 0.17, 700)) for index, note in enumerate((58, 57, 56))]
    return mix(*steps, (0.78, horn(rng, 55, 0.75, 700, droop=1.2)), (0.78, 0.35 * drum(rng, 55, 0.13)))


def charm(rng: Rng, take: int) -> Wave:
    """A sparkle of high bells."""
    notes = ((88, 91, 96, 93, 100), (86, 93, 91, 98, 103))[take - 1]
    return mix((0, run(notes, 0.04, 0.05)), (0, 0.04 * fade(noise(rng, 0.35, 6000, 11_000), 0.08, 0.25)))


def heat(rng: Rng, take: int) -> Wave:
    """A flame catches: a rising whoosh over a rumble, with crackles."""
    flicker = 1 + 0.15 * np.sin(2 * np.pi * 17 * clock(0.7))
    flame = fade((sweep(rng, 0.7, 220, 3600) + 0.6 * noise(rng, 0.7, 70, 260)) * flicker, 0.25, 0.42)
    crackles = [(time, 0.9 * burst(rng, 0.001, 1500, 6000)) for time in rng.uniform(0.25, 0.7, 9)]
    return mix((0, flame), *crackles)


def cleared(rng: Rng, take: int) -> Wave:
    """A bugle call up to a held chord."""
    pickup = [(0.11 * index, 0.8 * horn(rng, note, 0.05)) for index, note in enumerate((67, 72, 76))]
    return mix(
        *pickup,
        (0.33, chord(rng, (60, 67, 76, 79), 0.55)),
        (0.33, 0.4 * drum(rng, 65, 0.1)),
        (0.33, 0.3 * run((84, 91, 96), 0.06, 0.12)),
    )


def victory(rng: Rng, take: int) -> Wave:
    """A full fanfare: C, A flat, B flat, and home to C."""
    home = (60, 64, 67, 72)
    bars = (
        (0.0, home, 0.06),
        (0.13, home, 0.06),
        (0.26, home, 0.06),
        (0.39, (48, *home), 0.3),
        (0.78, (44, 60, 63, 68, 75), 0.3),
        (1.17, (46, 62, 65, 70, 77), 0.3),
        (1.56, (48, 60, 67, 72, 76, 79), 1.05),
    )
    return mix(
        *((start, chord(rng, notes, seconds)) for start, notes, seconds in bars),
        *((start, 0.5 * drum(rng, hertz, 0.11)) for start, hertz in ((0.39, 65), (0.78, 52), (1.17, 58))),
        (1.56, 0.6 * drum(rng, 65, 0.18)),
        (1.56, 0.09 * cymbal(rng, 0.35)),
        (1.56, 0.3 * run((84, 88, 91, 96, 91, 96, 100), 0.08, 0.14)),
        (1.65, 0.3 * shower(rng, 1.2, 32)),
    )


def score(rng: Rng, take: int) -> Wave:
    """One step of a rising count."""
    note = SCORE_NOTES[take - 1]
    return mix((0, marimba(note, 0.045)), (0, 0.6 * bell(note, 0.055)), (0, 0.2 * clay(rng, 3000)))


class Effect(NamedTuple):
    """A recipe, its number of takes, the RMS of its loudest 50 ms, and its reverb time."""

    make: Callable[[Rng, int], Wave]
    takes: int
    level_db: float
    reverb_seconds: float = 0.22


EFFECTS = {
    "shake": Effect(shake, 3, -25),
    "wall": Effect(wall, 3, -20.5),
    "felt": Effect(felt, 4, -23),
    "chip": Effect(chip, 4, -23),
    "pay": Effect(pay, 3, -25),
    "rake": Effect(rake, 2, -25),
    "puck": Effect(puck, 1, -20),
    "click": Effect(click, 2, -31, 0.08),
    "refuse": Effect(refuse, 1, -22),
    "win": Effect(win, 2, -19, 0.6),
    "big-win": Effect(big_win, 1, -16, 0.9),
    "lose": Effect(lose, 1, -20, 0.5),
    "seven-out": Effect(seven_out, 1, -12, 0.7),
    "bust": Effect(bust, 1, -17, 0.8),
    "charm": Effect(charm, 2, -23, 0.7),
    "heat": Effect(heat, 1, -19, 0.5),
    "cleared": Effect(cleared, 1, -16, 0.9),
    "victory": Effect(victory, 1, -15, 1.1),
    "score": Effect(score, 8, -21, 0.35),
    "nudge": Effect(hustle.nudge, 2, -21),
    "pot": Effect(hustle.pot, len(hustle.SCALE), -23),
    "add": Effect(hustle.add, len(hustle.SCALE), -20, 0.35),
    "multiply": Effect(hustle.multiply, len(hustle.SCALE), -17, 0.4),
    "heat-up": Effect(hustle.heat_up, 6, -19, 0.4),
    "heat-lost": Effect(hustle.heat_lost, 1, -21, 0.4),
    "pay-small": Effect(hustle.pay_small, 1, -19, 0.5),
    "pay-big": Effect(hustle.pay_big, 1, -16, 0.8),
    "pay-huge": Effect(hustle.pay_huge, 1, -14, 1.1),
    "dodge": Effect(hustle.dodge, 1, -19, 0.5),
    "table-lost": Effect(hustle.table_lost, 1, -17, 0.8),
    "boss": Effect(hustle.boss, 1, -14, 1.2),
    "buy": Effect(hustle.buy, 1, -20, 0.4),
    "sell": Effect(hustle.sell, 1, -22),
    "reroll": Effect(hustle.reroll, 1, -22),
    "unlock": Effect(hustle.unlock, 1, -18, 0.9),
    "wager": Effect(hustle.wager, 1, -16, 1.0),
    "ride": Effect(hustle.ride, 3, -15, 0.9),
    "rung": Effect(hustle.rung, 4, -17, 0.7),
    "take-purse": Effect(hustle.take_purse, 1, -18, 0.5),
    "fall-short": Effect(hustle.fall_short, 1, -17, 0.8),
    "trick": Effect(hustle.trick, 1, -19, 0.5),
}


def render(effect: Effect, rng: Rng, take: int) -> Wave:
    """Make a take, put it in the room, cut its tail at -54 dB and set its level."""
    wave = reverb(rng, effect.make(rng, take), effect.reverb_seconds, wet=0.2)
    end = np.flatnonzero(np.abs(wave) > np.abs(wave).max() * decibels(-54))[-1]
    # The padding gives the encoder's pre-echo somewhere to go other than the first sample.
    wave = np.pad(fade(wave[:end], 0.0002, 0.02), round(0.005 * RATE))
    window = round(0.05 * RATE)
    energy = np.cumsum(np.pad(wave, window) ** 2)
    loudest = float(np.sqrt((energy[window:] - energy[:-window]).max() / window))
    return wave * decibels(effect.level_db) / loudest


def main() -> None:
    """Write every effect and the room loop."""
    folder = SOUNDS / "effects"
    folder.mkdir(exist_ok=True)
    written = set()
    for name, effect in EFFECTS.items():
        for take in range(1, effect.takes + 1):
            path = folder / f"{name}-{take}.ogg"
            write_ogg(path, render(effect, seeded(path.stem), take), quality=5)
            written.add(path)
    for stale in set(folder.glob("*.ogg")) - written:
        stale.unlink()
    write_ogg(SOUNDS / "room.ogg", room(seeded("room")) * decibels(ROOM_DB), quality=4)
    print(f"{len(written)} effects and the room loop written")


if __name__ == "__main__":
    main()
