"""Which moves a run takes, and why it refuses the others."""

from game.modes.hustle.engine.dealing import FacePaint, Offer
from game.modes.hustle.engine.moves import (
    Buy,
    HustleMove,
    Keep,
    LeaveShop,
    Nudge,
    Paint,
    Reorder,
    Reroll,
    Sell,
)
from game.modes.hustle.engine.parts import Charm, Face
from game.modes.hustle.engine.run import Phase, Run
from game.modes.hustle.engine.throw import LandedDice, nudged
from game.rules.dice import FACES
from game.rules.moves import CashOut, ModeMove, Move, Roll
from game.rules.refusal import Refusal

DICE = (1, 2)
NUDGES = tuple(Nudge(die, up) for die in DICE for up in (True, False))

_Cause = tuple[str, str]
"""A refusal's code and reason."""

_WAITING: dict[Phase, str] = {
    "throw": "it is time to throw",
    "choose": "the dice have landed, so keep them or nudge one",
    "shop": "you are in the shop",
}


def check(run: Run, move: Move) -> Refusal | None:
    """Say why a move would be refused, or None."""
    cause = _cause(run, move)
    return Refusal(cause[0], _attempt(move), cause[1]) if cause else None


def legal_moves(run: Run) -> list[HustleMove]:
    """Every move of the Hustle's own that the run takes now. `Roll` and `CashOut` are not among them."""
    offers, slots = range(1, len(run.offers) + 1), range(1, len(run.build.charms) + 1)
    moves: list[HustleMove] = [Keep(), *NUDGES]
    if run.phase == "shop":
        moves = [
            *map(Buy, offers),
            *(Paint(offer, die, side) for offer in offers for die in DICE for side in FACES),
            *map(Sell, slots),
            *(Reorder(slot, to) for slot in slots for to in slots),
            Reroll(),
            LeaveShop(),
        ]
    return [move for move in moves if not _cause(run, move)]


def lie_after(run: Run, move: Keep | Nudge) -> LandedDice | None:
    """How a choice leaves the dice, or None if it cannot be made."""
    if isinstance(move, Keep) or run.lie is None:
        return run.lie
    turn = move.die, 1 if move.up else -1
    return nudged(run.kit, run.table, run.lie, *turn) if turn in run.kit.turns else None


def painted(face: Face, coat: FacePaint) -> Face:
    """A face under a coat of paint. New pips keep the finish, unless it is wild."""
    if coat.finish != "plain":
        return face._replace(finish=coat.finish)
    return Face(coat.pips, "plain" if face.finish == "wild" else face.finish)


def reroll_price(run: Run) -> int:
    """What the next reroll costs."""
    prices = run.edition.prices
    return prices.reroll + prices.reroll_step * run.rerolls


def _attempt(move: Move) -> str:
    if isinstance(move, ModeMove):
        return move.attempt
    return "throw" if isinstance(move, Roll) else "cash out" if isinstance(move, CashOut) else "bet"


def _cause(run: Run, move: Move) -> _Cause | None:
    if run.over:
        return "over", "the run is over"
    if isinstance(move, CashOut):
        return None
    if not isinstance(move, (Roll, HustleMove)):
        return "not-offered", move.elsewhere if isinstance(move, ModeMove) else "the Hustle has no bets"
    phase = "throw" if isinstance(move, Roll) else "choose" if isinstance(move, (Keep, Nudge)) else "shop"
    if run.phase != phase:
        return "wrong-moment", _WAITING[run.phase]
    if isinstance(move, Roll):
        return (
            None if all(side in FACES for side in move.dice) else ("no-such-side", "a die has sides 1 to 6")
        )
    if isinstance(move, Nudge):
        return _nudge(run, move)
    if isinstance(move, (Buy, Paint)):
        return _purchase(run, move)
    if isinstance(move, Sell):
        return _slot(run, move.slot)
    if isinstance(move, Reorder):
        same = ("nothing-to-do", "it is there already") if move.slot == move.to else None
        return _slot(run, move.slot) or _slot(run, move.to) or same
    return _afford(run, reroll_price(run)) if isinstance(move, Reroll) else None


def _nudge(run: Run, move: Nudge) -> _Cause | None:
    if move.die not in DICE:
        return "no-such-die", "the dice are 1 and 2"
    if lie_after(run, move):
        return None
    if run.boss and (move.die, 1 if move.up else -1) not in run.kit.turns:
        return "boss", f"{run.boss.name} forbids it"
    if run.lie and run.lie[move.die - 1] == (6 if move.up else 1) and not run.kit.wraps:
        return "end-of-die", f"it shows a {run.lie[move.die - 1]} and turns no further"
    return "no-nudges", "you have no nudges left"


def _purchase(run: Run, move: Buy | Paint) -> _Cause | None:
    if not 1 <= move.offer <= len(run.offers):
        return "no-such-offer", f"the offers are 1 to {len(run.offers)}"
    offer = run.offers[move.offer - 1]
    if offer is None:
        return "sold-out", "you have bought it"
    if isinstance(move, Paint):
        return _paint(run, offer, move) or _afford(run, offer.price)
    if isinstance(offer.ware, FacePaint):
        return "needs-side", f"a die face needs a die and a side, as in paint {move.offer} 1 6"
    if isinstance(offer.ware, Charm) and len(run.build.charms) >= run.edition.slots:
        return "slots-full", f"all {run.edition.slots} slots are full, so sell a charm first"
    return _afford(run, offer.price)


def _paint(run: Run, offer: Offer, move: Paint) -> _Cause | None:
    if not isinstance(offer.ware, FacePaint):
        return "not-a-face", "it is not a die face"
    if move.die not in DICE or move.side not in FACES:
        return "no-such-side", "the dice are 1 and 2, with sides 1 to 6"
    face = run.build.dice[move.die - 1][move.side - 1]
    return ("nothing-to-do", "that side has it already") if painted(face, offer.ware) == face else None


def _slot(run: Run, slot: int) -> _Cause | None:
    return None if 1 <= slot <= len(run.build.charms) else ("empty-slot", f"slot {slot} holds no charm")


def _afford(run: Run, price: int) -> _Cause | None:
    return ("short", f"it costs ${price} and you have ${run.cash}") if price > run.cash else None
