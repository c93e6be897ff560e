"""Checking whether a move is allowed. Every reason for refusing a move at a table is given here."""

from game.rules.bets import Bet, When
from game.rules.dice import FACES
from game.rules.money import LIMIT, dollars
from game.rules.moves import BuyIn, Call, CashOut, ModeMove, Move, Roll, Stake, TakeDown
from game.rules.refusal import Refusal
from game.rules.round import wager_problem
from game.rules.table import Table

Cause = tuple[str, str]
"""A refusal's code and its reason."""

_NO_COINS = "coins", "this table takes whole dollars only"


def check(table: Table, move: Move) -> Refusal | None:
    """Return why the table refuses a move, or None if it accepts it."""
    cause = _why_refused(table, move)
    return cause and refusal_of(move, *cause)


def refusal_of(move: Move, code: str, reason: str) -> Refusal:
    """Build the refusal of a move from a code and a reason."""
    return Refusal(code, _describe_attempt(move), reason)


def why_closed(table: Table, bet: Bet) -> str | None:
    """Return why no amount at all can go on a bet at this moment, or None if the bet is open."""
    if not table.is_now(bet.opens):
        if bet.opens is When.NEVER:
            return f"{bet.title} is reached only through the Don't come"
        return f"{bet.title} is open {bet.opens.value}"
    if bet.flat is not None and bet.flat not in table.bets:
        return f"these odds need a bet on {table.house.bets[bet.flat].title} first"
    if not table.house.can_add_to_pass and table.point is not None:
        return "the wager is fixed once the point is on"
    return None


def _describe_attempt(move: Move) -> str:
    match move:
        case Stake(_, amount):
            return f"wager {_amount(amount)}"
        case TakeDown(_, part):
            return "take that down" if part is None else f"take down {_amount(part)}"
        case Call(_, working):
            return f"call that {working}"
        case Roll((first, second)) if first not in FACES or second not in FACES:
            return f"roll {first} and {second}"
        case Roll():
            return "roll"
        case ModeMove():
            return move.attempt
    return "cash out"


def _amount(amount: object) -> str:
    return dollars(amount) if isinstance(amount, int) else repr(amount)


def _why_refused(table: Table, move: Move) -> Cause | None:
    if table.ending is not None:
        return "over", "the game is over"
    if isinstance(move, Roll):
        if move.dice[0] not in FACES or move.dice[1] not in FACES:
            return "no-such-face", "a die shows 1 to 6"
        return ("no-wager", "put up a wager first") if table.house.classic and not table.bets else None
    if isinstance(move, CashOut):
        return None
    if isinstance(move, BuyIn) and table.house.own_money and not table.house.classic:
        fits = table.house.smallest_bet <= move.amount <= LIMIT
        return (
            None
            if fits
            else ("amount", f"a buy-in is {dollars(table.house.smallest_bet)} to {dollars(LIMIT)}")
        )
    if isinstance(move, ModeMove):
        return "not-offered", move.elsewhere
    bet = table.house.bets.get(move.bet)
    if bet is None:
        return "not-offered", f"this table does not offer {move.bet}"
    if isinstance(move, Stake):
        return _why_no_stake(table, bet, move.amount)
    if move.bet not in table.bets:
        return "not-up", f"there is nothing on {bet.title}"
    if isinstance(move, TakeDown):
        return _why_no_take_down(table, bet, move.amount)
    return _why_no_call(bet, move)


def _why_no_stake(table: Table, bet: Bet, amount: int) -> Cause | None:
    house, staked, rail = table.house, table.bets.get(bet.name, 0), table.rail
    if not isinstance(amount, int):
        return "amount", "amounts are whole cents"
    if reason := why_closed(table, bet):
        return "closed", reason
    if amount % house.coin:
        return _NO_COINS
    if reason := _over_limit(table, bet, staked + amount):
        return "over-limit", reason
    if cause := wager_problem(amount, rail, house.minimum_for(bet), staked):
        return cause
    if house.up_front and (cost := amount + bet.commission(staked + amount) - bet.commission(staked)) > rail:
        return "short", f"with its commission it costs {dollars(cost)}, and you have {dollars(rail)}"
    return None


def _over_limit(table: Table, bet: Bet, stake: int) -> str | None:
    if bet.flat is not None:
        limit = table.odds_limit(bet)
        return f"these odds go up to {dollars(limit)}" if stake > limit else None
    if stake > table.house.maximum and not table.house.classic:
        return f"the maximum is {dollars(table.house.maximum)}"
    return None


def _why_no_take_down(table: Table, bet: Bet, amount: int | None) -> Cause | None:
    staked, minimum = table.bets[bet.name], table.house.minimum_for(bet)
    if not table.is_now(bet.comes_down):
        return "locked", f"the {dollars(staked)} on {bet.title} is locked until it is decided"
    if amount is None or amount == staked:
        return None
    if not isinstance(amount, int) or amount <= 0:
        return "amount", "the amount must be whole cents above zero"
    if amount % table.house.coin:
        return _NO_COINS
    if amount > staked:
        return "amount", f"there is only {dollars(staked)} on {bet.title}"
    if staked - amount < minimum:
        return (
            "under-minimum",
            f"that leaves {dollars(staked - amount)}, and the minimum is {dollars(minimum)}",
        )
    return None


def _why_no_call(bet: Bet, move: Call) -> Cause | None:
    if move.working not in ("on", "off", "auto"):
        return "no-such-call", "a call is on, off or auto"
    return None if bet.switchable else ("always-works", f"{bet.title} always works")
