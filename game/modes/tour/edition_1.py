"""Edition 1 of the Casino Tour: its bets, charms, rooms and stakes.

It has its own copy of the bets, so that a change to the casino's cannot change a stored run.
"""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from game.modes.tour.edition import (
    CapShare,
    Difficulty,
    HouseRule,
    SettledRoll,
    TourCharm,
    TourEdition,
    TourRoom,
)
from game.modes.tour.layouts import BettingStyle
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
from game.rules.dice import total
from game.rules.events import Traveled
from game.rules.house import House
from game.rules.money import DOLLAR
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
    """Build a bet, taking its name from its title and its terms from its kind."""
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

_HALF = Fraction(1, 2)
_QUARTER = Fraction(1, 4)
_NUMBER_BETS = (BetKind.PLACE, BetKind.BUY, BetKind.BIG)


def _point_made(roll: SettledRoll) -> bool:
    return roll.step.verdict is Verdict.WON and roll.step.before.point is not None


def _point_won(roll: SettledRoll) -> bool:
    return roll.base > 0 and (_point_made(roll) or roll.step.seven_out)


def _come_traveled(roll: SettledRoll) -> bool:
    return any(isinstance(event, Traveled) and event.bet == "come" for event in roll.step.events)


# fmt: off
CHARMS = (
    TourCharm("horseshoe", "Horseshoe", "Pass line wins score triple.", BettingStyle.PASS,
          bonus=lambda r: 2 * r.won(BetKind.PASS)),
    TourCharm("scales", "Brass Scales", "Odds behind a pass or come bet score triple.", BettingStyle.PASS,
          bonus=lambda r: 2 * r.won(BetKind.ODDS)),
    TourCharm("bullseye", "Bullseye", "Making the point with odds behind it scores 125 more.",
              BettingStyle.PASS,
          bonus=lambda r: 125 if _point_made(r) and r.won(BetKind.ODDS) else 0),
    TourCharm("clover", "Four-Leaf Clover", "Every pass line win adds 1 Heat.", BettingStyle.PASS,
          heat_gain=lambda r: 1 if r.won(BetKind.PASS) else 0),

    TourCharm("black-cat", "Black Cat", "Don't pass and don't come wins score double.", BettingStyle.DONT,
          bonus=lambda r: r.won(BetKind.DONT_PASS, BetKind.DONT_COME)),
    TourCharm("raven", "Raven", "Odds behind a don't bet, and lay bets, score triple.", BettingStyle.DONT,
          bonus=lambda r: 2 * r.won(BetKind.LAY_ODDS, BetKind.LAY)),
    TourCharm("tombstone", "Tombstone", "Winning on a seven-out scores 7 more for each roll of that hand.",
          BettingStyle.DONT, bonus=lambda r: 7 * (r.step.before.hand + 1) if r.step.seven_out else 0),
    TourCharm("umbrella", "Umbrella", "Heat holds when the point is made against you.", BettingStyle.DONT,
          heat_kept=lambda r: 1 if _point_made(r) else 0),

    TourCharm("magnet", "Magnet", "Place, buy and big bets on 6 and 8 score triple.", BettingStyle.PLACE,
          bonus=lambda r: 2 * r.won(*_NUMBER_BETS, on=(6, 8))),
    TourCharm("compass", "Compass", "Place and buy bets on 4, 5, 9 and 10 score triple.", BettingStyle.PLACE,
          bonus=lambda r: 2 * r.won(*_NUMBER_BETS, on=(4, 5, 9, 10))),
    TourCharm("honeycomb", "Honeycomb", "A place, buy or big win scores 4 more for each number you cover.",
          BettingStyle.PLACE, bonus=lambda r: 4 * r.covered(*_NUMBER_BETS) if r.won(*_NUMBER_BETS) else 0),
    TourCharm("ladder", "Ladder", "Every place, buy or big win adds 0.25 Heat.", BettingStyle.PLACE,
          heat_gain=lambda r: _QUARTER if r.won(*_NUMBER_BETS) else 0),

    TourCharm("boomerang", "Boomerang", "Come bet wins score four times over.", BettingStyle.COME, "come",
          bonus=lambda r: 3 * r.won(BetKind.COME)),
    TourCharm("locomotive", "Locomotive", "Every come bet that travels to a number adds 0.5 Heat.",
          BettingStyle.COME, "come", heat_gain=lambda r: _HALF if _come_traveled(r) else 0),
    TourCharm("anchor", "Anchor", "Any win scores 30 more for each come bet on a number.",
              BettingStyle.COME, "come",
          bonus=lambda r: 30 * r.covered(BetKind.COME)),

    TourCharm("hammer", "Hammer", "Hard way wins score five times over.", BettingStyle.HARD, "hard-6",
          bonus=lambda r: 4 * r.won(BetKind.HARD)),
    TourCharm("cherries", "Cherries", "Any win on a pair scores triple.", BettingStyle.HARD,
          bonus=lambda r: 2 * r.base if r.pair else 0),
    TourCharm("anvil", "Anvil", "Every hard way win adds 2 Heat.", BettingStyle.HARD, "hard-6",
          heat_gain=lambda r: 2 if r.won(BetKind.HARD) else 0),
    TourCharm("diamond", "Diamond", "Every hard way win gives back 3 rolls.", BettingStyle.HARD, "hard-6",
          roll_refund=lambda r: 3 if r.won(BetKind.HARD) else 0),

    TourCharm("sunflower", "Sunflower", "Field wins score double.", BettingStyle.FIELD, "field",
          bonus=lambda r: r.won(BetKind.FIELD)),
    TourCharm("snake", "Snake Eyes", "Any win on 2, 3, 11 or 12 scores 30 more.", BettingStyle.FIELD, "field",
          bonus=lambda r: 30 if total(r.dice) in (2, 3, 11, 12) else 0),
    TourCharm("comet", "Comet", "Wins on the one-roll bets in the middle score five times over.",
          BettingStyle.LONG_SHOTS, "eleven", bonus=lambda r: 4 * r.won(BetKind.ONE_ROLL)),

    TourCharm("chili", "Hot Chili", "Winning a point adds 1 more Heat, and Heat can climb to ×6.",
          heat_gain=lambda r: 1 if _point_won(r) else 0, max_heat=1),
    TourCharm("thermos", "Thermos", "Losing a point costs only a quarter of your Heat.",
          heat_kept=lambda r: 3 * _QUARTER),
    TourCharm("candle", "Candle", "Heat starts 0.5 higher and never falls below that.", min_heat=_HALF),
    TourCharm("rocket", "Rocket", "At Heat ×3 or more, a win scores double.",
          bonus=lambda r: r.base if r.heat >= 3 else 0),
    TourCharm("mirror", "Mirror", "The biggest bonus from another charm counts twice.",
          bonus=lambda r: r.best, copies_best=True),
    TourCharm("watch", "Pocket Watch", "Every room gives you 5 more rolls.", rolls=5),
    TourCharm("top-hat", "Top Hat", "You may have $50.00 more on the felt.", cap=50 * DOLLAR),
    TourCharm("heart", "Spare Heart", "You gain a life.", lives=1),
)
# fmt: on


