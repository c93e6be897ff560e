"""The shop as it is laid out, and the table that waits beyond it."""

from typing import Literal, NamedTuple

from game.hustle.engine.dealing import Chip, Coat, Offer, boss_at
from game.hustle.engine.legality import DICE, check, painted
from game.hustle.engine.moves import Buy, Paint
from game.hustle.engine.parts import Charm, Face, Piece, Room
from game.hustle.engine.run import Run, upcoming
from game.hustle.telling.board import badge
from game.hustle.telling.events import Gauge
from game.hustle.telling.names import ware_name
from game.rules.dice import FACES
from game.rules.refusal import Refusal


class Target(NamedTuple):
    """A side that a die face may go on."""

    move: Paint
    before: Face
    after: Face


class Ware(NamedTuple):
    """An offer, in words."""

    number: int
    kind: Literal["charm", "chip", "face"]
    thing: Charm | Chip | Coat
    name: str
    sentence: str
    price: int
    refusal: Refusal | None
    """Why it cannot be bought now."""
    badge: str = ""
    """For a charm that grows, what it would bring at once."""
    gauge: Gauge = ""
    targets: tuple[Target, ...] = ()
    """For a die face, which is bought with one of their moves instead of `Buy`."""


class Ahead(NamedTuple):
    """The next table."""

    stage: int
    room: Room
    target: int
    boss: Piece | None
    again: bool
    """Whether it is the table just lost."""
    room_boss: Piece | None
    """The boss of its room, who is known a table early."""


def wares(run: Run) -> list[Ware | None]:
    """The offers in their places, with None for each that has been bought."""
    return [offer and _ware(run, number, offer) for number, offer in enumerate(run.offers, 1)]


def ahead(run: Run) -> Ahead:
    """The table that `next` leads to; at a table, that table."""
    then = upcoming(run)
    room_boss = then.boss or boss_at(run.terms, then.stage + 1)
    again = run.phase == "shop" and then.stage == run.stage
    return Ahead(then.stage, then.room, then.table.target, then.boss, again, room_boss)


def _ware(run: Run, number: int, offer: Offer) -> Ware:
    thing, edition, then = offer.ware, run.edition, upcoming(run)
    name = ware_name(edition, thing)
    if isinstance(thing, Charm):
        refusal = check(run, Buy(number))
        return Ware(
            number, "charm", thing, name, thing.sentence, offer.price, refusal, *badge(then, thing.effects)
        )
    if isinstance(thing, Chip):
        worth = then.kit.worth[thing.total]
        raised = worth + edition.chip_worth[thing.total]
        sentence = f"For the rest of the run, {thing.total} is worth {raised} instead of {worth}."
        return Ware(number, "chip", thing, name, sentence, offer.price, check(run, Buy(number)))
    faces = {Paint(number, die, side): run.build.dice[die - 1][side - 1] for die in DICE for side in FACES}
    targets = tuple(
        Target(move, face, new) for move, face in faces.items() if (new := painted(face, thing)) != face
    )
    refusal = check(run, targets[0].move if targets else Paint(number, 1, 1))
    sentence = edition.finishes[thing.finish].sentence
    return Ware(number, "face", thing, name, sentence, offer.price, refusal, targets=targets)
