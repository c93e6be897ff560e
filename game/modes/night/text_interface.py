"""A table with seats in the terminal."""

import re
from collections.abc import Iterable, Sequence

from game.modes.casino.phrases import PHRASES
from game.modes.casino.text_interface import CasinoTextInterface
from game.modes.commands import Command, Leave, Proceed, RollDice, Undo
from game.modes.night.cast import CAST
from game.modes.night.commands import BuyInAgain, ForSeat, HandOver, KeepLine, SeatGuests, TakeBack
from game.modes.night.commentator import Commentator
from game.modes.night.controller import NightController
from game.modes.night.game import NightStep
from game.modes.night.guests import computer_guest, last_party
from game.modes.night.moves import EndTurn, PassDice, SeatMove, SecretTurn, read_join, read_seat, same_name
from game.modes.night.prompts import ordinal
from game.modes.night.report import NightReport
from game.modes.night.view import NightView, SeatView
from game.modes.outcome import Outcome
from game.modes.text_interface import Lines, TextInterface
from game.rules.money import dollars, parse_amount, plain, quoted, signed
from game.rules.moves import BuyIn, Roll
from game.rules.refusal import Refused

_SEAT_WORDS: dict[str, Command] = {
    "done": EndTurn(),
    "end-turn": EndTurn(),
    "end turn": EndTurn(),
    "secret": SecretTurn(),
    "pass-dice": PassDice(),
    "pass dice": PassDice(),
    "pass the dice": PassDice(),
    "buy-in": BuyInAgain(),
    "buy in": BuyInAgain(),
    "take back": TakeBack(),
    "keep line": KeepLine(True),
    "drop line": KeepLine(False),
    "leave": Leave(),
    "cash-out": Leave(),
    "undo": Undo(),
}
_HELP = [
    "join Ann: take a seat. Also: join 3 200 Ann, for seat 3 with $200.00.",
    "computer, computer widow: seat one of the cast. cast: list them. friends: seat the last party.",
    "@2 pass 10, or bob pass 10: anything that the casino's dealer takes, for that seat.",
    "A line with no seat is for the seat in the prompt. @2 alone changes that seat.",
    "Enter, or roll: throw the dice. table: everybody's bets. pass dice: decline to shoot.",
    "buy in, buy in 100: more chips. leave: that seat cashes out.",
    "system iron-cross: hand the seat to a system. take back: bet by hand again.",
    "drop line, keep line: whether a line bet that has lost is made again.",
    "In a tournament: done, or Enter, ends your turn. secret hides it. places: your place on each total.",
    "help dealer: the bets and calls. cash-out: end the game for everybody. quit: stop, with the game saved.",
]


