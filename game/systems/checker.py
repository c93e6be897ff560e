"""Checking a player's bets against a system's, roll by roll."""

from collections import Counter
from typing import NamedTuple

from game.rules.money import dollars
from game.rules.moves import Call, Move, Stake, TakeDown
from game.rules.table import Step, Table
from game.systems.engine.autoplay import SystemPlayer
from game.systems.engine.interpreter import Interpreter
from game.systems.model import Rule, System
from game.systems.visit import Visit


class Miss(NamedTuple):
    """A bet on the table that differs from what the system asks for."""

    bet: str
    advice: str
    line: Rule | None
    """The rule that last changed that bet in this turn."""


class Checker:
    """Compares the player's bets with the system's before each roll, and keeps the score.

    The lines are read from the table as each roll leaves it, so one slip is counted once.
    """

    def __init__(self, system: System, visit: Visit) -> None:
        table = visit.sit_down()
        self.system, self.profit = system, 0
        self.slips: Counter[Rule | None] = Counter()
        """The number of turns in which each rule was missed. None counts bets that no rule asked for."""
        self.right = self.wrong = self.helped = 0
        """Counts of turns. A turn counts only if the system or the player changed a bet in it."""
        self.faulted = False
        """Whether a miss has been reported in this turn."""
        self._player = SystemPlayer(
            Interpreter(visit.with_stops(system), table.house, visit.unit), table.balance
        )
        self._read(table)

    @property
    def finished(self) -> bool:
        """Whether the system has nothing more to play: it has left, or cannot afford its bet."""
        return self._turn.ends

    @property
    def leaving(self) -> bool:
        """Whether a line has said to leave."""
        return self._turn.leaving

    @property
    def turns(self) -> int:
        """How many turns have been scored."""
        return self.right + self.wrong + self.helped

    @property
    def accuracy(self) -> int:
        """The percentage of turns that were right at the first try without help, rounded down."""
        return 100 * self.right // (self.turns or 1)

    def misses(self, table: Table) -> list[Miss]:
        """How the table differs from the system's, in the order of its lines."""
        wanted = self._turn.table
        lines = {
            move.bet: self._player.rule_at(index)
            for index, move in self._turn.moves
            if isinstance(move, Stake | TakeDown | Call)
        }
        names = dict.fromkeys([*lines, *table.bets, *wanted.bets])
        return [
            Miss(name, advice, lines.get(name)) for name in names if (advice := _advice(table, wanted, name))
        ]

    def check(self, table: Table) -> list[Miss]:
        """Return the misses just before a roll, and count them against this turn."""
        misses = self.misses(table)
        if misses and not self.faulted:
            self.faulted = True
            self.slips.update(dict.fromkeys((miss.line for miss in misses), 1))
        return misses

    def corrections(self, table: Table) -> list[Move]:
        """The moves that put the table right: what comes down first, then flat bets before their odds."""
        wanted, rows = self._turn.table, table.house.bets
        names = sorted((miss.bet for miss in self.misses(table)), key=lambda name: bool(rows[name].flat))
        changes = {name: wanted.bets.get(name, 0) - table.bets.get(name, 0) for name in names}
        locked = table.locked()
        return [
            *(
                TakeDown(name, -changes[name])
                for name in names[::-1]
                if changes[name] < 0 and name not in locked
            ),
            *(Stake(name, change) for name, change in changes.items() if change > 0),
            *(
                Call(name, wanted.calls.get(name, "auto"))
                for name in names
                if name in wanted.bets and wanted.calls.get(name) != table.calls.get(name)
            ),
        ]

    def note_help(self) -> None:
        """Record that the system made this turn's bets for the player."""
        self._was_helped = True

    def score_turn(self, table: Table) -> None:
        """Count this turn as right, wrong or helped, once the player has finished betting."""
        if self.check(table) or self.faulted:
            self.wrong += 1
        elif self._was_helped:
            self.helped += 1
        elif self._had_work:
            self.right += 1

    def see(self, roll: Step) -> None:
        """Score the turn that this roll ends, and read the lines for the next."""
        self.score_turn(roll.before)
        self.profit += roll.net
        self._player.record_roll(roll)
        self._read(roll.after)

    def _read(self, table: Table) -> None:
        self._turn = self._player.take_turn(table)
        self._had_work = bool(self.misses(table))
        self._was_helped = False
        self.faulted = False


def _advice(table: Table, wanted: Table, name: str) -> str | None:
    title, have, want = table.house.bets[name].title, table.bets.get(name, 0), wanted.bets.get(name, 0)
    call = wanted.calls.get(name)
    if have == want:
        if call == table.calls.get(name):
            return None
        return f"Call {title} {call}." if call else f"Take back the call on {title}."
    if not want:
        return f"Take down {title}."
    if not have:
        return f"Put {dollars(want)} on {title}{f', and call it {call}' if call else ''}."
    return f"{'Press' if want > have else 'Lower'} {title} from {dollars(have)} to {dollars(want)}."
