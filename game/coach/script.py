"""What a lesson is made of, and a player's progress through one. The lessons are in `lessons`."""

from typing import Literal, NamedTuple

from game.coach.edges import edge, percent
from game.rules.apply import apply
from game.rules.bets import ratio
from game.rules.dice import Dice
from game.rules.events import Won
from game.rules.house import HOUSES
from game.rules.money import DOLLAR, dollars
from game.rules.moves import Call, Move, Roll, TakeDown, Working
from game.rules.shortcuts import set_to
from game.rules.table import Step, Table, sit_down

Wants = Literal["bet", "take", "call", "roll", "next"]

HOUSE = HOUSES["casino"]
"""Every lesson is played here, from the usual bankroll."""


class LessonStep(NamedTuple):
    """One step of a lesson: what the teacher says, and the action that the step waits for."""

    say: str
    spot: str | None
    """The bet to light."""
    hint: str
    """Shown after a wrong action."""
    wants: Wants
    stake: int = 0
    """For a bet: its total in cents."""
    working: Working = "auto"
    dice: Dice | None = None

    def moves(self, table: Table) -> list[Move]:
        """Return the betting moves that this step waits for. A roll and Next have none."""
        if self.spot is None or self.wants in ("roll", "next"):
            return []
        if self.wants == "bet":
            return set_to(table, self.spot, self.stake)
        return [TakeDown(self.spot) if self.wants == "take" else Call(self.spot, self.working)]


class Lesson(NamedTuple):
    """A scripted minute at the table. Saves keep the `id`."""

    id: str
    title: str
    blurb: str
    beats: tuple[LessonStep, ...]


class LessonProgress:
    """How far a player has come in one lesson."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.index = 0
        self.dice = [beat.dice for beat in lesson.beats if beat.dice]
        """Every scripted roll, in order."""

    @property
    def done(self) -> bool:
        """Whether the last step has been passed."""
        return self.index == len(self.lesson.beats)

    @property
    def beat(self) -> LessonStep:
        """The step that is waiting, or the last one when the lesson is done."""
        return self.lesson.beats[self.index - self.done]

    @property
    def wants(self) -> Wants:
        """The action that the step waits for."""
        return self.beat.wants

    def moves(self, table: Table) -> list[Move]:
        """The moves to play when the player acts on the lit spot, whatever chip they hold."""
        return self.beat.moves(table)

    def advance(self) -> None:
        """Go on to the next step."""
        if not self.done:
            self.index += 1


def bet(spot: str, whole_dollars: int, say: str) -> LessonStep:
    """Wait for a bet, which is brought to this total."""
    return LessonStep(
        say, spot, f"Put a chip on {HOUSE.bets[spot].title}, the lit spot.", "bet", whole_dollars * DOLLAR
    )


def take(spot: str, say: str) -> LessonStep:
    """Wait for a bet to be taken down."""
    return LessonStep(say, spot, f"Take your chips back from {HOUSE.bets[spot].title}, the lit spot.", "take")


def call(spot: str, working: Working, say: str) -> LessonStep:
    """Wait for a bet to be called off or on."""
    hint = f"Call {HOUSE.bets[spot].title}, the lit spot, {'off' if working == 'off' else 'back on'}."
    return LessonStep(say, spot, hint, "call", working=working)


def roll(first: int, second: int, say: str) -> LessonStep:
    """Wait for a roll, which shows these faces."""
    return LessonStep(
        say, None, "Your bets are fine as they are. Roll the dice.", "roll", dice=(first, second)
    )


def tell(say: str, spot: str | None = None) -> LessonStep:
    """Wait for Next."""
    return LessonStep(say, spot, "Nothing to bet or roll just now. Choose Next.", "next")


class _Edges:
    def __getitem__(self, name: str) -> str:
        return percent(edge(HOUSE, name))


def lesson(id: str, title: str, blurb: str, *beats: LessonStep) -> Lesson:
    """Build a lesson. Its steps are played through the engine, which fills in the figures in braces.

    `{stake}` is the step's own bet and `{edge[pass]}` a house edge. Of the last roll, `{net}` is the whole
    result, `{paid[pass]}` and `{price[pass]}` are a winner's, and `{lost[pass]}` is a loser's.
    """
    table, told = sit_down(HOUSE), []
    figures: dict[str, object] = {}
    for beat in beats:
        told.append(beat._replace(say=beat.say.format(stake=dollars(beat.stake), edge=_Edges(), **figures)))
        for move in beat.moves(table):
            table = apply(table, move).after
        if beat.dice:
            step = apply(table, Roll(beat.dice))
            table, figures = step.after, _figures(step)
    return Lesson(id, title, blurb, tuple(told))


def _figures(step: Step) -> dict[str, object]:
    winners = [event for event in step.events if isinstance(event, Won)]
    return {
        "net": dollars(abs(step.net)),
        "paid": {won.bet: dollars(won.net) for won in winners},
        "price": {won.bet: ratio(won.price) for won in winners},
        "lost": {event.bet: dollars(-event.net) for event in step.settled if event.net < 0},
    }
