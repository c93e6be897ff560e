"""Which moves a run accepts, and why it refuses the others."""

from game.modes.hustle.engine import moves
from game.modes.hustle.engine.moves import HustleMove, Keep, Nudge, Reorder, Reroll, Sell
from game.modes.hustle.engine.pieces import DICE
from game.modes.hustle.engine.run import Phase, Run
from game.modes.hustle.engine.throw import LandedDice, nudged
from game.modes.hustle.engine.wares import Cause, Purchase
from game.rules.dice import FACES
from game.rules.moves import CashOut, ModeMove, Move, Roll
from game.rules.refusal import Refusal

NUDGES = tuple(Nudge(die, up) for die in DICE for up in (True, False))

_WAITING: dict[Phase, str] = {
    "throw": "it is time to throw",
    "choose": "the dice have landed, so keep them or nudge one",
    "shop": "you are in the shop",
}


def check(run: Run, move: Move) -> Refusal | None:
    """Say why a move would be refused, or return None."""
    cause = _cause(run, move)
    return Refusal(cause[0], _attempt(move), cause[1]) if cause else None


def legal_moves(run: Run) -> list[HustleMove]:
    """List the Hustle's own moves that the run accepts now. `Roll` and `CashOut` are not among them."""
    found: list[HustleMove] = [Keep(), *NUDGES]
    if run.phase == "shop":
        slots = range(1, len(run.build.charms) + 1)
        purchases = [
            move for n, offer in enumerate(run.offers, 1) if offer for move in offer.ware.purchases(n)
        ]
        found = [*purchases, *map(Sell, slots), *(Reorder(slot, to) for slot in slots for to in slots)]
        found += Reroll(), moves.LeaveShop()
    return [move for move in found if not _cause(run, move)]


def dice_after(run: Run, move: Keep | Nudge) -> LandedDice | None:
    """Return the dice as a choice leaves them, or None if the choice cannot be made."""
    if isinstance(move, Keep) or run.dice is None:
        return run.dice
    turn = move.die, 1 if move.up else -1
    return nudged(run.modifiers, run.table, run.dice, *turn) if turn in run.modifiers.turns else None


def _attempt(move: Move) -> str:
    if isinstance(move, ModeMove):
        return move.attempt
    return "throw" if isinstance(move, Roll) else "cash out" if isinstance(move, CashOut) else "bet"


def _cause(run: Run, move: Move) -> Cause | None:
    if run.over:
        return "over", "the run is over"
    if isinstance(move, CashOut):
        return None
    if not isinstance(move, (Roll, HustleMove)):
        return "not-offered", move.elsewhere if isinstance(move, ModeMove) else "the Hustle has no bets"
    if run.phase != ("throw" if isinstance(move, Roll) else move.phase):
        return "wrong-moment", _WAITING[run.phase]
    match move:
        case Roll() if not all(side in FACES for side in move.dice):
            return "no-such-side", "a die has sides 1 to 6"
        case Nudge():
            return _nudge(run, move)
        case moves.Buy() | moves.Paint():
            return _purchase(run, move)
        case Sell(slot):
            return _slot(run, slot)
        case Reorder(slot, to):
            same = ("nothing-to-do", "it is there already") if slot == to else None
            return _slot(run, slot) or _slot(run, to) or same
        case Reroll():
            return _afford(run, run.reroll_price)
    return None


def _nudge(run: Run, move: Nudge) -> Cause | None:
    if move.die not in DICE:
        return "no-such-die", "the dice are 1 and 2"
    if dice_after(run, move):
        return None
    if run.boss and (move.die, 1 if move.up else -1) not in run.modifiers.turns:
        return "boss", f"{run.boss.name} forbids it"
    if run.dice and run.dice[move.die - 1] == (6 if move.up else 1) and not run.modifiers.wraps:
        return "end-of-die", f"it shows a {run.dice[move.die - 1]} and turns no further"
    return "no-nudges", "you have no nudges left"


def _purchase(run: Run, move: Purchase) -> Cause | None:
    if not 1 <= move.offer <= len(run.offers):
        return "no-such-offer", f"the offers are 1 to {len(run.offers)}"
    offer = run.offers[move.offer - 1]
    if offer is None:
        return "sold-out", "you have bought it"
    return offer.ware.check(run.build, move) or _afford(run, offer.price)


def _slot(run: Run, slot: int) -> Cause | None:
    return None if 1 <= slot <= len(run.build.charms) else ("empty-slot", f"slot {slot} holds no charm")


def _afford(run: Run, price: int) -> Cause | None:
    return ("short", f"it costs ${price} and you have ${run.cash}") if price > run.cash else None
