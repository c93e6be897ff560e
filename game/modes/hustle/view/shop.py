"""What the shop shows: its offers, and the next table."""

from typing import NamedTuple

from game.modes.hustle.engine.edition import boss_at
from game.modes.hustle.engine.effects import Gauge
from game.modes.hustle.engine.legality import check
from game.modes.hustle.engine.moves import Paint
from game.modes.hustle.engine.pieces import Face, Piece, Room
from game.modes.hustle.engine.run import Run, upcoming
from game.modes.hustle.engine.wares import Offer, WarePicture
from game.modes.hustle.view.board import badge
from game.rules.refusal import Refusal


class PaintTarget(NamedTuple):
    """A side that a die face may be painted on, with its face before and after."""

    move: Paint
    before: Face
    after: Face


class OfferView(NamedTuple):
    """One offer, as its card shows it."""

    number: int
    kind: str
    grade: str
    """A charm's rarity, or else the kind."""
    name: str
    sentence: str
    picture: WarePicture
    price: int
    refusal: Refusal | None
    """Why it cannot be bought now."""
    badge: str = ""
    """For a charm that grows, what it would bring at once."""
    gauge: Gauge = ""
    targets: tuple[PaintTarget, ...] = ()
    """For a die face, which is bought with one of their moves instead of `Buy`."""


class NextTableView(NamedTuple):
    """The table that comes after the shop."""

    stage: int
    room: Room
    target: int
    boss: Piece | None
    again: bool
    """Whether it is the table just lost."""
    room_boss: Piece | None
    """The boss of its room, who is known a table early."""


def offers(run: Run) -> list[OfferView | None]:
    """List the offers in their places, with None for each that has been bought."""
    return [offer and _offer(run, number, offer) for number, offer in enumerate(run.offers, 1)]


def next_table(run: Run) -> NextTableView:
    """Return the table that `next` leads to. At a table, return that table."""
    then = upcoming(run)
    room_boss = then.boss or boss_at(run.setup, then.stage + 1)
    again = run.phase == "shop" and then.stage == run.stage
    return NextTableView(then.stage, then.room, then.table.target, then.boss, again, room_boss)


def _offer(run: Run, number: int, offer: Offer) -> OfferView:
    ware, build = offer.ware, run.build
    moves = [move for move in ware.purchases(number) if not ware.check(build, move)]
    targets = tuple(
        PaintTarget(
            move, *(each.dice[move.die - 1][move.side - 1] for each in (build, ware.add_to(build, move)))
        )
        for move in moves
        if isinstance(move, Paint)
    )
    refusal, now = check(run, (moves or ware.purchases(number))[0]), badge(upcoming(run), ware.shown_effects)
    return OfferView(
        number, ware.kind, ware.grade, *ware.describe(build), offer.price, refusal, *now, targets
    )
