import pytest
from hypothesis import given

from game.chatter.receipts import outcome, receipt
from tests.rules.tables import last_step, seeded, sessions, wander


@pytest.mark.parametrize(
    ("table", "script", "sentence"),
    [
        ("grand", "pass 5", ""),
        ("grand", "pass 5, 5-6", "On the first roll, 11 is a natural: you win."),
        ("grand", "pass 5, 1-2", "On the first roll, 3 is craps: you lose."),
        ("grand", "pass 5, 3-1", "The point is 4."),
        ("grand", "pass 5, 3-1, 5-6", "Still 4 to win, 7 to lose."),
        ("grand", "pass 5, 3-1, 2-2", "The point, 4, came before a 7: you win."),
        ("grand", "pass 5, 3-1, 3-4", "A 7 came before the point, 4: you lose."),
        ("casino", "dont-pass 5, 3-1, 5-6", "The point is still 4."),
        ("casino", "dont-pass 5, 3-1, 3-4", "Seven out. The point was 4."),
    ],
)
def test_outcomes(table, script, sentence):
    assert outcome(last_step(script, table)) == sentence


def test_a_receipt_lists_winners_first():
    step = last_step("pass 5, 3-3, come 5, any-7 2, field 5, buy-4 20, 1-3")
    assert receipt(step) == [
        ("buy-4", "Buy 4", 2000, "2:1 less $1.00", "won", 3900, "2:1", 100),
        ("field", "Field", 500, "1:1", "won", 500, "1:1", 0),
        ("any-7", "Any 7", 200, "", "lost", -200, "", 0),
        ("come", "Come", 500, "", "moves to 4", 0, "", 0),
    ]


def test_the_receipt_for_cashing_out():
    rows = receipt(last_step("pass 5, 3-3, field 10, cash-out"))
    assert [(row.result, row.net) for row in rows] == [("given up", -500), ("returned", 0)]


@seeded
@given(sessions())
def test_a_receipt_adds_up_and_a_sentence_fits(session):
    for step in wander(*session, 100):
        assert len(receipt(step)) == len(step.events)
        assert sum(row.net for row in receipt(step)) == step.net
        assert len(outcome(step)) <= 60
