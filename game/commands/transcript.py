"""`craps replay`: a game told in words."""

from collections.abc import Iterator

from game.arcade.events import LifeLost, RoomCleared, Scored
from game.arcade.game import ArcadeGame
from game.arcade.moves import Pick
from game.chatter.stickman import Stickman
from game.chatter.telling import outcome, receipt
from game.records.reader import Record
from game.rules.dice import spell
from game.rules.game import Game
from game.rules.money import dollars, signed
from game.rules.moves import Call, Roll, Stake, TakeDown
from game.rules.refusal import Refused
from game.rules.table import Ending, Step

_ENDINGS = {
    None: "The record ends with the game still on.",
    Ending.CASHED_OUT: "You cashed out.",
    Ending.BUSTED: "The game is over: you busted.",
    Ending.NOT_ENOUGH: "The game is over: too little is left for a bet.",
    Ending.VICTORY: "The run is won.",
    Ending.DEFEAT: "The run is lost.",
}


def transcript(record: Record) -> Iterator[str]:
    """Play a record, and yield its story line by line, down to the final balance."""
    game, stickman = record.game, Stickman()
    yield f"{game.table.house.title}: you start with {dollars(game.table.balance)}.\n"
    for line, move in record:
        try:
            step = game.play(move, undoable=False)
        except Refused as refusal:
            yield f"Refused, line {line}: {refusal}\n"
            continue
        yield f"{_action(game, step)}\n"
        for detail in _details(step):
            yield f"    {detail}\n"
        if remark := stickman.speak(step, game.tally).remark:
            yield f'    "{remark}"\n'
    yield f"\n{_ending(game)}\n"


def _action(game: Game, step: Step) -> str:
    before, move, after, _, _ = step
    if isinstance(move, Roll):
        return f"Roll {game.tally.rolls:,}: {spell(move.dice)}. {outcome(step)}"
    if isinstance(move, Pick) and isinstance(game, ArcadeGame):
        charm = game.run.charms[-1]
        return f"You pick {charm.name}: {charm.text}"
    if not isinstance(move, Stake | TakeDown | Call):
        return "You ask to cash out."
    title, was, now = (
        before.house.bets[move.bet].title,
        before.bets.get(move.bet, 0),
        after.bets.get(move.bet, 0),
    )
    if isinstance(move, Call):
        return f"You call {title} {'back to its default' if move.working == 'auto' else move.working}."
    done = f"bet {dollars(now - was)} on" if now > was else f"take {dollars(was - now)} off"
    return f"You {done} {title}{f', which is now {dollars(now)}' if was and now else ''}."


def _details(step: Step) -> Iterator[str]:
    for row in receipt(step):
        price, net = f" at {row.price}" if row.price else "", f": {signed(row.net)}" if row.net else ""
        yield f"{row.title}, {dollars(row.stake)}, {row.result}{price}{net}."
    if step.settled and isinstance(step.move, Roll):
        yield f"Balance: {dollars(step.after.balance)}."
    for event in step.events:
        if isinstance(event, Scored):
            yield f"It scores {event.points:,}, at Heat ×{float(event.heat):g}."
        elif isinstance(event, RoomCleared):
            yield f"Room {event.room} is cleared with {event.score:,}, and a bonus of {event.bonus:,}."
        elif isinstance(event, LifeLost):
            yield f"{event.reason} That costs a life."


def _ending(game: Game) -> str:
    tally, table = game.tally, game.table
    story = (
        f"{_ENDINGS[table.ending]} Rolls: {tally.rolls:,}. Rounds: {tally.won:,} won, {tally.lost:,} lost."
    )
    if isinstance(game, ArcadeGame):
        story += f"\nTotal score: {game.run.total:,}, in room {game.run.room}."
    elif table.balance != tally.start:
        story += f"\nAgainst the start: {signed(table.balance - tally.start)}."
    return f"{story}\nFinal balance: {dollars(table.balance)}."
