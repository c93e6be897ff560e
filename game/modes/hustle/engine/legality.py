"""Which moves a run accepts, and why it refuses the others."""

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine import moves
from game.modes.hustle.engine.effects import TableRule
from game.modes.hustle.engine.moves import Choice, HustleMove, Keep, Nudge, Reorder, Reroll, Sell, SwapDie
from game.modes.hustle.engine.pieces import DICE
from game.modes.hustle.engine.run import Phase, Run
from game.modes.hustle.engine.throw import LandedDice, meaning, nudged
from game.modes.hustle.engine.tricks import check_trick, trick_moves
from game.modes.hustle.engine.wares import Cause, Purchase
from game.rules.dice import FACES
from game.rules.moves import CashOut, ModeMove, Move, Roll
from game.rules.refusal import Refusal

NUDGES = tuple(Nudge(die, up) for die in DICE for up in (True, False))
CHOICES: tuple[Choice, ...] = (Keep(), *NUDGES, *map(SwapDie, DICE))

_WAITING: dict[Phase, str] = {
    "throw": "it is time to throw",
    "choose": "the dice have landed, so keep them or nudge one",
    "ride": "it is time to take the purse or let it ride",
    "round": 'the House has no purse, so the only way on is "ride"',
    "shop": "you are in the shop",
    "door": "it is time to choose door 1 or door 2",
}


def check(run: Run, move: Move) -> Refusal | None:
    """Say why a move would be refused, or return None."""
    cause = _cause(run, move)
    return Refusal(cause[0], _attempt(move), cause[1]) if cause else None


def legal_moves(run: Run) -> list[HustleMove]:
    """List the Hustle's own moves that the run accepts now. `Roll` and `CashOut` are not among them."""
    found: list[HustleMove] = [moves.Take(), moves.Ride(), moves.OpenDoor(1), moves.OpenDoor(2)]
    if run.phase == "choose":
        found = [*CHOICES, *trick_moves(run)]
    elif run.phase == "shop":
        slots = range(1, len(run.build.charms) + 1)
        purchases = [
            move for n, offer in enumerate(run.offers, 1) if offer for move in offer.ware.purchases(n)
        ]
        found = [*purchases, *map(Sell, slots), *(Reorder(slot, to) for slot in slots for to in slots)]
        found += Reroll(), moves.LeaveShop()
    return [move for move in found if not _cause(run, move)]


def can_change_dice(run: Run) -> bool:
    """Whether a nudge or a trick is possible on the dice that have landed."""
    can_nudge = any(dice_after(run, choice) for choice in CHOICES[1:])
    return can_nudge or any(not check_trick(run, move) for move in trick_moves(run))


def dice_after(run: Run, move: Choice) -> LandedDice | None:
    """Return the dice as a choice leaves them, or None if the choice cannot be made."""
    if isinstance(move, Keep) or run.dice is None:
        return run.dice
    turn = _turn(move)
    return nudged(run.modifiers, run.table, run.dice, *turn) if turn in run.modifiers.allowed_nudges else None


def _turn(move: Nudge | SwapDie) -> tuple[int, int]:
    return move.die, 0 if isinstance(move, SwapDie) else 1 if move.up else -1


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
    if isinstance(move, (moves.Take, moves.Ride, moves.OpenDoor)) and not run.edition.wager:
        return "not-offered", f"edition {run.edition.number} of the Hustle has no such move"
    if isinstance(move, moves.Ride) and run.phase == "round":
        return None
    if run.phase != ("throw" if isinstance(move, Roll) else move.phase):
        return "wrong-moment", _WAITING[run.phase]
    match move:
        case Roll() if not all(side in FACES for side in move.dice):
            return "no-such-side", "a die has sides 1 to 6"
        case Nudge() | SwapDie():
            return _nudge(run, move)
        case moves.UseTrick():
            return check_trick(run, move)
        case moves.OpenDoor(door) if door not in (1, 2):
            return "no-such-door", "the doors are 1 and 2"
        case moves.Buy() | moves.Paint():
            return _purchase(run, move)
        case Sell(slot):
            return _slot(run, slot) or _for_sale(run, slot)
        case Reorder(slot, to):
            same = ("nothing-to-do", "it is there already") if slot == to else None
            return _slot(run, slot) or _slot(run, to) or same
        case Reroll():
            return _afford(run, run.reroll_price)
    return None


def _nudge(run: Run, move: Nudge | SwapDie) -> Cause | None:
    if move.die not in DICE:
        return "no-such-die", "the dice are 1 and 2"
    if dice_after(run, move):
        return None
    assert run.dice
    modifiers, (die, step), pips = run.modifiers, _turn(move), run.dice[move.die - 1]
    bans = {
        TableRule.NO_NUDGE_UP: step > 0,
        TableRule.NO_NUDGE_DOWN: step < 0,
        TableRule.NO_NUDGE_RIGHT: die == 2,
        TableRule.NO_DODGE: meaning(modifiers, run.table, *run.dice[:2]) & on.SEVEN_OUT,
    }
    for rule, applies in bans.items():
        if applies and (source := modifiers.rules.get(rule)):
            return source.kind, f"{source.piece.name} forbids it"
    if not step and run.table.spare in (0, pips):
        return "no-third-die", "there is no third die with another number"
    if not (modifiers.wraps or pips + step * modifiers.nudge_size in FACES):
        return "end-of-die", f"it shows a {pips} and turns no further"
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


def _for_sale(run: Run, slot: int) -> Cause | None:
    challenge, charm = run.setup.challenge, run.build.charms[slot - 1]
    kept = challenge and charm.id in challenge.charms
    return ("not-for-sale", f"{charm.name} is part of this challenge") if kept else None


def _afford(run: Run, price: int) -> Cause | None:
    return ("short", f"it costs ${price} and you have ${run.cash}") if price > run.cash else None
