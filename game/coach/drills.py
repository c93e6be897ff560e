"""Payout drills: a winning bet appears, and the player works out what a dealer would pay."""

import random
from fractions import Fraction
from typing import NamedTuple

from game.rules.apply import apply
from game.rules.bets import COMMISSION_PERCENT, Bet, BetKind, ratio, scaled
from game.rules.catalog import HORN, NUMBERS
from game.rules.dice import THROWS, Dice, spell, total
from game.rules.events import Won
from game.rules.hand import HandState
from game.rules.house import House, house_for
from game.rules.money import DOLLAR, LIMIT, dollars
from game.rules.moves import Roll
from game.rules.shortcuts import stake_multiple
from game.rules.table import Table

_HOUSES = {payouts: house_for("casino", {"payouts": payouts}) for payouts in ("cents", "dollars")}
_CHIP = 5 * DOLLAR
_ROUNDED_KINDS = (BetKind.PLACE, BetKind.ODDS, BetKind.LAY_ODDS, BetKind.BUY, BetKind.LAY)
_MOST_MISSES = 4
"""The number of misses after which a topic is asked no more often."""


class DrillTopic(NamedTuple):
    """A kind of question. Saves keep its `key`."""

    key: str
    bets: tuple[str, ...]
    units: tuple[int, ...]
    """The stakes asked, in the bet's own units."""
    parts: int = 1
    """How many equal parts the stake is split into."""


class DrillLevel(NamedTuple):
    """A level of difficulty, with the topics that it asks about."""

    name: str
    text: str
    topics: tuple[DrillTopic, ...]


class DrillQuestion(NamedTuple):
    """A bet and the throw that wins it, on the `casino` table. Amounts are cents."""

    bet: str
    title: str
    stake: int
    dice: Dice
    point: int | None
    ask: str
    answer: int
    """What is won, without the stake."""
    working: str


def _each(prefix: str, numbers: tuple[int, ...] = NUMBERS) -> tuple[str, ...]:
    return tuple(f"{prefix}-{number}" for number in numbers)


_FEW, _MANY = (1, 2, 3, 4, 5), (3, 4, 6, 7, 8, 9, 11, 12, 15)
LEVELS = (
    DrillLevel(
        "Beginner",
        "Small amounts on the most common bets.",
        (
            DrillTopic("line", ("pass", "dont-pass"), (5, 10, 15, 25, 40)),
            DrillTopic("field", ("field",), (5, 8, 10, 15, 25)),
            DrillTopic("place", _each("place"), _FEW),
            DrillTopic("odds", ("pass-odds",), (5, 10)),
        ),
    ),
    DrillLevel(
        "Dealer",
        "Bigger amounts, pairs and one-roll bets.",
        (
            DrillTopic("place", _each("place"), _MANY),
            DrillTopic("odds", ("pass-odds",), _MANY),
            DrillTopic("dont-odds", ("dont-pass-odds",), _MANY),
            DrillTopic("hard", _each("hard", (4, 6, 8, 10)), _MANY),
            DrillTopic("one-roll", ("any-7", "any-craps", "two", "three", "eleven", "twelve"), _MANY),
        ),
    ),
    DrillLevel(
        "Expert",
        "Bets with a fee, and bets on several totals.",
        (
            DrillTopic("buy", _each("buy"), _FEW),
            DrillTopic("lay", _each("lay"), _FEW),
            DrillTopic("halves", ("c-and-e", "hi-lo"), _MANY, parts=2),
            DrillTopic("horn", ("horn",), _FEW, parts=4),
            DrillTopic("fifths", ("world", *_each("horn-high", HORN)), _FEW, parts=5),
        ),
    ),
)


