"""Describes a game of several players, in words and as JSON. Neither shows a secret bet before its roll."""

import json
from collections.abc import Iterator

from game.chatter.receipts import outcome, receipt
from game.modes.night.ending import party_ending, party_ranks, tournament_ending, tournament_ranks
from game.modes.night.game import NightGame, NightStep, Seat
from game.modes.night.guests import Roster
from game.modes.night.moves import EndTurn, Join, PassDice, SeatMove, SecretTurn
from game.modes.night.prompts import ordinal
from game.modes.night.tournament import TournamentGame
from game.modes.text_interface import Report
from game.rules.dice import spell
from game.rules.money import dollars, signed
from game.rules.moves import BuyIn, Call, Move, Roll, Stake, TakeDown
from game.rules.table import Step


class NightReport(Report[NightStep]):
    """Describes each seat's moves, what each roll did to each seat, and the ranks."""

    def __init__(self, game: NightGame, roster: Roster | None = None) -> None:
        self._game, self._roster = game, roster or Roster({})

    def opening(self) -> str:
        house = self._game.house
        return f"{self._game.title}. Bets are from {dollars(house.minimum)} to {dollars(house.maximum)}."

    def describe(self, step: NightStep) -> Iterator[str]:
        yield self.action(step)
        yield from self.details(step)
        game = self._game
        if game.shooter and game.shooter != step.shooter and not game.over:
            yield f"{game.seats[game.shooter].name} has the dice."

    def action(self, step: NightStep) -> str:
        """Describe a move in a sentence or two."""
        match step.move:
            case Join(number, amount, name):
                return f"{name} takes seat {number} with {dollars(amount)}."
            case Roll(dice):
                count, shooter = self._game.tally.rolls, step.names[step.shooter or 0]
                return (
                    f"Roll {count:,}, by {shooter}: {spell(dice)}. {outcome(next(iter(step.steps.values())))}"
                )
            case SeatMove(number, move):
                return f"{step.names[number]} {_did(move, step.steps.get(number))}."
        return "The round is given up." if isinstance(self._game, TournamentGame) else "Everybody cashes out."

    def details(self, step: NightStep) -> Iterator[str]:
        """Describe what a move did to each seat's bets, in one line for each seat."""
        for number, own in step.steps.items():
            rows = [
                f"{row.title}, {dollars(row.stake)}, {row.result}{f' {dollars(row.net)}' * (row.net > 0)}"
                for row in receipt(own)
            ]
            if rows:
                yield f"{step.names[number]}: {'; '.join(rows)}. Balance {dollars(own.after.balance)}."

    def closing(self) -> Iterator[str]:
        game, roster = self._game, self._roster
        if isinstance(game, TournamentGame):
            ranks, ending = (
                tournament_ranks(game, roster),
                tournament_ending(game, roster) if game.over else None,
            )
        else:
            ranks, ending = party_ranks(game, roster), party_ending(game, roster) if game.over else None
        yield f"{ending.headline if ending else 'The game is still on.'} Rolls: {game.tally.rolls:,}."
        for rank in ranks:
            money = f"{signed(rank.profit)}. Balance {dollars(rank.balance)}"
            yield f"{ordinal(rank.place)}: {rank.name}, {money}."
        for award in ending.awards if ending else ():
            yield f"{award.title}: {award.name}, {award.detail}."

    def fields(self, step: NightStep | None) -> str:
        game = self._game
        seats = [self._seat_fields(seat) for seat in game.seats.values()]
        fields: dict[str, object] = {"point": game.shared.point, "over": game.over, "shooter": game.shooter}
        if isinstance(game, TournamentGame):
            fields |= {"rolls_left": game.rolls_left, "turn": game.turn, "winners": game.winners}
            for seat, (number, place) in zip(seats, game.places().items(), strict=True):
                seat |= {"place": place, "secret": game.is_secret(number)}
        return json.dumps({**fields, "seats": seats})[1:-1]

    def _seat_fields(self, seat: Seat) -> dict[str, object]:
        table = self._game.visible_table(seat)
        return {
            "seat": seat.number,
            "name": seat.name,
            "balance": table.balance,
            "rail": table.rail,
            "bets": table.bets,
        }


def _did(move: Move, step: Step | None) -> str:
    """Describe a seat's move, as the words that follow its player's name."""
    match move:
        case PassDice():
            return "passes the dice"
        case SecretTurn():
            return "bets in secret"
        case EndTurn():
            return "has finished betting"
        case BuyIn(amount):
            return f"buys in for {dollars(amount)} more"
        case Call(bet, working) if step:
            called = step.before.house.bets[bet]
            usual = "on, except on a come-out" if called.off_on_come_out else "on"
            return f"calls {called.title} {usual if working == 'auto' else working}"
        case Stake(bet) | TakeDown(bet) if step:
            was, now = step.before.bets.get(bet, 0), step.after.bets.get(bet, 0)
            done = f"bets {dollars(now - was)} on" if now > was else f"takes {dollars(was - now)} off"
            total = f", which is now {dollars(now)}" if was and now else ""
            return f"{done} {step.before.house.bets[bet].title}{total}"
    return "cashes out and leaves"
