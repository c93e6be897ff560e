"""The read-back: a system's usual bets, and what it does on a first hit, a second and a seven."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from game.rules.bets import BetKind
from game.rules.dice import Dice, total
from game.rules.events import Traveled, Won
from game.rules.house import House
from game.rules.table import Table
from game.rules.wording import listed
from game.systems.engine.interpreter import Interpreter
from game.systems.model import System
from game.systems.read_back.amounts import in_dollars
from game.systems.read_back.positions import SystemPosition, trial
from game.systems.simulation.sentences import exact
from game.systems.visit import Visit

_EASY: tuple[Dice, ...] = ((2, 4), (3, 5), (1, 4), (4, 5), (1, 3), (4, 6), (1, 2), (5, 6), (1, 1), (6, 6))
"""A throw of each total but 7, likeliest first."""
_HARD: tuple[Dice, ...] = ((3, 3), (4, 4), (2, 2), (5, 5))
_SEVEN = (3, 4)
_SETTING_UP = 8
"""The most rolls that a system is given to build up its bets."""
_MOST_NAMED = 3


class ReadBack(NamedTuple):
    """What a system does in a shooter's first hand."""

    table: Table
    """The table with the usual bets on it."""
    worst: int
    """The most that one roll can lose on those bets."""
    events: tuple[tuple[str, str], ...]
    """Headings such as "First hit", each with what happens."""
    amounts: Mapping[int, str]
    """The dollars that each rule's amounts come to, by line number."""

    @property
    def moment(self) -> str:
        """When the usual bets are up."""
        return f"With the point on {self.table.point}" if self.table.point else "On the come-out"

    @property
    def usual_bets(self) -> str:
        """The usual bets, as a sentence."""
        bets, house = self.table.bets, self.table.house
        if not bets:
            return "It made no bet in a trial game."
        in_all = f": {exact(sum(bets.values()))} in all" if len(bets) > 1 else ""
        return f"{self.moment} it has {listed(_stakes(house, bets, 'on'))}{in_all}."

    def at_risk(self, most_ever: int = 0) -> str:
        """The most at risk. `most_ever` is the most that was on the table in a simulation."""
        worst = (
            f"One roll can lose {exact(self.worst)}." if self.worst else "No one roll loses on these bets."
        )
        if most_ever <= sum(self.table.bets.values()):
            return worst
        return f"{worst} Over all the visits, it asks for up to {exact(most_ever)} on the table."


def read_back(system: System, visit: Visit) -> ReadBack:
    """Play a scripted hand, and describe it."""
    interpreter = Interpreter(system, visit.house(), visit.unit)
    usual = _usual_position(interpreter)
    amounts = {line.number: in_dollars(interpreter, line, usual.table.bets) for line in system.rules}
    if not usual.table.bets:
        return ReadBack(usual.table, 0, (), amounts)
    worst = max(0, *(-usual.settle(dice).net for dice in (_SEVEN, *_EASY, *_HARD)))
    first = _hit(usual)
    second = first and _hit(_point_set(first, usual.table.point))
    events = [("First hit", _tell(first))] if first else []
    events += [("Second hit", _tell(second))] if second else []
    seven = usual.after(_SEVEN)
    if _net(seven) > 0 and (point := usual.table.point):
        events.append(("The point", _tell(usual.after(_throw_of(point)))))
    if not (first and first.roll and first.roll.move == (seven.roll and seven.roll.move)):
        events.append(("A seven", f"{_tell(seven)}{_after_two_hits(usual, second)}"))
    return ReadBack(usual.table, worst, tuple(events), amounts)


def _usual_position(interpreter: Interpreter) -> SystemPosition:
    """The first position with as many bets as the system makes before any is decided.

    Of the points that give that many, it takes the likeliest whose number has no other bet on it.
    """

    def merit(position: SystemPosition) -> tuple[int, bool, bool]:
        table = position.turn.table
        is_free = all(table.house.bets[name].number != table.point for name in table.bets)
        return len(table.bets), is_free, _net(position) >= 0

    start = SystemPosition.first(interpreter)
    points = [dice for dice in _EASY if total(dice) in start.table.house.numbers]
    usual = max((position for dice in points for position in _setting_up(start.after(dice))), key=merit)
    if usual.table.bets:
        return usual
    return next((position for position in trial(interpreter) if position.turn.table.bets), usual)


def _setting_up(position: SystemPosition) -> Iterator[SystemPosition]:
    """Yield a position, and those after rolls that decide no bet and leave the point on."""
    for _ in range(_SETTING_UP):
        yield position
        quiet = next((dice for dice in _EASY if _is_quiet(position, dice)), None)
        if quiet is None or position.turn.leaving:
            return
        position = position.after(quiet)


def _is_quiet(position: SystemPosition, dice: Dice) -> bool:
    table = position.turn.table
    if total(dice) == table.point:
        return False
    _, outcomes = table.house.outcomes(dice, table.point)
    return all(isinstance(outcomes.get(name, ""), str) for name in table.bets)


