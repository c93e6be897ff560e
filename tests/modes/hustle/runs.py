"""Runs set up for a test, and a player who does anything that is legal."""

from dataclasses import replace
from random import Random

from game.modes.hustle.editions import EDITIONS
from game.modes.hustle.editions.edition_2_shop import HAZARDS, TRICKS, UPGRADES
from game.modes.hustle.engine.apply import apply
from game.modes.hustle.engine.edition import HardDoor, RunSetup
from game.modes.hustle.engine.effects import Stat
from game.modes.hustle.engine.legality import legal_moves
from game.modes.hustle.engine.moves import Keep
from game.modes.hustle.engine.pieces import Face
from game.modes.hustle.engine.run import open_table, start
from game.modes.hustle.engine.wares import Build
from game.modes.hustle.notation import read_move
from game.rules.dice import roll_dice
from game.rules.moves import Roll

EDITION = EDITIONS[1]


def setup_of(shooter="kid", stake=1, key="key", unlocked=EDITION.locked):
    return RunSetup(EDITION, stake, EDITION.shooters[shooter], frozenset(unlocked), key)


def table(*charms, boss=None, shooter="kid", chips=None, painted=None, cash=0, counts=None, **figures):
    """A run at a fresh table. `painted` is by die and side."""
    run = start(setup_of(shooter))
    dice = tuple(
        tuple((painted or {}).get((number, side), face) for side, face in enumerate(die, 1))
        for number, die in enumerate(run.build.dice, 1)
    )
    build = Build(tuple(EDITION.charms[id] for id in charms), dice, chips or {})
    boss, counts = boss and EDITION.bosses[boss], counts or {}
    modifiers, laid = open_table(run.setup, 1, boss, build, cash, counts)
    return replace(
        run,
        build=build,
        boss=boss,
        cash=cash,
        counts=counts,
        modifiers=modifiers,
        table=replace(laid, **figures),
    )


def steps(run, script):
    """Play "31, 43 nudge 1 up, buy 2": dice by their sides, kept unless a nudge follows."""
    for part in filter(None, script.split(",")):
        words, moves = part.split(), []
        if words[0].isdecimal():
            moves.append(Roll(tuple(map(int, words.pop(0)))))
        for move in [*moves, read_move(words) if words else Keep()]:
            if words or run.phase == "choose" or move != Keep():
                step = apply(run, move)
                run = step.after
                yield step


def play(run, script):
    return [*steps(run, script)][-1].after


def landed(run, left, right):
    return apply(run, Roll((left, right))).after


def shop(*charms, cash=50, key="key", **more):
    """In the shop after the first table, with this much cash."""
    run = replace(table(*charms, target=1, **more), setup=setup_of(key=key))
    return replace(play(run, "34"), cash=cash)


def anything(seed, most=120):
    """The steps of a run of random legal moves, from a random build."""
    rng = Random(seed)
    finishes = {(rng.randint(1, 2), rng.randint(1, 6)): Face(rng.randint(1, 6), f) for f in EDITION.finishes}
    run = table(
        *rng.sample(list(EDITION.charms), rng.randint(2, 5)),
        boss=rng.choice(list(EDITION.bosses)),
        shooter=rng.choice(list(EDITION.shooters)),
        painted=finishes,
        cash=20,
        counts={Stat.POINTS: 3, Stat.DODGES: 2},
        target=2000,
    )
    for _ in range(most):
        if run.over:
            return
        step = apply(run, Roll(roll_dice(rng)) if run.phase == "throw" else rng.choice(legal_moves(run)))
        run = step.after
        yield step


SECOND = EDITIONS[2]


def second(
    *charms, obstacle=None, tricks=(), chips=None, painted=None, counts=None, cash=0, setup=None, **figures
):
    """A run of edition 2 at a table with a far target. "owl+" is Owl at level 2."""
    run = start(
        replace(RunSetup(SECOND, 1, SECOND.shooters["kid"], frozenset(SECOND.locked), "key"), **setup or {})
    )
    held = tuple(SECOND.charms[id[:-1]].next_level if id[-1] == "+" else SECOND.charms[id] for id in charms)
    dice = tuple(
        tuple((painted or {}).get((number, side), face) for side, face in enumerate(die, 1))
        for number, die in enumerate(run.build.dice, 1)
    )
    pocketed = tuple(trick for id in tricks for trick in TRICKS if trick.id == id)
    build = replace(run.build, charms=held or run.build.charms, dice=dice, chips=chips or {}, tricks=pocketed)
    boss = SECOND.bosses.get(obstacle)
    door = next((HardDoor(hazard, UPGRADES[1]) for hazard in HAZARDS if hazard.id == obstacle), None)
    run = replace(run, build=build, boss=boss, door=door, cash=cash, counts=counts or {})
    modifiers, laid = open_table(run.setup, 1, run.obstacle, build, cash, run.counts)
    return replace(run, modifiers=modifiers, table=replace(laid, **{"target": 10**9, **figures}))


def any_second_run(seed, most=150):
    """The steps of a run of random legal moves in edition 2, with low targets and money to spend."""
    rng = Random(seed)
    easy = replace(SECOND, targets=tuple(target // 200 + 20 for target in SECOND.targets))
    run = start(
        RunSetup(
            easy,
            rng.randint(1, 5),
            rng.choice(list(SECOND.shooters.values())),
            frozenset(SECOND.locked),
            f"k{seed}",
        )
    )
    for _ in range(most):
        if run.over:
            return
        run = replace(run, cash=max(run.cash, 9)) if run.phase == "shop" else run
        moves = legal_moves(run)
        verbs = sorted({move.verb for move in moves} - {"sell"})
        verb = verbs and rng.choice(verbs)
        step = apply(run, rng.choice([m for m in moves if m.verb == verb]) if verb else Roll(roll_dice(rng)))
        run = step.after
        yield step
