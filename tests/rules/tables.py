"""Games for tests: written out in a line of text, or drawn at random on any table."""

import contextlib
import random

from hypothesis import settings
from hypothesis import strategies as st

from game.modes.tour.run import PickCharm
from game.rules.catalog import bet_names
from game.rules.dice import roll_dice
from game.rules.game import CrapsGame
from game.rules.house import HOUSES
from game.rules.money import parse_amount
from game.rules.moves import Call, CashOut, Roll, Stake, TakeDown
from game.rules.refusal import Refused

NAMES = sorted(bet_names())
ALL_36 = [(a, b) for a in range(1, 7) for b in range(1, 7)]
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)


def new_game(table="casino", bankroll=None, **options):
    options = {name.replace("_", "-"): value for name, value in options.items()}
    return CrapsGame(table, random.Random(0), bankroll, options)


def moves(script):
    """Read "pass 10, 3-1, off place-6, take place-6, cash-out"."""
    for first, *rest in (part.split() for part in script.split(",") if part.strip()):
        if first[0].isdigit():
            yield Roll((int(first[0]), int(first[2])))
        elif first == "take":
            yield TakeDown(rest[0], *map(parse_amount, rest[1:]))
        elif first in ("on", "off", "auto"):
            yield Call(rest[0], first)
        else:
            yield CashOut() if first == "cash-out" else Stake(first, parse_amount(rest[0]))


def play(game, script):
    return [game.play(move) for move in moves(script)]


def played(script, *table, **options):
    game = new_game(*table, **options)
    play(game, script)
    return game


def last_step(script, *table, **options):
    return play(new_game(*table, **options), script)[-1]


def any_move(table, rng):
    """A move that is often legal and often not."""
    rows, luck = table.house.bets, rng.random()
    up = rng.choice(list(table.bets) or NAMES)
    amount = rng.choice([0, -100, 1, 100, 500, 600, 3000, table.rail, table.rail + 1, rng.randint(1, 4000)])
    coin = table.house.coin if rng.random() < 0.9 else 1
    amount -= amount % coin
    if luck < 0.25:
        return Roll(roll_dice(rng))
    if luck < 0.55:
        return Stake(rng.choice(list(rows)), amount)
    if luck < 0.65:
        return Stake(
            rng.choice(["pass", "dont-pass", "come", "dont-come"]), rng.randint(400, 2500) // coin * coin
        )
    if luck < 0.78:
        odds = [bet for bet in rows.values() if bet.flat in table.bets]
        if odds:
            bet = rng.choice(odds)
            return Stake(bet.name, rng.choice([amount, table.odds_limit(bet), table.odds_limit(bet) + 1]))
        return Stake(rng.choice(NAMES), amount)
    if luck < 0.88:
        return TakeDown(up, rng.choice([None, amount, table.bets.get(up, 0) // 2]))
    if luck < 0.97:
        return Call(up, rng.choice(["on", "off", "auto"]))
    return rng.choice(
        [Roll((0, 7)), PickCharm(1), Stake("lottery", 500), TakeDown(rng.choice(NAMES)), CashOut()]
    )


def wander(game, rng, count):
    """Yield the steps of those random moves that the table accepts, without cashing out."""
    for _ in range(count):
        move = any_move(game.table, rng)
        if not isinstance(move, CashOut):
            with contextlib.suppress(Refused):
                yield game.play(move)


@st.composite
def sessions(draw):
    """A new game on any table with any options, and a random stream for its moves."""
    name = draw(st.sampled_from([*HOUSES, "casino", "casino", "casino", "crapless"]))
    options = {}
    if not HOUSES[name].classic:
        options = {
            "minimum": draw(st.sampled_from(["5", "1", "7.77", "25"])),
            "maximum": draw(st.sampled_from(["5000", "25", "60.50"])),
            "odds": draw(st.sampled_from(["3-4-5", "1", "2", "100"])),
            "field_12": draw(st.sampled_from("23")),
            "commission": draw(st.sampled_from(["on-win", "up-front"])),
            "payouts": draw(st.sampled_from(["cents", "dollars"])),
            "bonus": draw(st.sampled_from(["30", "34"])),
        }
    bankroll = draw(st.sampled_from([100_000, 10_000_000, 12_345, 2_500]))
    return new_game(name, bankroll, **options), random.Random(draw(st.integers(0, 2**32)))
