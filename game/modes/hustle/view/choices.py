"""What the player can do once the dice have landed: keep them, nudge one, or use a trick."""

from collections.abc import Sequence
from typing import NamedTuple

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine import effects as do
from game.modes.hustle.engine.apply import throw_of
from game.modes.hustle.engine.effects import Gauge, TableRule
from game.modes.hustle.engine.legality import CHOICES, dice_after
from game.modes.hustle.engine.moves import Choice, Keep, UseTrick
from game.modes.hustle.engine.pieces import DIE_NAMES
from game.modes.hustle.engine.run import PlayedThrow, Run
from game.modes.hustle.engine.table_state import TableState
from game.modes.hustle.engine.throw import ScoreReason, meaning, score
from game.modes.hustle.engine.tricks import check_trick, trick_moves, use_trick
from game.modes.hustle.engine.wager import climb, purse_of
from game.modes.hustle.figures import short
from game.modes.hustle.view.board import Meaning, meaning_of
from game.modes.hustle.view.events import label_of, throw_events
from game.rules.dice import FACES


class ChoiceView(NamedTuple):
    """One choice after a throw, with what it would bring."""

    move: Choice
    pips: tuple[int, int]
    total: int
    meaning: Meaning
    pot: int
    heat: int
    pay: int
    score: int
    lost: int
    """The pot that a seven-out would take."""
    clears: bool
    loses: bool
    """Whether it would use the last throw and fall short."""
    dodges: bool
    title: str
    """For a button: "Keep the 8", "Take the 7", or for a nudge "3 + 3"."""
    headline: str
    """At most 18 characters: "pays 3,525", "pot +10", "loses 40"."""
    detail: str
    """What else it does, such as "sets the point, Heat 3"; or nothing."""
    throw: PlayedThrow


class TrickUse(NamedTuple):
    """One way to use a trick now, with what keeping the dice would then bring."""

    move: UseTrick
    title: str
    detail: str
    total: int
    """The total that it leaves, or 0 if a die is thrown again."""
    saves: bool
    """Whether it takes a seven-out off the table."""


class PocketView(NamedTuple):
    """A trick that is held."""

    pocket: int
    name: str
    sentence: str
    sprite: str
    uses: tuple[TrickUse, ...]
    """Empty if it cannot be used now."""


def choices(run: Run) -> list[ChoiceView]:
    """List the choices after a throw: keeping the dice, and then each legal nudge."""
    if run.phase != "choose":
        return []
    return [_choice(run, move) for move in CHOICES if dice_after(run, move)]


def distinct_choices(run: Run) -> list[list[ChoiceView]]:
    """Group the choices that have the same result: keeping first, and then the totals from the lowest."""
    groups: dict[tuple[int, ...], list[ChoiceView]] = {}
    for choice in sorted(
        choices(run), key=lambda one: (not isinstance(one.move, Keep), one.total, one.pips[0] != one.pips[1])
    ):
        result = choice.throw.after.copy()
        result.conditions &= on.KEPT
        result.hard_points = 0  # A double comes first in its group, so the count is never worse.
        groups.setdefault(result.values(), []).append(choice)
    return list(groups.values())


def pockets(run: Run) -> list[PocketView | None]:
    """List the pockets, with None for each that is empty."""
    usable = [move for move in trick_moves(run) if run.phase == "choose" and not check_trick(run, move)]
    held = [
        PocketView(
            pocket,
            trick.name,
            trick.sentence,
            trick.describe(run.build)[2].sprite,
            tuple(_trick_use(run, move) for move in usable if move.pocket == pocket),
        )
        for pocket, trick in enumerate(run.build.tricks, 1)
    ]
    return [*held, *[None] * (run.build.pockets - len(held))]


def _trick_use(run: Run, move: UseTrick) -> TrickUse:
    assert run.dice
    after, name = use_trick(run, move), run.build.tricks[move.pocket - 1].name
    doomed = bool(meaning(run.modifiers, run.table, *run.dice[:2]) & on.SEVEN_OUT)
    die = f"{DIE_NAMES[move.die].capitalize()} die" if move.die else ""
    if after.phase == "throw":
        detail = f"the {run.dice[2 - move.die]} stays" if die else "throw both dice again"
        return TrickUse(move, f"{die} again" if die else name, detail, 0, doomed)
    kept = _choice(after, Keep())
    title = f"{die} to {kept.pips[move.die - 1]}" if die else name
    saves = doomed and kept.meaning != "seven-out"
    heat = f", Heat {short(kept.heat)}" if after.table.heat != run.table.heat else ""
    return TrickUse(move, title, f"{kept.total}: {kept.headline}{heat}", kept.total, saves)


