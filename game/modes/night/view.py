"""What may be shown of a table with seats. Each view is a snapshot, and holds no bet that is still secret."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from game.chatter.banter import Mood
from game.chatter.stickman import Speech
from game.modes.commands import Command
from game.modes.night.tournament import Round
from game.modes.outcome import Note, Question
from game.rules.dice import Dice
from game.rules.hand import HandState
from game.rules.house import House
from game.rules.table import Step, Table


@dataclass(frozen=True)
class SeatView:
    """One seat. Amounts are cents."""

    number: int
    name: str
    face: str
    color: int
    computer: bool
    by_hand: bool
    """Whether a person makes the bets."""
    system: str
    """The title of the system that bets, if one does."""
    style: str
    """A computer player's way of betting, or a rival's manner."""
    table: Table
    profit: int
    last_net: int
    """What the last roll added to the balance."""
    rolls: tuple[Step, ...]
    shooter: bool
    ready: bool
    broke: bool
    keep_line: bool
    place: int | None = None
    has_turn: bool = False
    secret: bool = False
    """Whether the seat has made this turn its secret one."""
    hidden: bool = False
    """Whether `table` leaves that turn's bets out. A person sees their own while nobody else could."""
    can_bet_in_secret: bool = False


class TotalPlace(NamedTuple):
    """A player's place if the next roll is this total. It has a range where the faces matter."""

    total: int
    best: int
    worst: int
    goes_on: bool
    """Whether that is surely in the places, without a tie for the last of them."""


@dataclass(frozen=True)
class TournamentView:
    """How far a round has come."""

    round: Round
    ladder: bool
    rolls: int
    rolls_left: int
    in_turns: bool
    extra_roll: bool
    places: int
    turn: int | None
    order: tuple[int, ...]
    """The seats that have yet to bet on this roll."""
    outlook: Mapping[int, tuple[TotalPlace, ...]]
    """Each person's place on each total, by seat, given the bets in view."""
    unseen: bool
    """Whether a secret bet is left out of the outlook."""
    lesson: str = ""


class Rank(NamedTuple):
    """One player's result."""

    place: int
    name: str
    face: str
    color: int
    computer: bool
    profit: int
    balance: int
    goes_on: bool = False


class Award(NamedTuple):
    """A distinction of the night, such as its best hand."""

    title: str
    name: str
    face: str
    detail: str


@dataclass(frozen=True)
class EndingView:
    """The results of a night or a round."""

    headline: str
    ranks: tuple[Rank, ...]
    awards: tuple[Award, ...]
    again: str = "Play again"
    won: bool = False
    """Whether a person has come first, or has gone on."""
    trophy: bool = False
    advise: Callable[[], str] = field(default=str, compare=False, repr=False)

    @cached_property
    def advice(self) -> str:
        """The coach's word on the last bet. It is worked out when asked for, not during the last roll."""
        return self.advise()


@dataclass(frozen=True)
class NightView:
    """The whole table."""

    title: str
    house: House
    shared: HandState
    seats: tuple[SeatView, ...]
    most_seats: int
    shooter: int | None
    rolls: int
    recent: tuple[Step, ...]
    """The last rolls, as one of the seats had them, for their dice and verdicts."""
    can_roll: bool
    can_pass_dice: bool
    over: bool
    prompt: str = ""
    tournament: TournamentView | None = None
    ending: EndingView | None = None

    @property
    def point(self) -> int | None:
        """The point, or None while it is off."""
        return self.shared.point

    @property
    def turn(self) -> int | None:
        """The seat whose turn it is, while a tournament is bet in turn."""
        return self.tournament.turn if self.tournament else None

    @property
    def rival_to_bet(self) -> bool:
        """Whether it is a computer player's turn, which `Proceed` takes."""
        return any(seat.has_turn and seat.computer for seat in self.seats)

    def seat(self, number: int | None) -> SeatView | None:
        """Return the seat of this number, if it is taken."""
        return next((seat for seat in self.seats if seat.number == number), None)


class SeatRemark(NamedTuple):
    """What a computer player says."""

    seat: int
    text: str


@dataclass(frozen=True)
class RollView:
    """One roll, and what it did to each seat. It reveals the secret bets."""

    dice: Dice
    shooter: int | None
    steps: Mapping[int, Step]
    step: Step
    """The step of the seat that did best."""
    speech: Speech
    moods: Mapping[int, Mood]
    stared_at: int | None
    """The only don't bettor, when the roll has paid them and cost the others."""


@dataclass(frozen=True)
class Update:
    """All that there is to show for one command."""

    command: Command
    before: NightView
    view: NightView
    seat: int | None = None
    roll: RollView | None = None
    bets: tuple[tuple[int, Step], ...] = ()
    remarks: tuple[SeatRemark, ...] = ()
    announcement: str = ""
    note: Note | None = None
    question: Question | None = None

    @property
    def at_the_throw(self) -> NightView:
        """The table while the dice are out, with the secret bets turned over."""
        steps = self.roll.steps if self.roll else {}
        seats = (
            replace(seat, table=steps[seat.number].before, hidden=False)
            if seat.hidden and seat.number in steps
            else seat
            for seat in self.before.seats
        )
        tournament = self.before.tournament
        if tournament and tournament.unseen:
            tournament = replace(tournament, lesson="")  # It would cover the list of bets.
        return replace(self.before, seats=tuple(seats), tournament=tournament)
