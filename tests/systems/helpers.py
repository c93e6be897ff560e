import random
import re
from functools import cache

from game.rules.money import plain
from game.systems.engine.autoplay import Autoplay
from game.systems.language.reader import read_system
from game.systems.library import Library
from game.systems.simulation.figures import figures_of
from game.systems.simulation.workers import Simulation, run
from game.systems.visit import Visit


@cache
def shipped(key):
    return Library().load(key)


def simulated(system, games, seed="test", cores=1, **settings):
    simulation = Simulation(system, Visit(**settings), games, seed, charted=True)
    run([simulation], cores)
    return simulation.sample


def figures(system, games, **settings):
    return figures_of(system.name, simulated(system, games, **settings))


def write_system(system):
    """Write a system as `read_system` reads it."""
    header = {
        "system": system.name,
        "about": system.about,
        "unit": plain(system.unit) if system.unit else "",
        "counter": " ".join(system.counters),
    }
    lines = [f"{word} {value}" for word, value in header.items() if value]
    lines += [" ".join(["list", name, *map(plain, numbers)]) for name, numbers in system.lists]
    return "\n".join([*lines, *(line.text for line in system.rules), ""])


def dice(text):
    return [(int(word[0]), int(word[1])) for word in text.split()]


def table_after(text, rolls="", **settings):
    """The table once the lines have been read after these rolls."""
    game = Autoplay(read_system(text), Visit(**settings), dice(f"{rolls} 11"), timed=False)
    steps = [played.step for played in game]
    return steps[-1].before


def bets_after(text, rolls="", **settings):
    return {name: plain(stake) for name, stake in table_after(text, rolls, **settings).bets.items()}


BETS = [
    "pass",
    "dont-pass",
    "come",
    "dont-come",
    "odds",
    "pass-odds",
    "comes",
    "dont-comes",
    "inside",
    "outside",
    "across",
    "place-6",
    "place-4",
    "buys",
    "lays",
    "lay-10",
    "buy-4",
    "hard-ways",
    "hard-8",
    "field",
    "any-7",
    "horn",
    "hop-2-5",
    "big-6",
    "small",
    "all",
    "fire",
    "come-6",
    "place-12",
    "lay-point",
    "place-point",
    "hard-point",
]


def random_system(rng: random.Random, reads_point=True):
    """Text that uses any part of the language, with numbers small enough for its lines to fire."""
    pick = rng.choice
    known, narrowings, points = BETS, (" except comes", " with comes dont-comes"), ("point 6 or 8",)
    if reads_point:
        narrowings += (" except point", " with point", " except point comes")
    else:
        known, points = [name for name in BETS if not re.search("point|odds|dont-pass|fire", name)], ()

    def bets(it=False):
        names = rng.sample(known + ["it"] * 20 * it, pick((1, 1, 2)))
        return " ".join(names) + pick(("",) * 9 + narrowings)

    def count(it):
        history = pick(("points-made", "last-roll", "roll-before"))
        listed = f"{pick(('first', 'last', 'ends', 'length'))} line"
        return pick(("a", "b", "hand", f"wins {bets(it)}", f"count {bets(it)}", history, listed))

    def calculated(it):
        left, right = (pick((count(it), money(it), "2", "1u")) for _ in range(2))
        return pick((f"{left} {pick('+-*/')} {right}", f"({left} + 1) * 2", f"{money(it)} / 2"))

    def money(it):
        return pick(("profit", "hand-profit", "drawdown", "peak", "last-result", f"stake {bets(it)}"))

    def condition(it):
        if rng.random() < 0.15:
            return f"({condition(it)} or {condition(it)})"
        sign = pick(("<", "<=", "=", "!=", ">=", ">"))
        return pick(("", "", "not ")) + pick(
            (
                pick(("point on", "point off", "point set", "point made", "seven-out", "new shooter")),
                pick((*points, "rolled 7 or 11", "rolled hard", "rolled hard 8", "rolled 2 or 5")),
                f"{bets(it)} {pick(('won', 'lost'))}",
                f"{count(it)} {sign} {pick(('0', '1', '2', '3', '1.5', '-1', count(it)))}",
                f"{money(it)} {sign} {pick(('0', '5', '-10', '4u', '-3u', '12.50', money(it), count(it)))}",
                f"{pick((money(it), count(it), calculated(it)))} {sign} {calculated(it)}",
                f"{count(it)} = 1 or 4",
                f"{pick(('2', '-2u', '10'))} {sign} {pick((money(it), count(it)))}",
            )
        )

    def amount(it):
        rungs = ("1u", "1u", "2u", "1.5u", "1", "7.25", "25", "0", "max", "win", "half-win")
        if rng.random() < 0.3:
            totals = ("44 total", "48 total", f"{count(it)} * 4u total") if reads_point else ()
            return pick(("1 chip", "2 chips", "win + 1 chip", f"{count(it)} * 1u", calculated(it), *totals))
        return pick(rungs) if rng.random() < 0.7 else f"{' '.join(rng.sample(rungs, 3))} by {count(it)}"

    def action(it):
        single = ("place-6", "place-5", "buy-4", "field", "pass", *["it"] * it)
        return pick(
            (
                *[f"keep {bets(it)} {amount(it)}"] * 3,
                f"make {bets(it)} {amount(it)}",
                f"press {bets(it)} {pick(('', amount(it)))}",
                f"keep {'odds' if reads_point else 'come-odds-6'} {pick(('2x', '0.5x', 'max'))}",
                f"power-press {bets(it)}",
                f"{pick(('set', 'add'))} {pick('ab')} {pick((count(it), money(it), calculated(it)))}",
                pick(
                    (
                        f"append line {count(it)}",
                        f"cross-off {pick(('ends', 'first', 'last'))} line",
                        "reset line",
                    )
                ),
                f"{pick(('take', 'on', 'off', 'auto'))} {bets(it)}",
                f"move {pick(single)} to {pick(single)}",
                f"{pick(('set', 'add', 'add'))} {pick('ab')} {pick((-1, 0, 1, 1, 2))}",
            )
        )

    lines = ["counter a b", "list line 1 2 3", f"keep {pick(known[:2])} {bets()} 1u"]
    for _ in range(rng.randint(1, 6)):
        it = rng.random() < 0.3
        conditions = [f"{bets()} {pick(('won', 'lost'))}"] * it + [
            condition(it) for _ in range(pick((0, 1, 1, 2)))
        ]
        actions = [action(it) for _ in range(pick((1, 1, 2)))] + ["leave"] * (rng.random() < 0.06)
        lines.append((f"when {' and '.join(conditions)}: " if conditions else "") + ", ".join(actions))
    return "\n".join(lines)


