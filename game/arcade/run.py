"""The state of a run at one moment. Like a table, it is never changed: a move makes a new one."""

from fractions import Fraction
from typing import NamedTuple

from game.arcade.charms import Charm
from game.arcade.edition import Edition
from game.arcade.layouts import Style, favoured
from game.arcade.rooms import Difficulty, Room
from game.rules.table import Table


class Run(NamedTuple):
    """Everything about a run but the chips and the puck."""

    edition: Edition
    stake: int
    lives: int
    room: int = 1
    score: int = 0
    """In this attempt at this room."""
    total: int = 0
    """Every point scored in the run, and the bonuses."""
    heat: Fraction = Fraction(1)
    rolls_left: int = 0
    charms: tuple[Charm, ...] = ()
    offer: tuple[Charm, ...] = ()
    """Empty unless a pick is due."""

    @property
    def place(self) -> Room:
        """The room being played."""
        return self.edition.rooms[self.room - 1]

    @property
    def difficulty(self) -> Difficulty:
        """The stake being played."""
        return self.edition.stakes[self.stake - 1]

    @property
    def target(self) -> int:
        """The score that clears the room."""
        return self.place.target * self.difficulty.targets // 100

    @property
    def cap(self) -> int:
        """The cents allowed on the felt."""
        return self.edition.cap + sum([charm.cap for charm in self.charms])

    @property
    def rolls(self) -> int:
        """The rolls that a room gives."""
        return self.edition.rolls + self.difficulty.rolls + sum(charm.rolls for charm in self.charms)

    @property
    def min_heat(self) -> Fraction:
        """Where Heat starts, and where a lost point sends it."""
        return Fraction(1 + sum(charm.min_heat for charm in self.charms))

    @property
    def max_heat(self) -> int:
        """Where Heat stops."""
        return self.edition.max_heat + sum(charm.max_heat for charm in self.charms)

    @property
    def styles(self) -> tuple[Style, ...]:
        """The ways of playing that the charms suit: perhaps a side bet, and last the main one."""
        return favoured([(charm.suits, charm.bonus is not None) for charm in self.charms if charm.suits])

    def restarted(self) -> "Run":
        """The run at the start of an attempt at its room."""
        return self._replace(score=0, heat=self.min_heat, rolls_left=self.rolls)

    def picked(self, charm: Charm) -> "Run":
        """The run once a charm has been taken."""
        lives = self.lives + charm.lives
        return self._replace(charms=(*self.charms, charm), offer=(), lives=lives).restarted()

    def fresh_table(self) -> Table:
        """The room's table, with the chips that every attempt begins with."""
        return Table(self.place.house, self.edition.chips)