class Drill:
    """An endless series of questions at one level. It updates `misses`, a count by topic, in place."""

    def __init__(
        self, level: int, rng: random.Random, misses: dict[str, int], payouts: str = "cents"
    ) -> None:
        """With `payouts` in dollars, some stakes past the first level are not proper, and are rounded."""
        self._house = _HOUSES[payouts]
        self.level, self.misses = level, misses
        self.streak = 0
        self._rng = rng
        self._topic, self.question = self._draw()
        self._answered = False

    def answer(self, cents: int) -> bool:
        """Mark an answer. Only the first answer to a question counts, and a right one cancels a miss."""
        right, key = cents == self.question.answer, self._topic.key
        if not self._answered:
            self._answered = True
            self.streak = self.streak + 1 if right else 0
            missed = self.misses.pop(key, 0) + (-1 if right else 1)
            if missed > 0:
                self.misses[key] = min(missed, _MOST_MISSES)
        return right

    def next(self) -> DrillQuestion:
        """Go on to a different question."""
        last = self.question
        while (self.question.bet, self.question.stake) == (last.bet, last.stake):
            self._topic, self.question = self._draw()
        self._answered = False
        return self.question

    def _draw(self) -> tuple[DrillTopic, DrillQuestion]:
        topics = LEVELS[self.level].topics
        weights = [1 + min(max(self.misses.get(topic.key, 0), 0), _MOST_MISSES) for topic in topics]
        topic = self._rng.choices(topics, weights)[0]
        return topic, _question(self._house, topic, self._rng, rounds=self.level > 0)


def _question(house: House, topic: DrillTopic, rng: random.Random, rounds: bool) -> DrillQuestion:
    bet = house.bets[rng.choice(topic.bets)]
    point = rng.choice([number for number in NUMBERS if number != bet.number])
    table = Table(house, LIMIT, shared=HandState(point))
    stake = max(rng.choice(topic.units) * topic.parts * _unit(table, bet), house.minimum_for(bet))
    if rounds and house.coin > 1 and bet.kind in _ROUNDED_KINDS and rng.random() < 0.5:
        stake = rng.choice(_MANY) * _CHIP
    table = table._replace(bets={bet.name: stake})
    events = ((dice, event) for dice in THROWS for event in apply(table, Roll(dice)).events)
    dice, won = rng.choice([(dice, event) for dice, event in events if isinstance(event, Won)])
    on_point = f", point {point}" if bet.flat or bet.kind in (BetKind.PASS, BetKind.DONT_PASS) else ""
    ask = f"{dollars(stake)} on {bet.title}{on_point}. The roll is {spell(dice)}. What does it win?"
    working = _split_working(won, topic.parts, total(dice)) if topic.parts > 1 else _working(bet, won)
    return DrillQuestion(bet.name, bet.title, stake, dice, point, ask, won.net, working)


def _unit(table: Table, bet: Bet) -> int:
    """Return the stake whose multiples are paid, and charged commission, in whole dollars."""
    if bet.commission_base is not None:
        return int(Fraction(100 * DOLLAR, COMMISSION_PERCENT) / bet.commission_base)
    return max(stake_multiple(table, bet), DOLLAR)


def _working(bet: Bet, won: Won) -> str:
    price, stake, net = ratio(won.price), dollars(won.stake), dollars(won.net)
    top, bottom = won.price.as_integer_ratio()
    exact = scaled(won.stake, won.price)
    gross = dollars(won.net + won.commission)
    if exact % bet.coin:
        gross = f"{dollars(exact)}, rounded down to {gross}"
    if won.commission:
        cut = f"{COMMISSION_PERCENT}% of the {'stake' if bet.kind is BetKind.BUY else 'win'}"
        if won.commission != bet._replace(coin=1).commission(won.stake):
            cut += " in whole dollars, $1.00 at least"
        return f"{stake} at {price} is {gross}. Take off {cut}, {dollars(won.commission)}, to leave {net}."
    if won.stake % (bottom * DOLLAR):
        return f"{stake} at {price} is {gross}."
    if bottom == 1:
        return f"This roll pays {price}, so {top} × {stake} = {net}."
    units, size, each = won.stake // (bottom * DOLLAR), dollars(bottom * DOLLAR), dollars(top * DOLLAR)
    return f"At {price}, each {size} wins {each}. {stake} is {units} × {size}, so {units} × {each} = {net}."


def _split_working(won: Won, parts: int, rolled: int) -> str:
    part = won.stake // parts
    winning = 2 * part if won.bet == f"horn-high-{rolled}" else part
    lost = won.stake - winning
    gross = won.net + lost
    wins = f"{dollars(winning)} wins at {ratio(Fraction(gross, winning))}, which is {dollars(gross)}"
    return (
        f"{parts} parts of {dollars(part)}: {wins}. Less the {dollars(lost)} that lost: {dollars(won.net)}."
    )