class NightTextInterface(TextInterface[NightStep]):
    """Accepts the casino's phrases for one seat at a time, and the lines of a record."""

    def __init__(self, controller: NightController) -> None:
        self._controller, self._game = controller, controller.game
        self._report = NightReport(self._game, controller.roster)
        self._commentator = Commentator(controller.view())
        self._chosen: int | None = None
        self._lesson = ""
        self._just_rolled = False
        """Whether a bare "undo" is meant for an entered roll, and not for a seat's bet."""

    def opening(self) -> Lines:
        view = self._controller.view()
        if view.seats:
            return [
                self._report.opening(),
                *self._table(view),
                *self._guidance(view),
                'Type "help" for the rest.',
            ]
        others = (
            "Enter then seats the rivals"
            if view.tournament
            else '"computer" seats one of the cast, and "friends" the last party'
        )
        return [
            self._report.opening(),
            f'Type "join" and a name for each person. {others}.',
        ]

    def prompt(self) -> str:
        view = self._controller.view()
        seat = self._current(view)
        if not view.seats:
            return "Who is playing?"
        state = f"Point {view.point}" if view.point else "Coming out"
        return f"{state}, {seat.name}{' to bet' * seat.has_turn}:" if seat else f"{state}:"

    def _current(self, view: NightView) -> SeatView | None:
        """Return the seat that a line without one is for."""
        first_person = next((seat for seat in view.seats if not seat.computer), None)
        return view.seat(view.turn or self._chosen) or first_person

    def automatic_command(self) -> Command | None:
        return Proceed() if self._controller.view().rival_to_bet else None

    def parse_as_typed(self, line: str) -> Command | None:
        if not (found := re.fullmatch(r"\s*join\s+(.*\S)\s*", line, re.IGNORECASE)):
            return None
        if re.match(r"\d+\s+\$?[\d.]", found[1]):
            return read_join(line)
        free = self._controller.free_seats
        if not free:
            raise Refused(f"All {self._game.most_seats} seats are taken.", "full")
        return read_join(f"join {free[0]} {plain(self._game.usual_buy_in)} {found[1]}")

    def parse(self, words: Sequence[str]) -> Command | Lines | None:
        view = self._controller.view()
        seat = self._current(view)
        match words:
            case []:
                return ForSeat(seat.number, EndTurn()) if seat and seat.has_turn else RollDice()
            case ["roll", *_] | ["cash-out"]:
                return None
            case ["join", *_]:
                raise Refused('Say it like "join Ann", or "join 3 200 Ann" for seat 3 with $200.00.')
            case ["help"]:
                return _HELP
            case ["table" | "seats"]:
                return self._table(view)
            case ["cast"]:
                return [
                    f"{member.name} ({face}): {member.manner.text if view.tournament else member.style}"
                    for face, member in CAST.items()
                ]
            case ["computer", *name]:
                return SeatGuests(
                    (computer_guest(self._controller.guests, _face_called(name) if name else None),)
                )
            case ["friends"]:
                return SeatGuests(tuple(last_party(self._controller.preferences)))
            case ["undo"] if self._just_rolled:
                return Undo()
        named, rest = self._named_seat(view, words)
        if not (seat := named or seat):
            raise Refused('Nobody is in a seat yet: type "join" and a name.', "no-players")
        if seat.hidden:
            raise Refused(f"{seat.name}'s bets are secret until the roll.", "secret")
        parsed = self._parse_for(view, seat, rest)
        if not seat.computer:
            self._chosen = seat.number
        return parsed if isinstance(parsed, list | RollDice) else ForSeat(seat.number, parsed)

    def _named_seat(self, view: NightView, words: Sequence[str]) -> tuple[SeatView | None, Sequence[str]]:
        """Return the seat that a line starts with, by number or by name, and the other words."""
        if words[0].startswith("@"):
            number = read_seat(words[0][1:])
            if not (seat := view.seat(number)):
                raise Refused(f"Nobody is in seat {number}.", "no-such-seat")
            return seat, words[1:]
        if words[0] not in self._commands():
            for seat in sorted(view.seats, key=lambda seat: -len(seat.name)):
                count = len(seat.name.split())
                if same_name(" ".join(words[:count]).rstrip(":,"), seat.name):
                    return seat, words[count:]
        return None, words

    def _parse_for(self, view: NightView, seat: SeatView, words: Sequence[str]) -> Command | Lines:
        line, own = " ".join(words), self._game.seats[seat.number]
        casino = CasinoTextInterface(own, own.rolls)
        if line in _SEAT_WORDS:
            return _SEAT_WORDS[line]
        if amount := re.fullmatch("buy[- ]in (?:for )?(.+)", line):
            return BuyIn(parse_amount(amount[1]))
        if line == "places":
            return _places(view, seat) or ["Only a person in a tournament has a place on each total."]
        if line.startswith("system "):
            return HandOver(line.removeprefix("system "))
        if line in ("", "help dealer"):
            return casino.help() if line else casino.standing()
        if (parsed := casino.parse(words)) is None:
            raise Refused(
                f'{quoted(line)} is not a bet, a call or a player\'s name: "help" lists what you can say.'
            )
        return parsed

    def describe(self, outcome: Outcome[NightStep]) -> Lines:
        view = self._controller.view()
        update = self._commentator.update(Proceed(), outcome, view)
        lines: Lines = []
        for step in (*outcome.steps, *outcome.automatic):
            seat = view.seat(step.move.seat) if isinstance(step.move, SeatMove) else None
            if isinstance(step.move, SeatMove) and isinstance(step.move.move, EndTurn | SecretTurn):
                lines += self._table_of(seat) if seat and seat.has_turn else []
            elif not (seat and seat.computer):
                lines += [self._report.action(step), *self._report.details(step)]
        self._just_rolled = any(isinstance(step.move, Roll) for step in outcome.steps)
        seat_moves = [step.move.move for step in outcome.steps if isinstance(step.move, SeatMove)]
        if not any(isinstance(move, BuyIn) for move in seat_moves):
            lines.append(update.announcement)
        lines += [f'{seat.name}: "{text}"' for number, text in update.remarks if (seat := view.seat(number))]
        nothing_happened = not (outcome.steps or outcome.automatic or outcome.note or outcome.question)
        persons_turn_begins = view.turn not in (None, update.before.turn) and not view.rival_to_bet
        if nothing_happened or persons_turn_begins:
            lines += self._table(view)
        return [*filter(None, lines), *self._guidance(view)]

    def _guidance(self, view: NightView) -> Lines:
        """Give the places to the person whose turn it is, and any lesson that has not been given."""
        lesson, self._lesson = self._lesson, view.tournament.lesson if view.tournament else ""
        lines = [line for seat in view.seats if seat.has_turn for line in _places(view, seat)]
        new = self._lesson.replace("The strip", 'The word "places"').replace("the strip", "your places")
        return [*lines, new] if self._lesson and self._lesson != lesson else lines

    def _table(self, view: NightView) -> Lines:
        return [*(line for seat in view.seats for line in self._table_of(seat)), view.prompt]

    def _table_of(self, seat: SeatView) -> Lines:
        rows = seat.table.house.bets
        bets = [f"{rows[name].title} {dollars(stake)}" for name, stake in seat.table.bets.items()]
        said = ", ".join([*bets, "a secret bet"] if seat.hidden else bets) or "no bets"
        money = f"{ordinal(seat.place)}" if seat.place else signed(seat.profit)
        system = f" Bets {seat.system}." if seat.system else ""
        return [f"@{seat.number} {seat.name}, {dollars(seat.table.balance)} ({money}): {said}.{system}"]

    def closing(self) -> Lines:
        view = self._controller.view()
        if not (ending := view.ending):
            return list(self._report.closing())
        trophy = "The trophy is yours." if ending.trophy else ""
        climbs = ending.won and not ending.trophy and view.tournament and view.tournament.ladder
        next_round = f'{ending.again}: choose the tournament again in "craps play".' if climbs else ""
        return [line for line in (*self._report.closing(), ending.advice, trophy, next_round) if line]

    def _commands(self) -> set[str]:
        phrases = " ".join((*_SEAT_WORDS, *PHRASES, *self._game.house.bets)).replace("-", " ").split()
        return {"help", "join", "computer", "cast", "friends", "table", "places", "system", "bet", *phrases}

    def vocabulary(self) -> Iterable[str]:
        return *self._commands(), *self._game.house.bets, *CAST


def _places(view: NightView, seat: SeatView) -> Lines:
    """Say on which totals a person would have each place."""
    if not view.tournament or seat.number not in view.tournament.outlook:
        return []
    totals: dict[tuple[int, int], Lines] = {}
    for each in view.tournament.outlook[seat.number]:
        totals.setdefault((each.best, each.worst), []).append(str(each.total))
    parts = [
        f"{ordinal(best)}{f' to {ordinal(worst)}' * (worst != best)} on {', '.join(rolled)}"
        for (best, worst), rolled in sorted(totals.items())
    ]
    return [
        f"{seat.name} would be {'; '.join(parts)}.{' Secret bets are not counted.' * view.tournament.unseen}"
    ]


def _face_called(words: Sequence[str]) -> str:
    wanted = " ".join(words).removeprefix("the ")
    for face, member in CAST.items():
        if wanted in (face, member.name.lower().removeprefix("the ")):
            return face
    raise Refused(f'{quoted(wanted)} is not one of the computer players: "cast" lists them.', "not-offered")