def _choice(run: Run, move: Choice) -> ChoiceView:
    throw = throw_of(run, dice_after(run, move))
    after, (left, right, _) = throw.after, throw.dice
    means, total = meaning_of(after.conditions), left + right
    lost = next((line.amount for line in throw.lines if line.what is ScoreReason.SEVEN_OUT), 0)
    clears = after.score >= after.target
    kept = f"{'Take' if means == 'seven-out' else 'Keep'} the {total}"
    return ChoiceView(
        move=move,
        pips=(left, right),
        total=total,
        meaning=means,
        pot=after.pot,
        heat=after.heat,
        pay=throw.pay,
        score=after.score,
        lost=lost,
        clears=clears,
        loses=not (clears or after.throws),
        dodges=bool(after.conditions & on.DODGED),
        title=kept if isinstance(move, Keep) else f"{left} + {right}",
        headline=_headline(throw, lost),
        detail=_ending(run, throw) or _detail(run, throw, means),
        throw=throw,
    )


def _headline(throw: PlayedThrow, lost: int) -> str:
    before, after = throw.before, throw.after
    if after.conditions & on.PAYS:
        return f"pays {short(throw.pay)}"
    if not after.conditions & on.SAFE:
        return f"loses {short(lost)}"
    return f"pot {label_of(do.add_pot, after.pot - before.pot)}"


def _ending(run: Run, throw: PlayedThrow) -> str:
    """Say how a throw would end the table or the rung, if it would."""
    modifiers, after = run.modifiers, throw.after.copy()
    if after.score < after.target:
        return (
            ""
            if after.throws
            else "loses the ride"
            if after.rung and not modifiers.rounds
            else "loses the table"
        )
    if modifiers.rounds:
        return f"wins round {after.rung + 1}"
    climb(modifiers, after)
    if not modifiers.purses:
        return "clears the table"
    verb = "reaches" if throw.before.rung else "clears for"
    stays = ", pot stays" if after.conditions & on.PARTIAL else ""
    return f"{verb} ${purse_of(modifiers, after, after.rung)}{stays}"


def _next_payout(run: Run, table: TableState) -> str:
    """Say the least that the point would pay on the next throw, with every charm."""
    modifiers = run.modifiers
    total = 7 if TableRule.DONT_PASS in modifiers.rules else table.point
    ways = [(left, total - left, on.KEPT) for left in FACES if total - left in FACES]
    least = min((score(modifiers, table, dice).score for dice in ways), default=table.score) - table.score
    return f"next {total} pays {short(least)}" if least else ""


def _detail(run: Run, throw: PlayedThrow, means: Meaning) -> str:
    """Say what else changes. A pot that grows is shown by what it may pay, to weigh against a payout now."""
    before, after = throw.before, throw.after
    grows = means == "adds" and not throw.pay and after.heat > 1
    next_payout = _next_payout(run, after) if grows else ""
    facts = {
        f"point is {after.point}": means == "sets-point",
        f"second point {after.second_point}": after.second_point and not before.second_point,
        "makes the point": means == "makes-point",
        "seven-out": means == "seven-out",
        "pot stays": after.conditions & on.PARTIAL,
        next_payout: next_payout,
        f"Heat {short(after.heat)}": after.heat != before.heat,
        "+1 nudge": after.nudges == before.nudges + 1,
        f"+{after.nudges - before.nudges} nudges": after.nudges > before.nudges + 1,
        "nudge refunded": after.conditions & on.NUDGED and after.nudges == before.nudges,
        f"target {short(after.target)}": after.target != before.target,
        f"spare {after.spare}": after.spare,
    }
    return ", ".join(fact for fact, holds in facts.items() if holds)


def charm_previews(run: Run, choice: ChoiceView) -> dict[int, tuple[str, Gauge]]:
    """Return, by slot, what each charm would bring to a choice."""
    fired = (
        event for event in throw_events(run, choice.throw) if event.source and event.source.kind == "charm"
    )
    return {event.source.place: (event.label, event.gauge) for event in fired if event.source}


def _keeping_is_a_mistake(choices: Sequence[ChoiceView]) -> bool:
    """Whether keeping the dice would lose a pot that a nudge saves, or pass up clearing the table."""
    if not choices:
        return False
    kept, *nudges = choices
    return not kept.clears and any((kept.lost and nudge.dodges) or nudge.clears for nudge in nudges)


def space_keeps(run: Run) -> bool:
    """Whether the throwing key may keep the dice: not if that is a mistake, or a trick could save the pot."""
    offered = choices(run)
    saving = any(use.saves for trick in pockets(run) if trick for use in trick.uses)
    return bool(offered) and not _keeping_is_a_mistake(offered) and not (offered[0].lost and saving)
