"""The shop as it is laid out, and the table that waits beyond it."""

from typing import Literal, NamedTuple

from game.modes.hustle.engine.dealing import FacePaint, NumberChip, Offer, boss_at
from game.modes.hustle.engine.legality import DICE, check, painted
from game.modes.hustle.engine.moves import Buy, Paint
from game.modes.hustle.engine.parts import Charm, EffectHolder, Face, Room
from game.modes.hustle.engine.run import Run, upcoming
from game.modes.hustle.view.board import badge
from game.modes.hustle.view.events import Gauge
from game.modes.hustle.view.names import ware_name
from game.rules.dice import FACES
from game.rules.refusal import Refusal


class PaintTarget(NamedTuple):
    """A side that a die face may go on."""

    move: Paint
    before: Face
    after: Face


class OfferView(NamedTuple):
    """An offer, in words."""

    number: int
    kind: Literal["charm", "chip", "face"]
    thing: Charm | NumberChip | FacePaint
    name: str
    sentence: str
    price: int
    refusal: Refusal | None
    """Why it cannot be bought now."""
    badge: str = ""
    """For a charm that grows, what it would bring at once."""
    gauge: Gauge = ""
    targets: tuple[PaintTarget, ...] = ()
    """For a die face, which is bought with one of their moves instead of `Buy`."""


class NextTableView(NamedTuple):
    """The next table."""

    stage: int
    room: Room
    target: int
    boss: EffectHolder | None
    again: bool
    """Whether it is the table just lost."""
    room_boss: EffectHolder | None
    """The boss of its room, who is known a table early."""


def wares(run: Run) -> list[OfferView | None]:
    """The offers in their places, with None for each that has been bought."""
    return [offer and _ware(run, number, offer) for number, offer in enumerate(run.offers, 1)]


def ahead(run: Run) -> NextTableView:
    """The table that `next` leads to; at a table, that table."""
    then = upcoming(run)
    room_boss = then.boss or boss_at(run.terms, then.stage + 1)
    again = run.phase == "shop" and then.stage == run.stage
    return NextTableView(then.stage, then.room, then.table.target, then.boss, again, room_boss)


def _ware(run: Run, number: int, offer: Offer) -> OfferView:
    thing, edition, then = offer.ware, run.edition, upcoming(run)
    name = ware_name(edition, thing)
    if isinstance(thing, Charm):
        refusal = check(run, Buy(number))
        return OfferView(
            number, "charm", thing, name, thing.sentence, offer.price, refusal, *badge(then, thing.effects)
        )
    if isinstance(thing, NumberChip):
        worth = then.kit.worth[thing.total]
        raised = worth + edition.chip_worth[thing.total]
        sentence = f"For the rest of the run, {thing.total} is worth {raised} instead of {worth}."
        return OfferView(number, "chip", thing, name, sentence, offer.price, check(run, Buy(number)))
    faces = {Paint(number, die, side): run.build.dice[die - 1][side - 1] for die in DICE for side in FACES}
    targets = tuple(
        PaintTarget(move, face, new) for move, face in faces.items() if (new := painted(face, thing)) != face
    )
    refusal = check(run, targets[0].move if targets else Paint(number, 1, 1))
    sentence = edition.finishes[thing.finish].sentence
    return OfferView(number, "face", thing, name, sentence, offer.price, refusal, targets=targets)
