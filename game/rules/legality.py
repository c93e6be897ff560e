"""The one legality check. Its sentences dim spots, fill tips and word replay errors."""

from game.rules.bets import Bet, When
from game.rules.dice import FACES
from game.rules.line import check_wager
from game.rules.money import dollars
from game.rules.moves import Call, CashOut, Move, Roll, Stake, TakeDown
from game.rules.table import Table


def check(table: Table, move: Move) -> str | None:
    """Say why the table refuses a move, or None if it accepts it."""
    if table.ending is not None:
        return f"You cannot {_attempt(move)}: the game is over."
    if isinstance(move, Roll):
        if move.dice[0] not in FACES or move.dice[1] not in FACES:
            return f"You cannot roll {move.dice[0]} and {move.dice[1]}: a die shows 1 to 6."
        return "You cannot roll: put up a wager first." if table.house.classic and not table.bets else None
    if isinstance(move, Stake | TakeDown | Call):
        bet = table.house.bets.get(move.bet)
        if bet is None:
            reason: str | None = f"this table does not offer {move.bet}"
        elif isinstance(move, Stake):
            return _check_stake(table, bet, move.amount)
        elif move.bet not in table.bets:
            reason = f"there is nothing on {bet.title}"
        elif isinstance(move, TakeDown):
            reason = _against_taking(table, bet, move.amount)
        else:
            reason = _against_calling(bet, move)
        return reason and f"You cannot {_attempt(move)}: {reason}."
    return None if isinstance(move, CashOut) else "You cannot pick a charm: only the arcade has them."


def closed(table: Table, bet: Bet) -> str | None:
    """Say why no amount at all can go on a bet at this moment, as the end of a sentence."""
    if not table.is_now(bet.opens):
        if bet.opens is When.NEVER:
            return f"{bet.title} is reached only through the Don't come"
        return f"{bet.title} is open {bet.opens.value}"
    if bet.flat is not None and bet.flat not in table.bets:
        return f"these odds need a bet on {table.house.bets[bet.flat].title} first"
    if not table.house.raises and table.point is not None:
        return "the wager is fixed once the point is on"
    return None


def _attempt(move: Move) -> str:
    if isinstance(move, Stake):
        return f"wager {dollars(move.amount)}"
    if isinstance(move, TakeDown):
        return "take that down" if move.amount is None else f"take down {dollars(move.amount)}"
    if isinstance(move, Call):
        return f"call that {move.working}"
    return "roll" if isinstance(move, Roll) else "cash out" if isinstance(move, CashOut) else "pick a charm"


def _check_stake(table: Table, bet: Bet, amount: int) -> str | None:
    house, staked, rail = table.house, table.bets.get(bet.name, 0), table.rail
    if not isinstance(amount, int):
        return f"You cannot wager {amount!r}: amounts are whole cents."
    if reason := closed(table, bet) or _over_limit(table, bet, staked + amount):
        return f"You cannot wager {dollars(amount)}: {reason}."
    if refusal := check_wager(amount, rail, house.minimum_for(bet), staked):
        return refusal
    if house.up_front and (cost := amount + bet.commission(staked + amount) - bet.commission(staked)) > rail:
        reason = f"with its commission it costs {dollars(cost)}, and you have {dollars(rail)}"
        return f"You cannot wager {dollars(amount)}: {reason}."
    return None


def _over_limit(table: Table, bet: Bet, stake: int) -> str | None:
    if bet.flat is not None:
        limit = table.odds_limit(bet)
        return f"these odds go up to {dollars(limit)}" if stake > limit else None
    if stake > table.house.maximum and not table.house.classic:
        return f"the maximum is {dollars(table.house.maximum)}"
    return None


def _against_taking(table: Table, bet: Bet, amount: int | None) -> str | None:
    staked, minimum = table.bets[bet.name], table.house.minimum_for(bet)
    if not table.is_now(bet.comes_down):
        return f"the {dollars(staked)} on {bet.title} is locked until it is decided"
    if amount is None or amount == staked:
        return None
    if not isinstance(amount, int) or amount <= 0:
        return "the amount must be whole cents above zero"
    if amount > staked:
        return f"there is only {dollars(staked)} on {bet.title}"
    if staked - amount < minimum:
        return f"that leaves {dollars(staked - amount)}, and the minimum is {dollars(minimum)}"
    return None


def _against_calling(bet: Bet, move: Call) -> str | None:
    if move.working not in ("on", "off", "auto"):
        return "a call is on, off or auto"
    return None if bet.switchable else f"{bet.title} always works"
