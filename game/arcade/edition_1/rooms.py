"""The rooms and stakes of edition 1, and the table in each room."""

from game.arcade.edition_1.bets import BETS
from game.arcade.rooms import Difficulty, HouseRule, Room
from game.rules.bets import Kind
from game.rules.house import House
from game.rules.money import DOLLAR


def _table(*names: str, kinds: tuple[Kind, ...], after: House | None = None) -> House:
    """A table that opens these bets and kinds of bet, beside those of the room before."""
    opened = {*names, *(after.bets if after else ())}
    return House(
        "arcade",
        "Arcade",
        minimum=5 * DOLLAR,
        maximum=5000 * DOLLAR,
        odds=None,
        up_front=False,
        own_money=False,
        rows=BETS,
        only=frozenset(bet.name for bet in BETS if bet.name in opened or bet.kind in kinds),
    )


_FIRST = _table("pass-odds", "dont-pass-odds", kinds=(Kind.PASS, Kind.DONT_PASS, Kind.PLACE))
_SECOND = _table(kinds=(Kind.COME, Kind.DONT_COME, Kind.ODDS, Kind.LAY_ODDS, Kind.FIELD), after=_FIRST)
_THIRD = _table(kinds=(Kind.HARD,), after=_SECOND)
_FOURTH = _table(kinds=(Kind.ONE_ROLL,), after=_THIRD)
_FIFTH = _table(kinds=(Kind.BUY, Kind.LAY, Kind.BIG), after=_FOURTH)

# fmt: off
ROOMS = (
    Room("The Corner Bar", ("#17693f", "#0a3320"),
         "Start simple: the pass line, the don't pass, their odds and the place bets.", _FIRST, 150),
    Room("The Riverboat", ("#14607f", "#082d40"),
         "Come and don't come bets open, and so does the field, which is settled on every roll.",
         _SECOND, 450),
    Room("The Speakeasy", ("#7a4a1c", "#38200b"),
         "The hard ways open: bet that 4, 6, 8 or 10 comes as a pair.", _THIRD, 700,
         HouseRule("The Rake", "The house takes 10 points from every win, before Heat.", rake=10)),
    Room("The Neon Strip", ("#62329a", "#2b1449"),
         "The long shots in the middle open: one roll, small stakes, up to 30 to 1.", _FOURTH, 1300),
    Room("The Grand Salon", ("#8f1f35", "#420c18"),
         "Buy, lay and the big 6 and 8 open. Now the whole table is yours.", _FIFTH, 1800),
    Room("The Penthouse", ("#2b3a8c", "#11173f"),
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
