import pytest

from game.modes.commands import Undo
from game.records.reader import Record
from game.rules.money import LIMIT
from game.rules.moves import BuyIn, Roll, Stake
from game.rules.refusal import Refused
from game.session.session import Session


def test_a_buy_in_adds_to_the_rail_and_is_no_win():
    session = Session.new(None, "casino", 10000)
    session.play(Stake("field", 1000))
    session.play(Roll((2, 3)))
    session.do(BuyIn(5000))
    summary = session.summary()
    assert (session.game.table.rail, summary.start, summary.final) == (14000, 15000, 14000)
    assert summary.balances == (15000, 14000) and summary.biggest_win == 0
    assert summary.final - summary.start == summary.luck - summary.cost
    assert [move for _, move in Record(session.record().splitlines())][-1] == BuyIn(5000)
    with pytest.raises(Refused):
        session.do(Undo())


@pytest.mark.parametrize(
    ("table", "amount", "cause"),
    [
        ("casino", 0, "a buy-in is"),
        ("casino", LIMIT + 1, "a buy-in is"),
        *((table, 1000, "You cannot buy in") for table in ("fiver", "arcade", "hustle")),
    ],
)
def test_a_buy_in_is_refused(table, amount, cause):
    session = Session.new(None, table)
    with pytest.raises(Refused, match=cause):
        session.play(BuyIn(amount))
    assert not session.playthrough.actions