def random_place_system(rng: random.Random):
    """Text that presses place bets. Most of its lines treat both sides of the 7 alike, and some do not."""
    pick = rng.choice

    def bets():
        names = pick(("across", "inside", "outside", "place-8 place-6") * 6 + ("place-6 place-5", "buys"))
        return names + pick(("", "", "", " except point", " with point"))

    def line():
        amount = pick(
            ("1 chip", "win", "3u", "44 total", "1u 2u 4u by wins it", "a * 1u", "stake across / 3")
        )
        change = f"{pick(('press', 'make', 'press'))} {pick(('it', 'it', bets()))} {amount}"
        return pick(
            (
                *[f"when {bets()} won: {change}"] * 6,
                f"when {bets()} won and wins it = 2: take it, add a 1",
                f"when {bets()} won: power-press it",
                f"when {bets()} lost: set a stake across, keep it 1u",
                f"when {pick(('hand > 6', 'hand-profit > 4u', 'point made', 'rolled 6'))}: take {bets()}",
                "keep pass 1u\nwhen pass won: keep place-point 2u",
            )
        )

    opening = f"{pick(('', 'when point on: '))}keep {bets()} {pick(('1u', '2u'))}"
    return "\n".join(["counter a", opening, *(line() for _ in range(rng.randint(1, 3)))])


def random_visit(rng: random.Random):
    pick = rng.choice
    options = {
        "minimum": pick(("5", "1", "10")),
        "maximum": pick(("5000", "30", "12")),
        "odds": pick(("3-4-5", "1", "10")),
        "field-12": pick("23"),
        "commission": pick(("on-win", "up-front")),
        "payouts": pick(("cents", "dollars")),
        "bonus": pick(("30", "34")),
        "field-2": pick("23"),
        "bar": pick(("12", "2")),
        "hard-ways": pick(("on", "off")),
        "auto-buy": pick(("no", "yes")),
    }
    table = pick(("casino", "casino", "casino", "crapless", "crapless", "fiver"))
    return Visit(
        table,
        pick((500, 1700, 4000, 6000, 15000, 100000)),
        tuple(options.items()) if table != "fiver" else (),
        pick((None, None, 1000)),
        pick((1, 12, 30)),
        pick((None, None, 2)),
        pick((None, None, 2500)),
        pick((None, None, 3000)),
    )