class _TourHouse(House):
    """A table that takes its bets from this edition, and not from the casino's catalog."""

    @property
    def all_bets(self) -> Mapping[str, Bet]:
        """Every bet of the edition, by name."""
        return {bet.name: bet for bet in BETS}


def _table(*names: str, kinds: tuple[BetKind, ...], after: House | None = None) -> House:
    """Build a house that offers these bets and kinds of bet, as well as those of the room before."""
    opened = {*names, *(after.bets if after else ())}
    return _TourHouse(
        "arcade",
        "Arcade",
        minimum=5 * DOLLAR,
        maximum=5000 * DOLLAR,
        odds=None,
        up_front=False,
        own_money=False,
        offered=frozenset(bet.name for bet in BETS if bet.name in opened or bet.kind in kinds),
    )


_FIRST = _table("pass-odds", "dont-pass-odds", kinds=(BetKind.PASS, BetKind.DONT_PASS, BetKind.PLACE))
_SECOND = _table(
    kinds=(BetKind.COME, BetKind.DONT_COME, BetKind.ODDS, BetKind.LAY_ODDS, BetKind.FIELD), after=_FIRST
)
_THIRD = _table(kinds=(BetKind.HARD,), after=_SECOND)
_FOURTH = _table(kinds=(BetKind.ONE_ROLL,), after=_THIRD)
_FIFTH = _table(kinds=(BetKind.BUY, BetKind.LAY, BetKind.BIG), after=_FOURTH)

# fmt: off
ROOMS = (
    TourRoom("The Corner Bar", ("#17693f", "#0a3320"),
         "Start simple: the pass line, the don't pass, their odds and the place bets.", _FIRST, 150),
    TourRoom("The Riverboat", ("#14607f", "#082d40"),
         "Come and don't come bets open, and so does the field, which is settled on every roll.",
         _SECOND, 450),
    TourRoom("The Speakeasy", ("#7a4a1c", "#38200b"),
         "The hard ways open: bet that 4, 6, 8 or 10 comes as a pair.", _THIRD, 700,
         HouseRule("The Rake", "The house takes 10 points from every win, before Heat.", rake=10)),
    TourRoom("The Neon Strip", ("#62329a", "#2b1449"),
         "The long shots in the middle open: one roll, small stakes, up to 30 to 1.", _FOURTH, 1300),
    TourRoom("The Grand Salon", ("#8f1f35", "#420c18"),
         "Buy, lay and the big 6 and 8 open. Now the whole table is yours.", _FIFTH, 1800),
    TourRoom("The Penthouse", ("#2b3a8c", "#11173f"),
         "Every bet is open, and one last target stands between you and the roof.", _FIFTH, 2500,
         HouseRule("Closing Time", "Every point that you lose costs you 2 more rolls.", forfeit=2)),
)
STAKES = (
    Difficulty("White Chip", "The standard run."),
    Difficulty("Red Chip", "Targets are 20% higher.", 120),
    Difficulty("Green Chip", "Targets are 20% higher, and rooms give 3 fewer rolls.", 120, -3),
    Difficulty("Black Chip", "Targets are 50% higher, and rooms give 3 fewer rolls.", 150, -3),
    Difficulty("Purple Chip", "Targets are 50% higher, with 3 fewer rolls and one life less.", 150, -3, -1),
)
# fmt: on


EDITIONS: Mapping[int, TourEdition] = {
    1: TourEdition(
        rooms=ROOMS,
        charms={charm.id: charm for charm in CHARMS},
        stakes=STAKES,
        lives=3,
        rolls=30,
        chips=500 * DOLLAR,
        cap=100 * DOLLAR,
        shares=(
            CapShare(
                "field, hard way and one-roll bets", (BetKind.FIELD, BetKind.HARD, BetKind.ONE_ROLL), 10
            ),
            CapShare("one-roll bets", (BetKind.ONE_ROLL,), 4),
        ),
        max_heat=5,
        roll_bonus=10,
        life_bonus=1000,
    )
}
LATEST = 1
