"""Edition 2's results are pinned. Once it is released, a change that fails here must be a new edition."""

import json
from datetime import date
from pathlib import Path

import pytest

from game.modes.hustle.editions.edition_2_shop import HAZARDS
from game.modes.hustle.engine.apply import apply
from game.modes.hustle.engine.edition import target_at
from game.modes.hustle.engine.effects import Stat
from game.modes.hustle.engine.legality import legal_moves
from game.modes.hustle.engine.moves import Ride
from game.modes.hustle.engine.pieces import Face
from game.modes.hustle.notation import EXAMPLES
from game.modes.hustle.options import daily_setup, read_run_code, write_setup
from game.records.proof import prove
from game.records.reader import Record
from game.records.sealed import seeded_roll
from game.rules.moves import Roll
from tests.modes.hustle.runs import SECOND, second

RECORDS = Path(__file__).with_name("records")
# The last table, the total score, the cash and the lives.
PINNED = {
    1: (12, 22264761, 0, 0),
    2: (13, 3717653, 4, 1),
    3: (13, 45351846, 28, 2),
    4: (4, 4262, 1, 0),
    5: (13, 2396473, 4, 1),
    6: (10, 551628, 5, 0),
    7: (13, 2042457, 1, 0),
}
TARGETS = [90, 230, 900, 2400, 6400, 11000, 22000, 28000, 52000, 70000, 130000, 400000, 640000, 1100000]
COUNTS = dict.fromkeys(Stat, 3) | {Stat.CLEARED: 0}


def text_of(number):
    return (RECORDS / f"edition-2-{number}.craps").read_text().splitlines()


@pytest.mark.parametrize("number", PINNED)
def test_a_stored_run_replays_and_its_dice_fit_its_seed(number):
    record = Record(text_of(number))
    assert prove(record).ok
    run = record.game.run
    assert (run.stage, run.total, run.cash, run.lives) == PINNED[number]


def test_the_stored_runs_have_every_move_stake_and_shooter_and_endless_play():
    lines = [line.split() for number in PINNED for line in text_of(number) if line]
    assert {words[0] for words in lines} >= set(EXAMPLES)
    options = {tuple(words[1:]) for words in lines if words[0] == "option"}
    assert options >= {("stake", str(n)) for n in range(1, 6)} | {("shooter", id) for id in SECOND.shooters}
    assert max(stage for stage, *_ in PINNED.values()) > len(SECOND.targets)


def winnings(*charms, painted=None, **more):
    """The score and the cash from five tables on fixed dice, with fixed nudges and rides.

    The sum of the effects' amounts comes third, since these dice do not fire every effect.
    """
    total = cash = 0
    for seed in "abcde":
        run = second(
            *charms,
            chips={5: 1},
            painted=painted or {(1, 1): Face(2)},
            counts=COUNTS,
            cash=9,
            target=900 if charms else 60,
            **more,
        )
        while run.at_table:
            dice = seeded_roll(seed, run.rolls)
            moves = legal_moves(run)
            if run.phase == "choose":
                move = moves[dice[1] % len(moves) if dice[0] <= 2 else 0]
            else:
                move = Roll(dice) if run.phase == "throw" else Ride() if run.table.throws > 3 else moves[0]
            run = apply(run, move).after
        total, cash = total + run.total, cash + run.cash
    pieces = *run.build.charms, run.obstacle, SECOND.finishes[run.build.dice[1][2].finish]
    return [total, cash, sum(effect.amount for piece in pieces if piece for effect in piece.effects)]


def piece_winnings():
    charms = [
        id + "+" * level for id, charm in SECOND.charms.items() for level in range(1 + bool(charm.next_level))
    ]
    return {
        **{id: winnings("match", id, "beer") for id in charms},
        **{id: winnings("match", obstacle=id) for id in (*SECOND.bosses, *(hazard.id for hazard in HAZARDS))},
        **{id: winnings(painted={(2, 3): Face(3, id)}) for id in SECOND.finishes},
        **{id: winnings(setup={"challenge": one}) for id, one in SECOND.challenges.items()},
    }


def test_each_piece_wins_what_it_did():
    assert piece_winnings() == json.loads((RECORDS / "edition-2-pieces.json").read_text())


def test_the_targets():
    assert [target_at(second().setup, stage) for stage in range(1, 15)] == TARGETS


def test_a_code_and_a_day_deal_what_they_did():
    seed, setup = read_run_code("HV5T-1E20-26X2-F7G3-SW00-19AD")
    options = {
        "edition": "2",
        "stake": "3",
        "shooter": "granny",
        "charms": "key,mask,phoenix",
        "ideas": "tricks",
    }
    assert (seed, write_setup(setup)) == ("HV5T1E2026X3", options)
    assert daily_setup(date(2026, 12, 31)).shooter.id == "sailor"
