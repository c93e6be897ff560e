"""Stored runs of edition 1 must replay for ever. If a change fails here, make it a new edition instead."""

from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path

import pytest

from game.modes.hustle.editions import EDITIONS
from game.modes.hustle.engine import effects as do
from game.modes.hustle.engine.apply import apply
from game.modes.hustle.engine.edition import target_at
from game.modes.hustle.engine.effects import Effect
from game.modes.hustle.engine.run import start
from game.modes.hustle.options import daily_setup, read_run_code, read_setup, write_setup
from game.records.reader import Record
from game.rules.refusal import Refused

EDITION = EDITIONS[1]
# The last table, the total score, the cash and the lives.
PINNED = {
    1: (13, 705393, 17, 2),
    2: (10, 8509491, 6, 0),
    3: (9, 191538, 2, 0),
    4: (10, 285817, 5, 0),
    5: (11, 415575, 5, 0),
    6: (11, 335060, 5, 0),
    7: (10, 363626, 6, 0),
    8: (5, 12857, 1, 0),
    9: (4, 4841, 1, 0),
    10: (3, 1138, 3, 0),
    11: (4, 3310, 3, 0),
}


@cache
def stored(number):
    text = (Path(__file__).with_name("records") / f"edition-1-{number}.craps").read_text()
    record = Record(text.splitlines())
    return read_setup(record.header.options, record.header.seal), [move for _, move in record]


def states(number, edition=EDITION):
    setup, moves = stored(number)
    run = start(replace(setup, edition=edition, shooter=edition.shooters[setup.shooter.id]))
    for move in moves:
        run = apply(run, move).after
        yield run


@cache
def played(number):
    return list(states(number))


def has(run, id):
    pieces = run.setup.shooter, *run.build.charms, *filter(None, [run.boss])
    return id in {piece.id for piece in pieces} | {face.finish for die in run.build.dice for face in die}


def goes_otherwise(number, edition):
    try:
        pairs = zip(played(number), states(number, edition), strict=True)
        return any((old.total, old.phase) != (new.total, new.phase) for old, new in pairs)
    except Refused:
        return True


def without(kind, id):
    pieces = getattr(EDITION, kind)
    return replace(EDITION, **{kind: {**pieces, id: replace(pieces[id], effects=(Effect(do.add_pot),))}})


@pytest.mark.parametrize("number", PINNED)
def test_a_stored_run_replays(number):
    run = played(number)[-1]
    assert (run.stage, run.total, run.cash, run.lives) == PINNED[number]


@pytest.mark.parametrize("kind", ["charms", "bosses", "shooters", "finishes"])
def test_some_stored_run_depends_on_each_piece(kind):
    def matters(id):
        holders = (number for number in reversed(PINNED) if any(has(run, id) for run in played(number)))
        return any(goes_otherwise(number, without(kind, id)) for number in holders)

    idle = [id for id, piece in getattr(EDITION, kind).items() if piece.effects and not matters(id)]
    assert not idle


def test_the_stored_runs_have_every_stake_and_shooter_and_endless_play():
    all_terms = [stored(number)[0] for number in PINNED]
    assert {setup.stake for setup in all_terms} == {1, 2, 3, 4, 5}
    assert {setup.shooter.id for setup in all_terms} == EDITION.shooters.keys()
    assert max(stage for stage, *_ in PINNED.values()) > len(EDITION.targets)


def test_the_targets():
    hundreds = [1, 3, 9, 24, 55, 110, 200, 320, 480, 640, 860, 1000, 1600, 2700]
    assert [target_at(read_setup({}), stage) for stage in range(1, 15)] == [100 * n for n in hundreds]


def test_a_code_and_a_day_deal_what_they_did():
    seed, setup = read_run_code("HV5T-1E20-26X1-CG06-84K3")
    options = {"edition": "1", "stake": "3", "shooter": "granny", "charms": "key,owl,raven,mirror"}
    assert (seed, write_setup(setup)) == ("HV5T1E2026X3", options)
    assert daily_setup(date(2026, 12, 20)).shooter.id == "kid"
