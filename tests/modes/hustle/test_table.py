"""One table: the pot, the point, Heat, nudges, bosses, faces and the ways that it ends."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from game.modes.hustle.engine.apply import apply
from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.engine.legality import check, legal_moves
from game.modes.hustle.engine.moves import Buy, Keep, Nudge
from game.modes.hustle.engine.pieces import Face
from game.modes.hustle.engine.reach import can_clear
from game.modes.hustle.engine.table_state import TableState
from game.modes.hustle.engine.throw import land, nudged, score
from game.modes.hustle.view.events import result_text
from game.rules.moves import CashOut, Roll, Stake
from game.rules.refusal import Refused
from tests.modes.hustle.runs import EDITION, landed, play, setup_of, shop, steps, table


def figures(run):
    return run.table.score, run.table.pot, run.table.heat, run.table.point, run.table.nudges


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("11", (0, 30, 1, 0, 3)),
        ("31", (0, 15, 1, 4, 3)),
        ("31, 56", (0, 35, 1, 4, 3)),
        ("31, 56, 22", (100, 0, 2, 0, 3)),
        ("12, 34", (40, 0, 1, 0, 3)),
        ("33, 42, 56", (60, 0, 2, 0, 3)),
        ("33, 42, 45, 34", (20, 0, 1, 0, 3)),
        ("33, 34 nudge 2 down", (20, 0, 2, 0, 2)),
        ("31, 34 nudge 1 up", (0, 20, 1, 4, 2)),
        ("31, 34 nudge 1 up, 34", (0, 0, 1, 0, 3)),
        ("33 nudge 1 up", (20, 0, 1, 0, 2)),
    ],
)
def test_a_table_is_craps_with_a_pot(script, expected):
    assert figures(play(table(target=400), script)) == expected


def test_the_last_throw_pays_the_pot_unless_it_is_a_seven_out():
    run = table(throws=1, point=4, pot=100, heat=3, target=300)
    assert (play(run, "44").table.score, play(run, "44").outcome) == (315, "cleared")
    assert (play(run, "34").table.score, play(run, "34").outcome) == (0, "short")


def test_the_choice_is_skipped_when_there_is_none():
    assert landed(table(nudges=0), 3, 1).phase == "throw"
    assert landed(table(boss="commodore"), 1, 1).phase == "throw"
    assert [move.line for move in legal_moves(landed(table(), 1, 6))] == [
        "keep",
        "nudge 1 up",
        "nudge 2 down",
    ]


@pytest.mark.parametrize(
    ("run", "move", "code", "reason"),
    [
        (table(), Keep(), "wrong-moment", "time to throw"),
        (table(), Buy(1), "wrong-moment", "time to throw"),
        (table(), Stake("pass", 500), "not-offered", "no bets"),
        (landed(table(), 1, 6), Roll((1, 1)), "wrong-moment", "keep them or nudge"),
        (landed(table(), 1, 6), Nudge(2, True), "end-of-die", "shows a 6"),
        (landed(table(), 1, 6), Nudge(3, True), "no-such-die", "1 and 2"),
        (landed(table(boss="commodore"), 3, 3), Nudge(1, True), "boss", "The Commodore"),
        (apply(table(), CashOut()).after, CashOut(), "over", "over"),
    ],
)
def test_a_refusal_names_its_cause(run, move, code, reason):
    assert check(run, move).code == code
    with pytest.raises(Refused, match=reason):
        apply(run, move)


@pytest.mark.parametrize(
    ("boss", "script", "field", "expected"),
    [
        ("widow", "31, 56", "pot", 0),
        ("widow", "56", "score", 20),
        ("judge", "31, 32 nudge 2 down", "score", 30),
        ("conductor", "11", "throws", 9),
        ("duchess", "11, 32", "pot", 30),
        ("butcher", "11, 22 nudge 1 up", "pot", 30),
        ("fortune-teller", "44", "point", 10),
        ("banker", "22 nudge 1 up", "target", 220),
        ("clockmaker", "22 nudge 1 up", "throws", 11),
        ("torch-singer", "33, 33, 11, 22, 22, 12", "heat", 1),
    ],
)
def test_a_boss_bends_a_rule(boss, script, field, expected):
    assert getattr(play(table(boss=boss, target=200), script).table, field) == expected


@pytest.mark.parametrize(
    ("boss", "nudges"),
    [("commodore", "1 down, 2 down"), ("aviator", "1 up, 2 up"), ("prizefighter", "1 up, 1 down")],
)
def test_a_boss_limits_the_nudges(boss, nudges):
    _, *moves = legal_moves(landed(table(boss=boss), 3, 3))
    assert ", ".join(move.line.removeprefix("nudge ") for move in moves) == nudges


def test_the_sailor_rolls_a_die_over():
    assert play(table(shooter="sailor"), "61 nudge 1 up").showing == (Face(1), Face(1))


def test_the_side_comes_from_the_dice_and_the_face_from_the_paint():
    run = play(table(painted={(1, 1): Face(5, "fire")}), "13 nudge 1 up")
    assert (run.sides, run.showing, run.table.heat) == ((1, 3), (Face(6, "fire"), Face(3)), 2)


@pytest.mark.parametrize(("point", "right", "pips"), [(8, 3, 5), (4, 6, 6), (10, 1, 1), (0, 1, 1)])
def test_a_wild_face_makes_the_point_or_takes_the_most_without_a_seven_out(point, right, pips):
    assert landed(table(painted={(1, 2): Face(2, "wild")}, point=point), 2, right).dice[:2] == (pips, right)


def test_a_cleared_table_pays_for_what_is_spared():
    *_, step = steps(table(target=40), "11, 33 nudge 1 up")
    assert step.prizes == (("cleared", 5), ("nudges", 2), ("throws", 3))
    assert (step.after.phase, step.after.cash, step.after.lives) == ("shop", 10, 3)


def test_a_lost_table_costs_a_life_and_is_played_again():
    run = play(table(throws=1), "44")
    assert (run.phase, run.cash, run.lives, play(run, "next").stage) == ("shop", 3, 2, 1)
    assert play(replace(table(throws=1), lives=1), "44").over


def test_a_table_ends_as_soon_as_no_dice_could_clear_it():
    # After the 8, a 12 and then the point would pay (5 + 30 + 5) × 2, and nothing pays more.
    assert play(table(throws=3, target=80), "44").phase == "throw"
    run = play(table(throws=3, target=81), "44")
    assert (run.outcome, run.lives) == ("out-of-reach", 2)
    assert result_text(run) == "You need 81 more, and no dice could bring that in 2 throws."
    assert play(table(target=10_000), "44").outcome == "out-of-reach"


def best_score(modifiers, state):
    """The most that any dice and nudges can score, by trying them all."""
    if not state.throws:
        return state.score
    landings = {land(modifiers, state, *sides) for sides in product(range(1, 7), repeat=2)}
    landings |= {
        nudged(modifiers, state, dice, *turn) for dice in landings for turn in modifiers.allowed_nudges
    } - {None}
    afters = {score(modifiers, state, dice).values() for dice in landings}
    return max(best_score(modifiers, TableState(*after)) for after in afters)


@pytest.mark.parametrize("first", range(0, 60, 5))
def test_the_last_two_throws_are_judged_exactly(first):
    rng, bosses = Random(first), [boss for boss in EDITION.bosses if boss != "banker"]
    charms = list(EDITION.charms)[first // 5 :: 12]
    run = table(
        *charms, boss=bosses[first % 11], throws=2, point=rng.choice((0, 4, 6)), nudges=first % 3, pot=9
    )
    best = best_score(run.modifiers, run.table)
    assert can_clear(run.modifiers, replace(run.table, target=best))
    assert not can_clear(run.modifiers, replace(run.table, target=best + 1))


@pytest.mark.parametrize("seed", range(15))
def test_a_table_that_some_dice_clear_is_never_given_up(seed):
    rng = Random(seed)
    run = table(*rng.sample(list(EDITION.charms), 5), boss=rng.choice(list(EDITION.bosses)), throws=4)
    modifiers, beam = run.modifiers, [run.table]
    landings = list(product(range(1, 7), repeat=2))
    while any(state.throws for state in beam):
        kept = [
            (state, land(modifiers, state, *sides)) for state in beam if state.throws for sides in landings
        ]
        turned = [
            (state, nudged(modifiers, state, dice, *modifiers.allowed_nudges[0])) for state, dice in kept
        ]
        found = {score(modifiers, state, dice).values() for state, dice in kept + turned if dice}
        after = [TableState(*values) for values in found]
        beam = sorted(after, key=lambda state: (state.score + state.pot * state.heat, state.values()))[-4:]
    best = max(state.score * run.table.target // state.target for state in beam)
    assert can_clear(modifiers, replace(run.table, target=best * 99 // 100))


def test_a_throw_draws_two_dice_and_a_refused_one_draws_none():
    game, twin = HustleGame(setup_of(), Random(4)), Random(4)
    assert game.roll().move.dice == (twin.randint(1, 6), twin.randint(1, 6))
    with pytest.raises(Refused):
        game.roll()
    assert game.rng.getstate() == twin.getstate()


@pytest.mark.parametrize("run", [table(), landed(table(), 3, 3), shop()], ids=lambda run: run.phase)
def test_cashing_out_ends_a_run_in_any_phase(run):
    assert apply(run, CashOut()).after.over
