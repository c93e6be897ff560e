"""The charms of edition 1, as rows of data."""

from fractions import Fraction

from game.arcade.charms import Charm, SettledRoll
from game.arcade.layouts import Style
from game.rules.bets import Kind
from game.rules.dice import total
from game.rules.events import Travelled
from game.rules.line import Verdict
from game.rules.money import DOLLAR

_HALF = Fraction(1, 2)
_QUARTER = Fraction(1, 4)
_NUMBER_BETS = (Kind.PLACE, Kind.BUY, Kind.BIG)


def _point_made(roll: SettledRoll) -> bool:
    return roll.step.verdict is Verdict.WON and roll.step.before.point is not None


def _point_won(roll: SettledRoll) -> bool:
    return roll.base > 0 and (_point_made(roll) or roll.step.seven_out)


def _come_travelled(roll: SettledRoll) -> bool:
    return any(isinstance(event, Travelled) and event.bet == "come" for event in roll.step.events)


# fmt: off
CHARMS = (
    Charm("horseshoe", "Horseshoe", "Pass line wins score triple.", Style.PASS,
          bonus=lambda r: 2 * r.won(Kind.PASS)),
    Charm("scales", "Brass Scales", "Odds behind a pass or come bet score triple.", Style.PASS,
          bonus=lambda r: 2 * r.won(Kind.ODDS)),
    Charm("bullseye", "Bullseye", "Making the point with odds behind it scores 125 more.", Style.PASS,
          bonus=lambda r: 125 if _point_made(r) and r.won(Kind.ODDS) else 0),
    Charm("clover", "Four-Leaf Clover", "Every pass line win adds 1 Heat.", Style.PASS,
          heat_gain=lambda r: 1 if r.won(Kind.PASS) else 0),

    Charm("black-cat", "Black Cat", "Don't pass and don't come wins score double.", Style.DONT,
          bonus=lambda r: r.won(Kind.DONT_PASS, Kind.DONT_COME)),
    Charm("raven", "Raven", "Odds behind a don't bet, and lay bets, score triple.", Style.DONT,
          bonus=lambda r: 2 * r.won(Kind.LAY_ODDS, Kind.LAY)),
    Charm("tombstone", "Tombstone", "Winning on a seven-out scores 7 more for each roll of that hand.",
          Style.DONT, bonus=lambda r: 7 * (r.step.before.hand + 1) if r.step.seven_out else 0),
    Charm("umbrella", "Umbrella", "Heat holds when the point is made against you.", Style.DONT,
          heat_kept=lambda r: 1 if _point_made(r) else 0),

    Charm("magnet", "Magnet", "Place, buy and big bets on 6 and 8 score triple.", Style.PLACE,
          bonus=lambda r: 2 * r.won(*_NUMBER_BETS, on=(6, 8))),
    Charm("compass", "Compass", "Place and buy bets on 4, 5, 9 and 10 score triple.", Style.PLACE,
          bonus=lambda r: 2 * r.won(*_NUMBER_BETS, on=(4, 5, 9, 10))),
    Charm("honeycomb", "Honeycomb", "A place, buy or big win scores 4 more for each number you cover.",
          Style.PLACE, bonus=lambda r: 4 * r.covered(*_NUMBER_BETS) if r.won(*_NUMBER_BETS) else 0),
    Charm("ladder", "Ladder", "Every place, buy or big win adds 0.25 Heat.", Style.PLACE,
          heat_gain=lambda r: _QUARTER if r.won(*_NUMBER_BETS) else 0),

    Charm("boomerang", "Boomerang", "Come bet wins score four times over.", Style.COME, "come",
          bonus=lambda r: 3 * r.won(Kind.COME)),
    Charm("locomotive", "Locomotive", "Every come bet that travels to a number adds 0.5 Heat.",
          Style.COME, "come", heat_gain=lambda r: _HALF if _come_travelled(r) else 0),
    Charm("anchor", "Anchor", "Any win scores 30 more for each come bet on a number.", Style.COME, "come",
          bonus=lambda r: 30 * r.covered(Kind.COME)),

    Charm("hammer", "Hammer", "Hard way wins score five times over.", Style.HARD, "hard-6",
          bonus=lambda r: 4 * r.won(Kind.HARD)),
    Charm("cherries", "Cherries", "Any win on a pair scores triple.", Style.HARD,
          bonus=lambda r: 2 * r.base if r.pair else 0),
    Charm("anvil", "Anvil", "Every hard way win adds 2 Heat.", Style.HARD, "hard-6",
          heat_gain=lambda r: 2 if r.won(Kind.HARD) else 0),
    Charm("diamond", "Diamond", "Every hard way win gives back 3 rolls.", Style.HARD, "hard-6",
          roll_refund=lambda r: 3 if r.won(Kind.HARD) else 0),

    Charm("sunflower", "Sunflower", "Field wins score double.", Style.FIELD, "field",
          bonus=lambda r: r.won(Kind.FIELD)),
    Charm("snake", "Snake Eyes", "Any win on 2, 3, 11 or 12 scores 30 more.", Style.FIELD, "field",
          bonus=lambda r: 30 if total(r.dice) in (2, 3, 11, 12) else 0),
    Charm("comet", "Comet", "Wins on the one-roll bets in the middle score five times over.",
          Style.LONG_SHOTS, "eleven", bonus=lambda r: 4 * r.won(Kind.ONE_ROLL)),

    Charm("chili", "Hot Chili", "Winning a point adds 1 more Heat, and Heat can climb to ×6.",
          heat_gain=lambda r: 1 if _point_won(r) else 0, max_heat=1),
    Charm("thermos", "Thermos", "Losing a point costs only a quarter of your Heat.",
          heat_kept=lambda r: 3 * _QUARTER),
    Charm("candle", "Candle", "Heat starts 0.5 higher and never falls below that.", min_heat=_HALF),
    Charm("rocket", "Rocket", "At Heat ×3 or more, a win scores double.",
          bonus=lambda r: r.base if r.heat >= 3 else 0),
    Charm("mirror", "Mirror", "The biggest bonus from another charm counts twice.",
          bonus=lambda r: r.best, copies_best=True),
    Charm("watch", "Pocket Watch", "Every room gives you 5 more rolls.", rolls=5),
    Charm("top-hat", "Top Hat", "You may have $50.00 more on the felt.", cap=50 * DOLLAR),
    Charm("heart", "Spare Heart", "You gain a life.", lives=1),
)
# fmt: on
