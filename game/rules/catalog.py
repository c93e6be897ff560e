"""Every bet of the casino, with its price. docs/architecture.md lists the steps to add one."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from itertools import count
from typing import NamedTuple

from game.rules.bets import (
    EVEN,
    Bet,
    BetKind,
    BonusRule,
    NoWin,
    Rule,
    When,
    hard_way,
    in_coins,
    line_bet,
    one_roll,
    point_lay_odds,
    point_odds,
    race,
    scaled,
    true_odds,
)
from game.rules.dice import THROWS, Dice, ways
from game.rules.money import DOLLAR
from game.rules.round import Verdict

NUMBERS = (4, 5, 6, 8, 9, 10)
CRAPLESS_NUMBERS = (2, 3, *NUMBERS, 11, 12)
HORN = (2, 3, 11, 12)

ALL_PRICES = {30: 150, 34: 175}
"""What the all bet pays, by what small and tall pay."""

_PLACE_PRICES = {
    1: Fraction(11, 2),
    2: Fraction(11, 4),
    3: Fraction(9, 5),
    4: Fraction(7, 5),
    5: Fraction(7, 6),
}
"""What a place bet pays, by the number of ways to roll its number."""
_SINGLES = {2: 30, 3: 15, 7: 4, 11: 15, 12: 30}
_CRAPS = dict.fromkeys((2, 3, 12), 7)


class BetOptions(NamedTuple):
    """The fields of a `House` that change its bets."""

    crapless: bool = False
    field_2: int = 2
    field_12: int = 2
    bonus: int = 30
    barred: int = 12
    hard_ways_off: bool = False
    auto_buy: bool = False
    up_front: bool = False
    coin: int = 1


_USUAL = BetOptions()


@cache
def catalog(options: BetOptions = _USUAL) -> Mapping[str, Bet]:
    """Return every bet of a casino table with these options, by name."""
    numbers = CRAPLESS_NUMBERS if options.crapless else NUMBERS
    rows = [
        *_do_side(numbers, options.crapless),
        *(() if options.crapless else _dont_side(options.barred)),
        *_number_bets(numbers, options.hard_ways_off),
        *_one_roll_bets(options.field_2, options.field_12),
        *_bonus_bets(options.crapless, options.bonus),
    ]
    bets = {bet.name: bet._replace(coin=options.coin) for bet in rows}
    for n in (4, 10) if options.auto_buy else ():
        least = _least_worth_buying(bets[f"buy-{n}"], n, options.up_front)
        bets[f"place-{n}"] = bets[f"place-{n}"]._replace(bought_from=least)
    return bets


def _least_worth_buying(buy: Bet, number: int, up_front: bool) -> int:
    """Return the stake from which buying a number is worth more than placing it.

    A commission that is paid up front is also lost with the bet, so the extra win has to make up for that.
    """

    def gain(stake: int) -> Fraction:
        placed = in_coins(scaled(stake, _PLACE_PRICES[ways(number)]), buy.coin)
        lost = buy.commission(stake) if up_front else 0
        return buy.winnings(stake, true_odds(number)) - placed - lost * true_odds(number)

    return next(stake for stake in count(DOLLAR, DOLLAR) if gain(stake) > 0)


def bet_names() -> frozenset[str]:
    """Return the name of every bet that some table offers."""
    return frozenset(catalog()) | frozenset(catalog(BetOptions(crapless=True)))


def _singles(*totals: int) -> Rule:
    return one_roll(*({number: _SINGLES[number]} for number in totals))


def _hop(faces: Dice) -> Rule:
    price = Fraction(30 if faces[0] == faces[1] else 15)
    return lambda dice, point: price if faces in (dice, dice[::-1]) else NoWin.LOSE


# fmt: off
def _do_side(numbers: tuple[int, ...], crapless: bool) -> Iterator[Bet]:
    naturals = "7" if crapless else "7 or 11"
    yield Bet("pass", "Pass line", BetKind.PASS, line_bet(Verdict.WON, crapless),
              f"on a come-out {naturals}, or on the point before a 7", comes_down=When.POINT_OFF,
              table_minimum=True)
    yield Bet("pass-odds", "Pass odds", BetKind.ODDS, point_odds, "on the point before a 7",
              opens=When.POINT_ON, switchable=True, flat="pass")
    yield Bet("come", "Come", BetKind.COME, line_bet(Verdict.WON, crapless, "come"),
              f"on {naturals} next roll, or on its own number before a 7", opens=When.POINT_ON,
              table_minimum=True)
    for n in numbers:
        wins = f"on {n} before a 7"
        yield Bet(f"come-{n}", f"Come {n}", BetKind.COME, race(n, 7, EVEN), wins, n,
                  opens=When.POINT_ON, comes_down=When.NEVER, table_minimum=True)
        yield Bet(f"come-odds-{n}", f"Come odds {n}", BetKind.ODDS, race(n, 7, true_odds(n)), wins, n,
                  switchable=True, off_on_come_out=True, flat=f"come-{n}")


def _dont_side(barred: int) -> Iterator[Bet]:
    craps = "2 or 3" if barred == 12 else "3 or 12"
    yield Bet("dont-pass", "Don't pass", BetKind.DONT_PASS, line_bet(Verdict.LOST, barred=barred),
              f"on a come-out {craps} ({barred} is returned), or on a 7 before the point",
              opens=When.POINT_OFF, table_minimum=True)
    yield Bet("dont-pass-odds", "Don't pass odds", BetKind.LAY_ODDS, point_lay_odds,
              "on a 7 before the point",
              opens=When.POINT_ON, switchable=True, flat="dont-pass")
    yield Bet("dont-come", "Don't come", BetKind.DONT_COME,
              line_bet(Verdict.LOST, travels="dont-come", barred=barred),
              f"on {craps} next roll ({barred} is returned), or on a 7 before its own number",
              opens=When.POINT_ON, table_minimum=True)
    for n in NUMBERS:
        wins, price = f"on a 7 before {n}", 1 / true_odds(n)
        yield Bet(f"dont-come-{n}", f"Don't come {n}", BetKind.DONT_COME, race(7, n, EVEN), wins, n,
                  opens=When.NEVER, table_minimum=True)
        yield Bet(f"dont-come-odds-{n}", f"Don't come odds {n}", BetKind.LAY_ODDS, race(7, n, price), wins, n,
                  switchable=True, flat=f"dont-come-{n}")
        yield Bet(f"lay-{n}", f"Lay {n}", BetKind.LAY, race(7, n, price), wins, n,
                  table_minimum=True, stays=True, switchable=True, commission_base=price)


def _number_bets(numbers: tuple[int, ...], hard_ways_off: bool) -> Iterator[Bet]:
    for n in numbers:
        wins = f"on {n} before a 7"
        yield Bet(f"place-{n}", f"Place {n}", BetKind.PLACE, race(n, 7, _PLACE_PRICES[ways(n)]), wins, n,
                  table_minimum=True, stays=True, switchable=True, off_on_come_out=True)
        yield Bet(f"buy-{n}", f"Buy {n}", BetKind.BUY, race(n, 7, true_odds(n)), wins, n,
                  table_minimum=True, stays=True, switchable=True, off_on_come_out=True, commission_base=EVEN)
    for n in (6, 8):
        yield Bet(f"big-{n}", f"Big {n}", BetKind.BIG, race(n, 7, EVEN), f"on {n} before a 7", n,
                  table_minimum=True, stays=True)
    for n, price in ((4, 7), (6, 9), (8, 9), (10, 7)):
        yield Bet(f"hard-{n}", f"Hard {n}", BetKind.HARD, hard_way(n, price),
                  f"on {n // 2} + {n // 2} before a 7 or any other {n}", n,
                  stays=True, switchable=True, off_on_come_out=hard_ways_off)


def _one_roll_bets(field_2: int, field_12: int) -> Iterator[Bet]:
    field = {2: field_2, **dict.fromkeys((3, 4, 9, 10, 11), 1), 12: field_12}
    yield Bet("field", "Field", BetKind.FIELD, one_roll(field), "on 2, 3, 4, 9, 10, 11 or 12 next roll",
              table_minimum=True)
    rows = [
        ("any-7", "Any 7", _singles(7), "7"),
        ("any-craps", "Any craps", one_roll(_CRAPS), "2, 3 or 12"),
        ("two", "Two", _singles(2), "2"),
        ("three", "Three", _singles(3), "3"),
        ("eleven", "Eleven", _singles(11), "11"),
        ("twelve", "Twelve", _singles(12), "12"),
        ("c-and-e", "C and E", one_roll(_CRAPS, {11: _SINGLES[11]}), "2, 3, 11 or 12"),
        ("hi-lo", "Hi-lo", _singles(2, 12), "2 or 12"),
        ("horn", "Horn", _singles(*HORN), "2, 3, 11 or 12"),
        ("world", "World", _singles(*HORN, 7), "2, 3, 11 or 12 (a 7 is returned)"),
        *((f"horn-high-{n}", f"Horn high {n}", _singles(*HORN, n), "2, 3, 11 or 12") for n in HORN),
        *((f"hop-{a}-{b}", f"Hop {a}-{b}", _hop((a, b)), f"{a} + {b}") for a, b in THROWS if 3 < a + b < 11),
    ]
    for name, title, rule, wins in rows:
        yield Bet(name, title, BetKind.ONE_ROLL, rule, f"on {wins} next roll")


def _bonus_bets(crapless: bool, half: int) -> Iterator[Bet]:
    for name, targets, price, wins in (
        ("small", CRAPLESS_NUMBERS[:5], half, "2, 3, 4, 5 and 6"),
        ("tall", CRAPLESS_NUMBERS[5:], half, "8, 9, 10, 11 and 12"),
        ("all", CRAPLESS_NUMBERS, ALL_PRICES[half], "all ten other totals"),
    ):
        rule = BonusRule("totals", frozenset(targets), {len(targets): Fraction(price)})
        yield Bet(name, name.title(), BetKind.BONUS, rule, f"when {wins} roll before any 7",
                  opens=When.AFTER_SEVEN, comes_down=When.AFTER_SEVEN)
    if not crapless:
        rule = BonusRule("points", frozenset(NUMBERS),
                             {4: Fraction(24), 5: Fraction(249), 6: Fraction(999)})
        yield Bet("fire", "Fire", BetKind.BONUS, rule, "when the shooter makes 4, 5 or 6 different points",
                  opens=When.NEW_HAND, comes_down=When.NEW_HAND)
# fmt: on
