"""What the table shows: the numbers, the charms, and the choices after a throw."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine import effects as do
from game.modes.hustle.engine.apply import throw_of
from game.modes.hustle.engine.effects import Effect, EffectKind, Gauge, Stat
from game.modes.hustle.engine.legality import NUDGES, dice_after
from game.modes.hustle.engine.modifiers import effects_of
from game.modes.hustle.engine.moves import Keep, Nudge
from game.modes.hustle.engine.run import PlayedThrow, Run, upcoming
from game.modes.hustle.engine.throw import land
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


class ChoiceView(NamedTuple):
    """One choice after a throw, with what it would bring."""

    move: Keep | Nudge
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


def numbers(run: Run) -> list[NumberView]:
    """List the totals from 2 to 12. In the shop, they are as they will be at the next table."""
    run = upcoming(run)
    modifiers, point = run.modifiers, run.table.point
    ways = Counter(sum(land(modifiers, run.table, left, right)[:2]) for left in FACES for right in FACES)
    row = []
    for total in TOTALS:
        meaning: Meaning = "natural" if total in (7, 11) else "sets-point" if 4 <= total <= 10 else "adds"
        if point:
            meaning = "makes-point" if total == point else "seven-out" if modifiers.losing[total] else "adds"
        worth, label = modifiers.adds[total], f"+{short(modifiers.adds[total])}"
        if meaning == "seven-out":
            worth, label = 0, "pot paid" if modifiers.seven_out_pays else "pot lost"
        row.append(NumberView(total, worth, run.build.chips.get(total, 0), ways[total], meaning, label))
    return row


def caption(run: Run) -> str:
    """Say how the pot can be collected now."""
    table = run.table
    if table.throws == 1:
        return "Last throw: it collects the pot" + (", unless it is a 7" if table.point else "")
    return f"Make the {table.point} to collect" if table.point else "4 to 10 sets a point; 7 or 11 collects"


def held_charms(run: Run) -> list[CharmView]:
    """List the charms held, from the left. In the shop, they are as they will be at the next table."""
    run, held = upcoming(run), []
    charms = run.build.charms
    for slot, charm in enumerate(charms, 1):
        effects, sentence = effects_of(charms, slot), charm.sentence
        if effects is not charm.effects:
            copied = next((other for other in charms if other.effects is effects), None)
            sentence += f" {copied.name}: {copied.sentence}" if copied else " There is none."
        held.append(CharmView(slot, charm, sentence, *badge(run, effects), charm.sale_price))
    return held


def badge(run: Run, effects: tuple[Effect, ...]) -> tuple[str, Gauge]:
    """Return what a growing charm would bring on the next throw, and the figure that a charm changes."""
    if not effects or not isinstance(kind := effects[0].kind, EffectKind):
        return "", "rule"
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
    moves: list[Keep | Nudge] = [Keep(), *NUDGES]
    return [_choice(move, throw_of(run, dice)) for move in moves if (dice := dice_after(run, move))]


def meaning_of(throw: PlayedThrow) -> Meaning:
    """Say what a throw's total did."""
    meanings: dict[int, Meaning] = {
        on.SEVEN_OUT: "seven-out",
        on.MADE: "makes-point",
        on.NATURAL: "natural",
        on.SETS_POINT: "sets-point",
    }
    return next(
        (meaning for condition, meaning in meanings.items() if throw.after.conditions & condition), "adds"
    )


def _choice(move: Keep | Nudge, throw: PlayedThrow) -> ChoiceView:
    before, after, (left, right, _) = throw.before, throw.after, throw.dice
    meaning, total = meaning_of(throw), left + right
    lost = before.pot if meaning == "seven-out" and not after.conditions & on.PAYS else 0
    clears = after.score >= after.target
    kept = f"{'Take' if meaning == 'seven-out' else 'Keep'} the {total}"
    return ChoiceView(
        move=move,
        pips=(left, right),
        total=total,
        meaning=meaning,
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
        detail=_detail(throw, meaning),
        throw=throw,
    )


def _headline(throw: PlayedThrow, lost: int) -> str:
    before, after = throw.before, throw.after
    if after.conditions & on.PAYS:
        return f"pays {short(throw.pay)}"
    if after.conditions & on.SEVEN_OUT:
        return f"loses {short(lost)}"
    return f"pot {label_of(do.add_pot, after.pot - before.pot)}"


def _detail(throw: PlayedThrow, meaning: Meaning) -> str:
    before, after = throw.before, throw.after
    if after.score >= after.target:
        return "clears the table"
    if not after.throws:
        return "loses the table"
    free = after.conditions & on.NUDGED and after.nudges >= before.nudges
    facts = {
        f"point is {after.point}": meaning == "sets-point",
        "makes the point": meaning == "makes-point",
        "seven-out": meaning == "seven-out",
        f"Heat {short(after.heat)}": after.heat != before.heat,
        "nudge back": after.nudges > before.nudges or free,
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
