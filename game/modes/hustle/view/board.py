"""What the table shows: the numbers, the charms, and the choices after a throw."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine import effects as do
from game.modes.hustle.engine.apply import throw_of
from game.modes.hustle.engine.effects import Effect, EffectKind, Gauge, Stat, TableRule
from game.modes.hustle.engine.legality import CHOICES, dice_after
from game.modes.hustle.engine.modifiers import acting_charm
from game.modes.hustle.engine.moves import Choice, Keep, UseTrick
from game.modes.hustle.engine.pieces import DIE_NAMES
from game.modes.hustle.engine.run import PlayedThrow, Run, upcoming
from game.modes.hustle.engine.throw import ScoreReason, land, meaning
from game.modes.hustle.engine.tricks import check_trick, trick_moves, use_trick
from game.modes.hustle.engine.wager import climb, purse_of
from game.modes.hustle.engine.wares import Charm
from game.modes.hustle.figures import short
from game.modes.hustle.view.events import label_of, throw_events
from game.rules.dice import FACES, TOTALS

Meaning = Literal["adds", "sets-point", "makes-point", "natural", "seven-out"]
"""What a total does. A natural is a 7 or an 11 with no point on, which pays the pot."""


class NumberView(NamedTuple):
    """One total in the row of numbers on the felt."""

    total: int
    worth: int
    """What it adds to the pot, with its chips and before any charm."""
    chips: int
    ways: int
    """Of 36, with the dice as they are painted and before any nudge."""
    meaning: Meaning
    label: str
    share: int = 0
    """The percentage of the pot that its chips score when it misses the point."""


class CharmView(NamedTuple):
    """A charm that is held."""

    slot: int
    charm: Charm
    sentence: str
    """The charm's sentence, and for a mirror also that of the charm it copies."""
    badge: str
    """Its present value, if that can change."""
    gauge: Gauge
    sells_for: int
    level: int = 1
    disabled: bool = False
    """Whether the boss has turned it off."""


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
    """None if it cannot be used now."""


