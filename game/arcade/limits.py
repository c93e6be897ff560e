"""What the arcade refuses beyond what any table would."""

from game.arcade.run import Run
from game.rules.bets import Bet
from game.rules.legality import check, closed
from game.rules.money import dollars
from game.rules.moves import CashOut, Move, Pick, Roll, Stake
from game.rules.table import Table


def check_run(run: Run, table: Table, move: Move) -> str | None:
    """Say why a run refuses a move, or None if it accepts it."""
    if table.over or isinstance(move, CashOut):
        return check(table, move)
    if isinstance(move, Pick):
        if not run.offer:
            return "You cannot pick a charm: none is on offer until the room is cleared."
        if isinstance(move.choice, int) and 1 <= move.choice <= len(run.offer):
            return None
        return f"You cannot pick charm {move.choice}: choose from 1 to {len(run.offer)}."
    if isinstance(move, Stake) and isinstance(move.amount, int):
        reason = "pick a charm first" if run.offer else _against_staking(run, table, move)
        if reason:
            return f"You cannot wager {dollars(move.amount)}: {reason}."
    elif run.offer and isinstance(move, Roll):
        return "You cannot roll: pick a charm first."
    return check(table, move)


def spare(run: Run, table: Table, bet: Bet) -> int:
    """The cents that the run's limits let a bet gain."""
    return min(run.cap - sum(table.bets.values()), _spare_of_kind(run, table, bet))


def _share(run: Run, bet: Bet) -> int:
    return run.cap * run.edition.shares.get(bet.kind, 100) // 100


def _spare_of_kind(run: Run, table: Table, bet: Bet) -> int:
    rows = table.house.bets
    return _share(run, bet) - sum(
        [stake for name, stake in table.bets.items() if rows[name].kind is bet.kind]
    )


def _against_staking(run: Run, table: Table, move: Stake) -> str | None:
    """The run's reason, unless the table has one that applies sooner."""
    bet = table.house.bets.get(move.bet)
    if bet is None:
        for number, room in enumerate(run.edition.rooms, 1):
            if move.bet in room.bets:
                return f"{room.house.bets[move.bet].title} opens in room {number}"
        return None
    room_for = spare(run, table, bet)
    if move.amount <= room_for or closed(table, bet) or table.rail < room_for:
        return None
    if bet.flat and table.odds_limit(bet) - table.bets.get(bet.name, 0) < room_for:
        return None
    if room_for < run.cap - sum(table.bets.values()):
        return f"the limit on {bet.kind.value.lower()} bets is {dollars(_share(run, bet))} in all"
    return f"the felt holds {dollars(run.cap)} at most"
