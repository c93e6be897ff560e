"""The bets of edition 1. They are its own, so that a change to the casino's leaves stored runs alone."""

from collections.abc import Iterator
from fractions import Fraction

from game.rules.bets import (
    EVEN,
    Bet,
    BetKind,
    Rule,
    When,
    hard_way,
    line_bet,
    one_roll,
    point_lay_odds,
    point_odds,
    race,
)
from game.rules.round import Verdict

_ODDS = {4: "2", 5: "3/2", 6: "6/5", 8: "6/5", 9: "3/2", 10: "2"}
_PLACE = {4: "9/5", 5: "7/5", 6: "7/6", 8: "7/6", 9: "7/5", 10: "9/5"}
_HARD = {4: 7, 6: 9, 8: 9, 10: 7}
_FIELD = {2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 2}
_ONE_ROLL = (
    ("Any 7", {7: 4}, "7"),
    ("Any craps", {2: 7, 3: 7, 12: 7}, "2, 3 or 12"),
    ("Two", {2: 30}, "2"),
    ("Three", {3: 15}, "3"),
    ("Eleven", {11: 15}, "11"),
    ("Twelve", {12: 30}, "12"),
)


def _row(title: str, kind: BetKind, rule: Rule, wins: str, number: int | None = None) -> Bet:
    """A bet that is named after its title, with the terms of its kind."""
    name = title.lower().removesuffix(" line").replace("'", "").replace(" ", "-")
    on_a_number = kind in (BetKind.PLACE, BetKind.BUY, BetKind.LAY, BetKind.HARD)
    odds = kind in (BetKind.ODDS, BetKind.LAY_ODDS)
    return Bet(
        name,
        title,
        kind,
        rule,
        f"on {wins}",
        number,
        table_minimum=not odds and kind not in (BetKind.HARD, BetKind.ONE_ROLL),
        stays=on_a_number or kind is BetKind.BIG,
        switchable=on_a_number or odds,
        off_on_come_out=number is not None and kind in (BetKind.PLACE, BetKind.BUY, BetKind.ODDS),
        flat=name.replace("-odds", "") if odds else None,
    )


def _do_side() -> Iterator[Bet]:
    wins = "a come-out 7 or 11, or on the point before a 7"
    yield _row("Pass line", BetKind.PASS, line_bet(Verdict.WON), wins)._replace(comes_down=When.POINT_OFF)
    yield _row("Pass odds", BetKind.ODDS, point_odds, "the point before a 7")._replace(opens=When.POINT_ON)
    wins = "7 or 11 next roll, or on its own number before a 7"
    yield _row("Come", BetKind.COME, line_bet(Verdict.WON, travels="come"), wins)._replace(
        opens=When.POINT_ON
    )
    for n, price in _ODDS.items():
        flat = _row(f"Come {n}", BetKind.COME, race(n, 7, EVEN), f"{n} before a 7", n)
        yield flat._replace(opens=When.POINT_ON, comes_down=When.NEVER)
        yield _row(f"Come odds {n}", BetKind.ODDS, race(n, 7, Fraction(price)), f"{n} before a 7", n)


def _dont_side() -> Iterator[Bet]:
    wins = "a come-out 2 or 3 (12 is returned), or on a 7 before the point"
    yield _row("Don't pass", BetKind.DONT_PASS, line_bet(Verdict.LOST), wins)._replace(opens=When.POINT_OFF)
    odds = _row("Don't pass odds", BetKind.LAY_ODDS, point_lay_odds, "a 7 before the point")
    yield odds._replace(opens=When.POINT_ON)
    wins = "2 or 3 next roll (12 is returned), or on a 7 before its own number"
    box = _row("Don't come", BetKind.DONT_COME, line_bet(Verdict.LOST, travels="dont-come"), wins)
    yield box._replace(opens=When.POINT_ON)
    for n in _ODDS:
        wins, price = f"a 7 before {n}", 1 / Fraction(_ODDS[n])
        yield _row(f"Don't come {n}", BetKind.DONT_COME, race(7, n, EVEN), wins, n)._replace(opens=When.NEVER)
        yield _row(f"Don't come odds {n}", BetKind.LAY_ODDS, race(7, n, price), wins, n)
        yield _row(f"Lay {n}", BetKind.LAY, race(7, n, price), wins, n)._replace(commission_base=price)


def _the_rest() -> Iterator[Bet]:
    for n, price in _PLACE.items():
        yield _row(f"Place {n}", BetKind.PLACE, race(n, 7, Fraction(price)), f"{n} before a 7", n)
        buy = _row(f"Buy {n}", BetKind.BUY, race(n, 7, Fraction(_ODDS[n])), f"{n} before a 7", n)
        yield buy._replace(commission_base=EVEN)
    for n in (6, 8):
        yield _row(f"Big {n}", BetKind.BIG, race(n, 7, EVEN), f"{n} before a 7", n)
    for n, to_one in _HARD.items():
        wins = f"{n // 2} + {n // 2} before a 7 or any other {n}"
        yield _row(f"Hard {n}", BetKind.HARD, hard_way(n, to_one), wins, n)
    yield _row("Field", BetKind.FIELD, one_roll(_FIELD), "2, 3, 4, 9, 10, 11 or 12 next roll")
    for title, prices, totals in _ONE_ROLL:
        yield _row(title, BetKind.ONE_ROLL, one_roll(prices), f"{totals} next roll")


BETS = (*_do_side(), *_dont_side(), *_the_rest())
