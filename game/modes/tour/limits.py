"""What the arcade refuses beyond what any table would."""

from game.modes.tour.run import PickCharm, TourRun
from game.rules.bets import Bet
from game.rules.legality import Cause, check, refusal_of, why_closed
from game.rules.money import dollars
from game.rules.moves import Call, CashOut, Move, Roll, Stake
from game.rules.refusal import Refusal
from game.rules.table import Table


def check_run(run: TourRun, table: Table, move: Move) -> Refusal | None:
    """Say why a run refuses a move, or None if it accepts it."""
    if table.over or isinstance(move, CashOut):
        return check(table, move)
    if isinstance(move, PickCharm):
        if not run.offer:
            return refusal_of(move, "closed", "none is on offer until the room is cleared")
        if isinstance(move.choice, int) and 1 <= move.choice <= len(run.offer):
            return None
        return Refusal("not-offered", f"pick charm {move.choice}", f"choose from 1 to {len(run.offer)}")
    if run.offer and isinstance(move, Stake | Roll):
        return refusal_of(move, "pick-first", "pick a charm first")
    if isinstance(move, Stake) and isinstance(move.amount, int):
        if cause := _against_staking(run, table, move):
            return refusal_of(move, *cause)
    elif isinstance(move, Call) and move.bet in table.bets:
        bet = table.house.bets[move.bet]
        if bet.off_on_come_out and move.working == "on":
            return refusal_of(move, "closed", f"in the arcade, {bet.title} always rests on the come-out")
    return check(table, move)


def spare(run: TourRun, table: Table, bet: Bet) -> int:
    """The cents that the run's limits let a bet gain."""
    return _tightest(run, table, bet)[0]


def _tightest(run: TourRun, table: Table, bet: Bet) -> tuple[int, int, str]:
    """Of the limits on a bet, the one with least room: that room, the limit and what it counts."""
    cap, rows = run.cap, table.house.bets
    limits = [(cap - sum(table.bets.values()), cap, "all the bets on the felt")]
    for share in run.edition.shares:
        if bet.kind in share.kinds:
            limit = cap * share.percent // 100
            used = sum(stake for name, stake in table.bets.items() if rows[name].kind in share.kinds)
            limits.append((limit - used, limit, share.name))
    return min(limits)


def _against_staking(run: TourRun, table: Table, move: Stake) -> Cause | None:
    """The run's reason, unless the table has one that applies sooner."""
    bet = table.house.bets.get(move.bet)
    if bet is None:
        for number, room in enumerate(run.edition.rooms, 1):
            if move.bet in room.bets:
                return "not-offered", f"{room.house.bets[move.bet].title} opens in room {number}"
        return None
    left, limit, counted = _tightest(run, table, bet)
    if move.amount <= left or why_closed(table, bet) or table.rail < left:
        return None
    if bet.flat and table.odds_limit(bet) - table.bets.get(bet.name, 0) < left:
        return None
    return "over-limit", f"{counted} may total {dollars(limit)}"
