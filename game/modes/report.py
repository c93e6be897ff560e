"""Describes a game at a table with chips, in words and as JSON."""

import json
from collections.abc import Iterator
from functools import lru_cache

from game.chatter.receipts import outcome, receipt
from game.chatter.remarks import choose_chatter
from game.chatter.stickman import Stickman
from game.modes.text_interface import Report
from game.rules.dice import spell
from game.rules.game import CrapsGame
from game.rules.money import dollars, signed
from game.rules.moves import BuyIn, Call, Roll, Stake, TakeDown
from game.rules.table import Ending, Step, Table

_ENDINGS = {
    None: "The record ends with the game still on.",
    Ending.CASHED_OUT: "You cashed out.",
    Ending.BUSTED: "The game is over: you busted.",
    Ending.NOT_ENOUGH: "The game is over: too little is left for a bet.",
}


def balance_of(table: Table) -> str:
    """Give the balance, and the rail too while a casino table has chips on it."""
    rail = f", with {dollars(table.rail)} on the rail" if table.bets and not table.house.classic else ""
    return f"Balance: {dollars(table.balance)}{rail}."


class TableReport(Report[Step]):
    """Describes each bet and roll, what each bet won or lost, and the balance."""

    def __init__(self, game: CrapsGame) -> None:
        self._game, self._stickman = game, Stickman()

    def opening(self) -> str:
        table = self._game.table
        return f"{table.house.title}: you start with {dollars(table.balance)}."

    def describe(self, step: Step) -> Iterator[str]:
        tally = self._game.tally
        count = f"Roll {tally.rolls:,}: " if isinstance(step.move, Roll) else ""
        yield count + self.action(step)
        yield from self.details(step)
        if remark := self._stickman.speak(step, tally).remark:
            yield f'"{remark}"'

    def action(self, step: Step) -> str:
        """Describe a move in a sentence or two."""
        move = step.move
        if isinstance(move, Roll):
            return f"{spell(move.dice)}. {outcome(step)}"
        if isinstance(move, BuyIn):
            return f"You buy in for {dollars(move.amount)} more."
        if not isinstance(move, Stake | TakeDown | Call):
            return "You ask to cash out."
        title = step.before.house.bets[move.bet].title
        if isinstance(move, Call):
            bet, call = step.after.house.bets[move.bet], str(move.working)
            if call == "auto" and bet.off_on_come_out:
                call = "on, except on come-out rolls" if step.after.point else "off until there is a point"
            return f"You call {title} {'on' if call == 'auto' else call}."
        was, now = step.before.bets.get(move.bet, 0), step.after.bets.get(move.bet, 0)
        done = f"bet {dollars(now - was)} on" if now > was else f"take {dollars(was - now)} off"
        return f"You {done} {title}{f', which is now {dollars(now)}' if was and now else ''}."

    def details(self, step: Step) -> Iterator[str]:
        """Describe what the move did to each bet."""
        for row in receipt(step):
            price, net = f" at {row.price}" if row.price else "", f": {signed(row.net)}" if row.net else ""
            yield f"{row.title}, {dollars(row.stake)}, {row.result}{price}{net}."
        if step.settled and isinstance(step.move, Roll):
            yield balance_of(step.after)

    def closing(self) -> Iterator[str]:
        tally, table = self._game.tally, self._game.table
        rounds = f"Rounds: {tally.ahead:,} won, {tally.behind:,} lost."
        yield f"{self.ending()} Rolls: {tally.rolls:,}. {rounds}"
        yield from self.result()
        yield f"Final balance: {dollars(table.balance)}."

    def ending(self) -> str:
        """Say how the game ended."""
        return _ENDINGS[self._game.table.ending]

    def result(self) -> Iterator[str]:
        """Give the game's profit or loss, if it has one."""
        if net := self._game.table.balance - self._game.tally.start:
            yield f"Against the start: {signed(net)}."

    def fields(self, step: Step | None) -> str:
        """Build the JSON from cached parts, since `json.dumps` would take longer than the move itself."""
        table = self._game.table
        keys = step and choose_chatter(step, self._game.tally)
        return (
            f'"point": {table.point or "null"}, "rail": {table.rail}, "bets": {_bets(*table.bets.items())}, '
            f'"balance": {table.balance}, "over": {"false" if table.ending is None else "true"}, '
            f'"chatter": {_keys(*keys) if keys else "[]"}'
        )


@lru_cache(maxsize=1024)
def _bets(*bets: tuple[str, int]) -> str:
    return json.dumps(dict(bets))


@lru_cache(maxsize=1024)
def _keys(*keys: str) -> str:
    return json.dumps(keys)
