"""The rules of a tournament's round: equal chips, a set number of rolls, and the last ones bet in turn."""

from collections.abc import Mapping
from enum import Enum
from functools import cached_property

from game.modes.night.game import NightGame, NightStep, Seat
from game.modes.night.moves import EndTurn, Join, PassDice, SeatMove, SecretTurn
from game.rules.bets import Bet, BetKind, When
from game.rules.catalog import catalog
from game.rules.game import UNDOABLE
from game.rules.house import House
from game.rules.legality import refusal_of
from game.rules.money import DOLLAR, dollars
from game.rules.moves import CashOut, Move, Roll
from game.rules.refusal import Refusal
from game.rules.table import Step, Table

CHIPS = 1000 * DOLLAR
ROLLS = 16
ROLLS_IN_TURN = 4
MOST_EXTRA_ROLLS = 5
"""A tie that outlasts this many extra rolls goes to the lower seat number."""
LINE_BETS = ("pass", "dont-pass")


class Round(Enum):
    """A round of the ladder. Records and settings keep the values."""

    HEAT = "heat"
    SEMI_FINAL = "semi-final"
    FINAL = "final"

    @property
    def title(self) -> str:
        """The round's name on screen."""
        return self.value.capitalize()

    @property
    def places(self) -> int:
        """How many players go on from it, or win it."""
        return 1 if self is Round.FINAL else 2

    @property
    def next(self) -> "Round | None":
        """The round that follows."""
        return {Round.HEAT: Round.SEMI_FINAL, Round.SEMI_FINAL: Round.FINAL}.get(self)


class _TournamentHouse(House):
    """A line bet is compulsory, so don't pass is locked while the point is on, as the pass line is."""

    @cached_property
    def all_bets(self) -> Mapping[str, Bet]:
        bets = dict(super().all_bets)
        return bets | {"dont-pass": bets["dont-pass"]._replace(comes_down=When.POINT_OFF)}


HOUSE = _TournamentHouse(
    "tournament",
    "Tournament",
    CHIPS,
    minimum=10 * DOLLAR,
    maximum=500 * DOLLAR,
    coin=DOLLAR,
    own_money=False,
    offered=frozenset(name for name, bet in catalog().items() if bet.kind is not BetKind.BONUS),
)


def owes_line_bet(table: Table) -> bool:
    """Whether a player has no line bet for a come-out, and has the chips for one."""
    if table.point is not None or any(name in table.bets for name in LINE_BETS):
        return False
    return table.balance - sum(table.locked().values()) >= table.house.minimum