def _hit(position: SystemPosition) -> SystemPosition | None:
    """The position after the likeliest throw that wins, preferring one that leaves the puck where it is."""
    if position.turn.ends:
        return None
    rolls = {dice: position.settle(dice) for dice in (*_EASY, *_HARD, _SEVEN)}
    wins = [dice for dice, roll in rolls.items() if any(isinstance(event, Won) for event in roll.events)]
    point, seven_wins = position.table.point, rolls[_SEVEN].net > 0

    def demerit(dice: Dice) -> tuple[bool, bool, bool]:
        is_rare = seven_wins and total(dice) in (2, 3, 11, 12)
        return rolls[dice].net <= 0, is_rare, rolls[dice].after.point != point

    wins.sort(key=demerit)
    return position.after(wins[0]) if wins else None


def _point_set(position: SystemPosition, point: int | None) -> SystemPosition:
    """Set the point again if a hit has ended the round, and let the system put its bets back."""
    if position.table.point or not point or position.turn.ends:
        return position
    return max(_setting_up(position.after(_throw_of(point))), key=lambda each: len(each.turn.table.bets))


def _after_two_hits(usual: SystemPosition, second: SystemPosition | None) -> str:
    if not second or not second.table.point or second.turn.ends:
        return ""
    hand = second.after(_SEVEN).table.balance - usual.table.balance
    ends = f"{exact(abs(hand))} {'ahead' if hand > 0 else 'behind'}" if hand else "even"
    return f" After both hits, it leaves you {ends}."


def _throw_of(number: int) -> Dice:
    return next(dice for dice in _EASY if total(dice) == number)


def _net(position: SystemPosition) -> int:
    return position.roll.net if position.roll else 0


def _tell(position: SystemPosition) -> str:
    """Say what the last roll won or lost, and what the system did about it."""
    roll, net, (first, second) = position.roll, _net(position), position.turn.last.dice or _SEVEN
    assert roll
    thrown = f"{'A hard' if (first, second) in _HARD else 'The'} {first + second}"
    result = f"{'wins' if net > 0 else 'loses'} {exact(abs(net))}" if net else "breaks even"
    moved = [event for event in roll.events if isinstance(event, Traveled)]
    travels = f", and {_title(roll.after.house, moved[0].bet)} moves there" if moved else ""
    return f"{thrown} {result}{travels}. {_changes(position)}".rstrip()


def _changes(position: SystemPosition) -> str:
    before, after, house = position.before, position.turn.table, position.before.house
    changed = {name: stake for name, stake in after.bets.items() if stake != before.bets.get(name)}
    raised = {name: stake for name, stake in changed.items() if stake > before.bets.get(name, stake)}
    lowered = {name: stake for name, stake in changed.items() if stake < before.bets.get(name, 0)}
    new = {name: stake for name, stake in changed.items() if name not in before.bets}
    gone = [name for name in before.bets if name not in after.bets]
    parts = [
        *(f"take down {_titles(house, gone)}" for _ in gone[:1]),
        *(
            f"{verb} {_summary(house, stakes, word)}"
            for verb, word, stakes in (("press", "to", raised), ("lower", "to", lowered), ("bet", "on", new))
            if stakes
        ),
        *(
            f"call {_titles(house, called)} {call}"
            for call in ("on", "off")
            if (
                called := [name for name, now in after.calls.items() if call == now != before.calls.get(name)]
            )
        ),
        *(["leave"] if position.turn.leaving else []),
    ]
    if not parts:
        return "The bets stay as they are." if after.bets else ""
    return f"You {'; '.join(parts)}."


def _summary(house: House, stakes: Mapping[str, int], word: str) -> str:
    phrases = _stakes(house, stakes, word)
    if len(phrases) <= _MOST_NAMED:
        return listed(phrases)
    cents, bets = exact(sum(stakes.values())), f"{len(stakes)} bets"
    return f"{cents} on {bets}" if word == "on" else f"{bets} to {cents} in all"


def _stakes(house: House, stakes: Mapping[str, int], word: str) -> list[str]:
    """Phrases such as "$18 each on place 6 and 8", or with `to`, "place 6 to $24"."""
    phrases = []
    for stake in dict.fromkeys(stakes.values()):
        names = [name for name in stakes if stakes[name] == stake]
        cents, titles = f"{exact(stake)}{' each' if len(names) > 1 else ''}", _titles(house, names)
        phrases.append(f"{cents} on {titles}" if word == "on" else f"{titles} to {cents}")
    return phrases


def _titles(house: House, names: Iterable[str]) -> str:
    """Name bets, giving a family's name once: "place 6 and 8"."""
    titles, last = [], ""
    kinds = list(BetKind)
    for name in sorted(
        names, key=lambda name: (kinds.index(house.bets[name].kind), house.bets[name].number or 0)
    ):
        family, _, number = _title(house, name).rpartition(" ")
        titles.append(
            number if family and family == last and house.bets[name].number else _title(house, name)
        )
        last = family
    return listed(titles)


def _title(house: House, name: str) -> str:
    title = house.bets[name].title
    return title[0].lower() + title[1:]