def numbers(run: Run) -> list[NumberView]:
    """List the totals from 2 to 12. In the shop, they are as they will be at the next table."""
    run = upcoming(run)
    modifiers, table = run.modifiers, run.table
    ways = Counter(sum(land(modifiers, table, left, right)[:2]) for left in FACES for right in FACES)
    row = []
    for total in TOTALS:
        left = max(1, (total - 1) // 2) if total < 12 else 6  # Not a double, nor 1 and 6, where possible.
        means = _meaning(meaning(modifiers, table, left, total - left))
        worth, label = modifiers.adds[total], f"+{short(modifiers.adds[total])}"
        if means == "seven-out":
            worth = worth if modifiers.seven_out_adds else 0
            label = (
                "pot paid" if modifiers.seven_out_pays else "pot kept" if modifiers.keeps_pot else "pot lost"
            )
        chips = run.build.chips.get(total, 0)
        row.append(NumberView(total, worth, chips, ways[total], means, label, modifiers.shares[total]))
    return row


def odds_title(run: Run) -> str:
    """Say which throw the chances in `numbers` are for. A wild face makes them differ."""
    point = upcoming(run).table.point
    return f"Chances with the point on {point}" if point else "Chances with no point on"


def caption(run: Run) -> str:
    """Say how the pot can be collected now."""
    run = upcoming(run)
    table, row = run.table, numbers(run)
    if run.held_die:
        return f"Throw the {DIE_NAMES[3 - run.held_die]} die again"
    if table.throws == 1:
        risky = table.point and not run.modifiers.seven_out_pays
        return "Last throw: it collects the pot" + (", unless it sevens out" if risky else "")
    if not table.point:
        crapless = TableRule.CRAPLESS in run.modifiers.rules
        return (
            "7 collects; any other total sets a point"
            if crapless
            else "4 to 10 sets a point; 7 or 11 collects"
        )
    *others, last = (str(number.total) for number in row if number.meaning == "makes-point")
    return f"Make {', '.join(others)} or {last} to collect" if others else f"Make the {last} to collect"


def held_charms(run: Run) -> list[CharmView]:
    """List the charms held, from the left. In the shop, they are as they will be at the next table."""
    run, held = upcoming(run), []
    charms, first_off = run.build.charms, run.modifiers.first_charm_off
    for slot, charm in enumerate(charms, 1):
        acting, sentence = acting_charm(run.edition, charms, slot, first_off), charm.sentence
        disabled = first_off and slot == 1
        if acting is not charm and not disabled:
            sentence += f" {acting.name}: {acting.sentence}" if acting else " There is none."
        now = badge(run, acting.effects if acting else ())
        held.append(CharmView(slot, charm, sentence, *now, charm.sale_price, charm.level, disabled))
    return held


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
    return TrickUse(move, title, f"{kept.total}: {kept.headline}", kept.total, saves)


def badge(run: Run, effects: tuple[Effect, ...]) -> tuple[str, Gauge]:
    """Return what a growing charm would bring on the next throw, and the figure that a charm changes."""
    if not effects or not isinstance(kind := effects[0].kind, EffectKind):
        return "", "rule"
    if effects[0].when == on.THIRD:
        return ("next", "in 3", "in 2")[(run.table.thrown + 1) % 3], kind.gauge
    if effects[0].per in (None, Stat.WORTH):
        return "", kind.gauge
    stats = run.stats
    stats[Stat.POT_AGE] += 1
    stats[Stat.THROWS_LEFT] = max(0, stats[Stat.THROWS_LEFT] - 1)
    return label_of(kind, effects[0].size(stats)), kind.gauge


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


def _meaning(met: int) -> Meaning:
    meanings: dict[int, Meaning] = {
        on.SEVEN_OUT: "seven-out",
        on.MADE: "makes-point",
        on.NATURAL: "natural",
        on.SETS_POINT: "sets-point",
    }
    return next((means for condition, means in meanings.items() if met & condition), "adds")


def _choice(run: Run, move: Choice) -> ChoiceView:
    throw = throw_of(run, dice_after(run, move))
    after, (left, right, _) = throw.after, throw.dice
    means, total = _meaning(after.conditions), left + right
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
        detail=_ending(run, throw) or _detail(throw, means),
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
    return f"reaches ${purse_of(modifiers, after, after.rung)}" if modifiers.purses else "clears the table"


def _detail(throw: PlayedThrow, means: Meaning) -> str:
    """Say what else changes. A pot that stays is shown at its worth, to weigh against a payout."""
    before, after = throw.before, throw.after
    facts = {
        f"point is {after.point}": means == "sets-point",
        f"second point {after.second_point}": after.second_point and not before.second_point,
        "makes the point": means == "makes-point",
        "seven-out": means == "seven-out",
        "pot stays": after.conditions & on.PARTIAL,
        f"worth {short(after.pot * after.heat)}": means == "adds" and not throw.pay and after.heat > 1,
        f"Heat {short(after.heat)}": after.heat != before.heat,
        "+1 nudge": after.nudges == before.nudges + 1,
        f"+{after.nudges - before.nudges} nudges": after.nudges > before.nudges + 1,
        "free nudge": after.conditions & on.NUDGED and after.nudges == before.nudges,
        f"target {short(after.target)}": after.target != before.target,
    }
    return ", ".join(fact for fact, holds in facts.items() if holds)


def charm_previews(run: Run, choice: ChoiceView) -> dict[int, tuple[str, Gauge]]:
    """Return, by slot, what each charm would bring to a choice."""
    fired = (
        event for event in throw_events(run, choice.throw) if event.source and event.source.kind == "charm"
    )
    return {event.source.place: (event.label, event.gauge) for event in fired if event.source}


def keeping_is_a_mistake(choices: Sequence[ChoiceView]) -> bool:
    """Whether keeping the dice would lose a pot that a nudge saves, or pass up clearing the table."""
    if not choices:
        return False
    kept, *nudges = choices
    return not kept.clears and any((kept.lost and nudge.dodges) or nudge.clears for nudge in nudges)


def space_keeps(run: Run) -> bool:
    """Whether the throwing key may keep the dice: not if that is a mistake, or a trick could save the pot."""
    offered = choices(run)
    saving = any(use.saves for trick in pockets(run) if trick for use in trick.uses)
    return bool(offered) and not keeping_is_a_mistake(offered) and not (offered[0].lost and saving)