class TournamentGame(NightGame):
    """One round. Whoever has the most chips after the last roll wins, with bets counted at face value."""

    name, most_seats = "tournament", 6

    def __init__(
        self, round: Round = Round.HEAT, rolls: int = ROLLS, on_ladder: bool = False, key: str = ""
    ) -> None:
        """The public `key` tells this round from others, and decides where the rivals sit."""
        super().__init__(HOUSE)
        self.round, self.rolls, self.on_ladder, self.key = round, rolls, on_ladder, key
        self.title = f"Tournament {round.value}"
        self.played_out = False
        """Whether the round has come to its end, and was not given up."""
        self.open_places = round.places
        """The places still to be won. An extra roll may be for fewer than the round has."""
        self.waiting: list[int] = []
        """The seats that have yet to bet on this roll, in order. The first has the turn."""
        self.secrets_used: set[int] = set()
        self.last_roll_start: dict[int, Table] = {}
        self.last_roll_tables: dict[int, Table] = {}
        """Each seat's table before and after the betting on the last roll. An extra roll changes neither."""
        self._before_turns: dict[int, Table] = {}
        self._secret: set[int] = set()
        self._tied: list[int] = []
        self._results: dict[int, list[int]] = {}
        """Each seat's balance after the last roll, and after each extra roll that it played."""

    @property
    def rolls_left(self) -> int:
        """The rolls to come, counting the next. It is 1 before an extra roll."""
        return 0 if self.over else max(1, self.rolls - self.tally.rolls)

    @property
    def in_turns(self) -> bool:
        """Whether the next roll is bet in turn."""
        return 0 < self.rolls_left <= ROLLS_IN_TURN

    @property
    def turn(self) -> int | None:
        """The seat that may bet now, while seats bet in turn."""
        return self.waiting[0] if self.waiting else None

    @property
    def contenders(self) -> list[Seat]:
        """The seats whose place is still open: all of them, or those that an extra roll is for."""
        return [self.seats[number] for number in self._tied or self.seats]

    def is_secret(self, number: int) -> bool:
        """Whether a seat's bets on the next roll are hidden."""
        return number in self._secret

    def visible_table(self, seat: Seat) -> Table:
        return self._before_turns[seat.number] if seat.number in self._secret else seat.table

    def places(self, balances: Mapping[int, int] | None = None) -> dict[int, int]:
        """Return each seat's place now, or with these balances after the next roll. Equals share a place."""
        keys = {number: list(self._results.get(number, ())) for number in self.seats}
        if not self.played_out:
            for seat in self.contenders:
                keys[seat.number].append(balances[seat.number] if balances else seat.table.balance)
        return {number: 1 + sum(other > key for other in keys.values()) for number, key in keys.items()}

    @property
    def winners(self) -> list[int]:
        """The seats that go on, or the one that has won the final. Empty until the round is played out."""
        places = self.places() if self.played_out else {}
        return sorted(places, key=lambda number: places[number])[: self.round.places]

    @property
    def first_player_won(self) -> bool:
        """Whether the first to join is among the winners. History and the ladder follow that player."""
        return any(self.seats[number].index == 0 for number in self.winners)

    def check(self, move: Move) -> Refusal | None:
        if refusal := super().check(move):
            return refusal
        if isinstance(move, Join) and self.tally.rolls:
            return refusal_of(move, "closed", "the round has begun")
        if isinstance(move, Join) and move.amount != CHIPS:
            return refusal_of(move, "amount", f"everybody starts with {dollars(CHIPS)}")
        if not isinstance(move, Roll):
            return None
        if len(self.seats) < 2:
            return refusal_of(move, "no-players", "a tournament needs two players or more")
        if self.turn:
            return refusal_of(move, "out-of-turn", f"it is {self.seats[self.turn].name}'s turn to bet")
        owing = next((seat for seat in self.contenders if owes_line_bet(seat.table)), None)
        return (
            refusal_of(move, "no-line-bet", f"{owing.name} needs a pass or don't pass bet") if owing else None
        )

    def why_not_turn(self, seat: Seat) -> str | None:
        """Return why a seat may not bet at this moment, or None if it may."""
        if not self.in_turns or self.turn == seat.number:
            return None
        return f"it is {self.seats[self.turn].name}'s turn" if self.turn else "the bets are made, so roll"

    def _check_seat_move(self, seat: Seat, move: Move) -> Refusal | None:
        if isinstance(move, CashOut) and (self.tally.rolls or self.on_ladder):
            return refusal_of(move, "closed", "everybody stays until the round is over")
        if isinstance(move, PassDice | CashOut):
            return super()._check_seat_move(seat, move)
        if reason := self.why_not_turn(seat):
            return refusal_of(move, "out-of-turn", reason)
        if not isinstance(move, EndTurn | SecretTurn):
            return super()._check_seat_move(seat, move)
        if not self.in_turns:
            return refusal_of(move, "no-turns", f"only the last {ROLLS_IN_TURN} rolls are bet in turn")
        if isinstance(move, SecretTurn) and seat.number in self.secrets_used:
            return refusal_of(move, "secret-used", "a player has one secret turn in a round")
        if isinstance(move, EndTurn) and owes_line_bet(seat.table):
            return refusal_of(move, "no-line-bet", f"{seat.name} needs a pass or don't pass bet")
        return None

    def _play_seat(self, seat: Seat, move: Move, undoable: bool) -> dict[int, Step]:
        if isinstance(move, SecretTurn):
            self.secrets_used.add(seat.number)
            self._secret.add(seat.number)
        elif isinstance(move, EndTurn):
            seat.forget_undo()
            self.waiting.pop(0)
        else:
            return super()._play_seat(seat, move, undoable)
        return {}

    def _as_seen(self, step: NightStep) -> NightStep:
        move = step.move
        if isinstance(move, SeatMove) and move.seat in self._secret and isinstance(move.move, UNDOABLE):
            return step._replace(move=SeatMove(move.seat, SecretTurn()), steps={})
        return step

    def _roll(self, roll: Roll) -> dict[int, Step]:
        steps = super()._roll(roll)
        self._secret.clear()
        if self.tally.rolls == self.rolls:
            self.last_roll_start = self._before_turns
            self.last_roll_tables = {number: step.before for number, step in steps.items()}
        if self.tally.rolls >= self.rolls:
            self._decide()
        if self.in_turns:
            seats = self.contenders
            first = (self.tally.rolls - self.rolls + ROLLS_IN_TURN) % len(seats)
            self.waiting = [seat.number for seat in seats[first:] + seats[:first] if seat.table.balance]
            self._before_turns = {seat.number: seat.table for seat in seats}
        return steps

    def _decide(self) -> None:
        """End the round, unless players are tied for its last place. They alone play another roll."""
        for seat in self.contenders:
            self._results.setdefault(seat.number, []).append(seat.table.balance)
        ranked, places = sorted(self._results.values(), reverse=True), self.round.places
        last = ranked[places - 1]
        tie = len(ranked) > places and ranked[places] == last and last[-1] > 0
        if not tie or len(last) > MOST_EXTRA_ROLLS:
            self.over = self.played_out = True
            return
        self._tied = [number for number, result in self._results.items() if result == last]
        self.open_places = places - ranked.index(last)
        for number, seat in self.seats.items():
            if number not in self._tied:
                seat.table = seat.table._replace(bets={}, calls={})

    def _end(self) -> dict[int, Step]:
        """Abandon the round, without showing any secret bet."""
        self.over, self.waiting = True, []
        return {}
