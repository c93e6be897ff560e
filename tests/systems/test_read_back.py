import random

import pytest

from game.systems.language.reader import read_system
from game.systems.library import Library
from game.systems.read_back.hand import read_back
from game.systems.read_back.notes import notes_on
from game.systems.visit import Visit
from tests.systems.helpers import random_system, random_visit, shipped, simulated

FIFTEEN = Visit(options=(("minimum", "15"),))


def test_a_pressing_system_is_read_back_in_the_tables_dollars():
    told = read_back(shipped("inside-press"), FIFTEEN)
    assert told.usual_bets == (
        "With the point on 4 it has $15 each on place 5 and 9 and $18 each on place 6 and 8: $66 in all."
    )
    assert list(told.amounts.values()) == ["$15 ($18 on 6 and 8): $66 in all", "adds $5 ($6 on 6 and 8)"]
    assert told.at_risk() == "One roll can lose $66."
    assert told.events == (
        ("First hit", "The 6 wins $21. You press place 6 to $24."),
        ("Second hit", "The 6 wins $28. You press place 6 to $30."),
        ("A seven", "The 7 loses $66. After both hits, it leaves you $29 behind."),
    )


@pytest.mark.parametrize(
    ("key", "heading", "text"),
    [
        ("martingale", "A seven", "The 7 loses $15. You bet $30 on pass line."),
        ("paroli", "Second hit", "The 6 wins $30. You bet $60 on pass line."),
        ("dont-odds", "First hit", "The 7 wins $90. You bet $15 on don't pass."),
        ("dont-odds", "The point", "The 6 loses $105. You bet $15 on don't pass."),
        ("hard-parlay", "Second hit", "A hard 6 wins $90. You take down hard 6."),
        ("five-count", "First hit", "The 8 wins $51. You bet $15 on come."),
    ],
)
def test_each_kind_of_system_has_its_own_hit(key, heading, text):
    assert dict(read_back(shipped(key), FIFTEEN).events)[heading] == text


@pytest.mark.parametrize(
    ("line", "amounts"),
    [
        ("keep odds max", "behind $15: $45 on 4/10, $60 on 5/9, $75 on 6/8"),
        ("keep field 1u 2u 400u by hand", "$15, $30, $5,000"),
        ("when profit > 20u: leave", "20u is $300"),
        ("keep field 25", ""),
    ],
)
def test_amounts_are_given_in_dollars(line, amounts):
    assert read_back(read_system(f"keep pass 15\n{line}"), FIFTEEN).amounts[2] == amounts


def test_the_most_ever_at_risk_is_the_top_of_a_ladder():
    assert simulated(shipped("paroli"), 20).most_at_risk == 2000


def notes(text, games=0):
    system = read_system(text)
    found = notes_on(system, Visit(rolls=120), simulated(system, games, rolls=120) if games else None)
    return {note.line.number: note.remark for note in found}


@pytest.mark.parametrize(
    "bets",
    [
        "inside 66",
        "inside 110",
        "across 32",
        "across 160",
        "outside 60",
        "across except point 27",
        "place-5 place-6 11",
    ],
)
def test_an_amount_that_looks_like_a_total_gets_a_note(bets):
    assert f'write "{bets.split()[-1]} total"' in notes(f"keep {bets}")[1]


@pytest.mark.parametrize(
    "bets",
    [
        "inside 66 each",
        "inside 66 total",
        "inside 30",
        "outside 15",
        "place-6 place-8 12",
        "place-6 66",
        "hard-ways 4",
    ],
)
def test_an_ordinary_amount_gets_none(bets):
    assert not notes(f"keep {bets}")


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("keep inside 15", 1, "pays it short. Units and chips are rounded up for you."),
        ("keep inside 70 total", 1, "$70 does not share evenly over these bets, so it bets $66."),
        ("keep place-6 6\nwhen point 6: take place-6", 2, '"keep place-6 6" undo each other on every roll.'),
        ("make place-4 5\nmake place-4 10", 2, "undo each other on every roll."),
        ("keep place-6 6\noff place-6\nauto place-6", 3, "undo each other on every roll."),
        ("when hard-ways won: press it\nmake hard-ways 1", 2, "every time, before the roll."),
        ("when point on: make inside 1u\nwhen inside won: press it", 1, "after just one roll."),
    ],
)
def test_a_likely_mistake_gets_a_note(text, line, says):
    assert notes(text)[line].endswith(says)


@pytest.mark.parametrize(
    "line",
    ["set n n * n + 2", "add n n + 1000000000", "keep two 5 / n", "append l 1", "when profit / n > 0: leave"],
)
def test_arithmetic_that_runs_away_or_divides_by_zero_is_capped_and_noted(line):
    found = notes(f"counter n\nlist l 1\n{line}\nkeep pass 5", games=1)
    assert "1,000,000,000,000 for a value, and 100 numbers for a list" in found[3]


def test_pressing_by_the_minimum_gets_a_note_where_a_chip_is_less():
    system = read_system("keep inside 1u\nwhen inside won: press it 1u")
    assert not notes_on(system, Visit())
    assert notes_on(system, FIFTEEN)[0].remark.endswith('adds $5: that is "1 chip".')


def test_no_shipped_system_gets_a_note():
    assert [note for path in Library().shipped() for note in notes_on(shipped(path.stem), FIFTEEN)] == []


@pytest.mark.parametrize("seed", range(25))
def test_any_system_can_be_read_back(seed):
    rng = random.Random(seed)
    system, visit = read_system(random_system(rng)), random_visit(rng)
    told = read_back(system, visit)
    assert told.usual_bets.endswith(".") and bool(told.events) == bool(told.table.bets)
    assert all(note.line in system.rules for note in notes_on(system, visit))
