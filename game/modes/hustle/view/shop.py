"""What the shop shows: its offers, the next table and its doors, and the route."""

from dataclasses import replace
from typing import NamedTuple

from game.modes.hustle.engine.edition import HardDoor, boss_at, room_at, target_at
from game.modes.hustle.engine.effects import EffectKind, Gauge, TableRule
from game.modes.hustle.engine.legality import check
from game.modes.hustle.engine.moves import Buy, OpenDoor, Paint, Sell
from game.modes.hustle.engine.pieces import Face, Piece, Room
from game.modes.hustle.engine.run import Run, hard_door, upcoming
from game.modes.hustle.engine.wares import Build, Charm, Offer, Ware, WarePicture
from game.modes.hustle.figures import short
from game.modes.hustle.view.board import badge
from game.modes.hustle.view.earnings import GainJudge
from game.rules.refusal import Refusal


class PaintTarget(NamedTuple):
    """A side that a die face may be painted on, with its face before and after."""

    move: Paint
    before: Face
    after: Face
    warning: str
    """What would be lost, if the side has a finish that the new face has not."""


class SwapView(NamedTuple):
    """What a charm on offer would have added in place of one that is held."""

    slot: int
    gain: int | None
    text: str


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
    gain: int | None = None
    """How many percent more the last few tables would have scored with it, in the best swap if need be."""
    gain_text: str = ""
    is_prize: bool = False
    swaps: tuple[SwapView, ...] = ()
    """For a charm, when every slot is full."""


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
    goal: str


class RouteStop(NamedTuple):
    """One table on the route."""

    stage: int
    room: Room
    boss: Piece | None
    target: int
    cleared: bool
    current: bool


class PrizeView(NamedTuple):
    """The prize behind a hard door."""

    name: str
    sentence: str
    picture: WarePicture
    grade: str


class DoorView(NamedTuple):
    """One of the two doors to the next table."""

    move: OpenDoor
    title: str
    text: str
    target: int
    hazard: Piece | None = None
    prize: PrizeView | None = None


def offers(run: Run) -> list[OfferView | None]:
    """List the offers in their places, with None for each that has been bought."""
    judge = GainJudge(run)
    return [offer and _offer(run, number, offer, judge) for number, offer in enumerate(run.offers, 1)]


def next_table(run: Run) -> NextTableView:
    """Return the table that `next` leads to. At a table, return that table."""
    then = upcoming(run)
    room_boss = then.boss or boss_at(run.setup, then.stage + 1)
    again = not run.at_table and then.stage == run.stage
    target, rounds = then.table.target, then.modifiers.rounds
    goal = f"Score {short(target << rounds - 1)} in {rounds} rounds" if rounds else f"Score {short(target)}"
    return NextTableView(then.stage, then.room, target, then.boss, again, room_boss, goal)


def route(run: Run) -> list[RouteStop]:
    """List the run's tables. In endless play, list as many from the present lap."""
    setup, length, stage = run.setup, len(run.edition.targets), upcoming(run).stage
    first = (stage - 1) // length * length + 1
    return [
        RouteStop(
            n, room_at(run.edition, n), boss_at(setup, n), target_at(setup, n), n <= run.cleared, n == stage
        )
        for n in range(first, first + length)
    ]


def doors(run: Run) -> list[DoorView]:
    """List the doors to the next table, the plain one first; none if there is no choice."""
    if not (door := hard_door(run)):
        return []
    plain = DoorView(
        OpenDoor(1), "The Plain Table", "The usual rules, and no prize.", upcoming(run).table.target
    )
    return [plain, _hard_door(run, door)]


def _hard_door(run: Run, door: HardDoor) -> DoorView:
    prize, target = (
        PrizeView(*door.prize.describe(run.build), door.prize.grade),
        upcoming(run, door).table.target,
    )
    text = f"{door.hazard.sentence} Reach the target, and {prize.name} is free in the next shop."
    return DoorView(OpenDoor(2), door.hazard.name, text, target, door.hazard, prize)


def _offer(run: Run, number: int, offer: Offer, judge: GainJudge) -> OfferView:
    ware, build = offer.ware, run.build
    builds = {
        move: ware.add_to(build, move) for move in ware.purchases(number) if not ware.check(build, move)
    }
    targets = tuple(_target(move, build, after) for move, after in builds.items() if isinstance(move, Paint))
    refusal = check(run, [*builds, *ware.purchases(number)][0])
    full = refusal and refusal.code == "slots-full"
    swaps = _swaps(run, ware, judge) if isinstance(ware, Charm) and full else ()
    # A face is judged on every bare side, since the best of them is only the one that happened to come up.
    bare = [builds[one.move] for one in targets if one.before.finish == "plain"]
    gain = judge.gain(*(bare or builds.values())) if builds and _shows_in_a_replay(ware) else None
    gain = max((swap.gain for swap in swaps if swap.gain is not None), default=gain)
    text = judge.text(gain) + (", as a swap" if swaps and gain is not None else "")
    if gain is not None and gain <= 0 and any(isinstance(e.kind, TableRule) for e in ware.shown_effects):
        text = "You would have played your dice differently"
    return OfferView(
        number,
        ware.kind,
        ware.grade,
        *ware.describe(build),
        offer.price,
        refusal,
        *badge(upcoming(_holding(run, ware)), ware.shown_effects),
        targets,
        gain,
        text,
        not offer.price,
        swaps,
    )


def _target(move: Paint, build: Build, painted: Build) -> PaintTarget:
    before, after = (each.dice[move.die - 1][move.side - 1] for each in (build, painted))
    lost = before.finish not in ("plain", after.finish)
    return PaintTarget(move, before, after, f"loses {before.finish}" if lost else "")


def _holding(run: Run, ware: Ware) -> Run:
    """Return the run with a charm added, since its badge may count what the charm itself gives."""
    return replace(run, build=ware.add_to(run.build, Buy(1))) if isinstance(ware, Charm) else run


def _swaps(run: Run, charm: Charm, judge: GainJudge) -> tuple[SwapView, ...]:
    held, swaps = run.build.charms, []
    for slot in range(1, len(held) + 1):
        if not check(run, Sell(slot)):
            after = replace(run.build, charms=(*held[: slot - 1], charm, *held[slot:]))
            gain = judge.gain(after) if _shows_in_a_replay(charm) else None
            swaps.append(SwapView(slot, gain, "" if gain is None else f"{gain:+,}%"))
    return tuple(swaps)


def _shows_in_a_replay(ware: Ware) -> bool:
    """Whether throws already made can show a ware's worth. They cannot for more throws, nudges or dollars."""
    if ware.kind in ("trick", "upgrade"):
        return False
    kind = ware.shown_effects[0].kind if ware.shown_effects else None
    return not isinstance(kind, EffectKind) or kind.gauge in ("pot", "heat", "times")
