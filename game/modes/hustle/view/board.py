"""What stands on the table: the numbers, the charms, and the choices after a throw."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from game.modes.hustle.engine import marks
from game.modes.hustle.engine.apply import sale_price, throw_of
from game.modes.hustle.engine.legality import NUDGES, lie_after
from game.modes.hustle.engine.modifiers import effects_of, size
from game.modes.hustle.engine.moves import Keep, Nudge
from game.modes.hustle.engine.parts import Charm, Effect, EffectKind, Stat
from game.modes.hustle.engine.run import PlayedThrow, Run, upcoming
from game.modes.hustle.engine.throw import land
from game.modes.hustle.figures import short
from game.modes.hustle.view.events import Gauge, account, gauge_of, label_of
from game.rules.dice import FACES, TOTALS

Meaning = Literal["adds", "sets-point", "makes-point", "natural", "seven-out"]
"""What a total does. A natural is a 7 or an 11 with no point on, which pays the pot."""


class NumberView(NamedTuple):
    """A total on the felt."""

    total: int
    worth: int
    """What it adds to the pot, with its chips and before any charm."""
    chips: int
    ways: int
    """Of 36, with the dice as they are painted and before any nudge."""
    meaning: Meaning
    label: str

    @property
    def chance(self) -> Fraction:
        """The chance that it lands."""
        return Fraction(self.ways, 36)


class CharmView(NamedTuple):
    """A charm that is held."""

    slot: int
    charm: Charm
    sentence: str
    """The charm's, and for a mirror what it copies."""
    badge: str
    """Its present value, if that can change."""
    gauge: Gauge
    sells_for: int


class ChoiceView(NamedTuple):
    """Keeping the dice or one nudge, with what it would bring."""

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
    fires: tuple[int, ...]
    """The slots of the charms that would fire."""
    title: str
    """For a button: "Keep the 8", "Take the 7", or for a nudge "3 + 3"."""
    headline: str
    """At most 18 characters: "pays 3,525", "pot +10", "loses 40"."""
    detail: str
    """What else it does, such as "sets the point, Heat 3"; or nothing."""
    throw: PlayedThrow


def numbers(run: Run) -> list[NumberView]:
    """The totals from 2 to 12. In the shop, as they will be at the next table."""
    run = upcoming(run)
    kit, point = run.kit, run.table.point
    ways = Counter(sum(land(kit, point, left, right)[:2]) for left in FACES for right in FACES)
    row = []
    for total in TOTALS:
        meaning: Meaning = "natural" if total in (7, 11) else "sets-point" if 4 <= total <= 10 else "adds"
        if point:
            meaning = "makes-point" if total == point else "seven-out" if kit.deadly[total] else "adds"
        worth, label = kit.adds[total], f"+{short(kit.adds[total])}"
        if meaning == "seven-out":
            worth, label = 0, "pot paid" if kit.seven_pays else "pot lost"
        row.append(NumberView(total, worth, run.build.chips.get(total, 0), ways[total], meaning, label))
    return row


def caption(run: Run) -> str:
    """How to collect the pot from here."""
    table = run.table
    if table.throws == 1:
        return "Last throw: it collects the pot" + (", unless it is a 7" if table.point else "")
    return f"Make the {table.point} to collect" if table.point else "4 to 10 sets a point; 7 or 11 collects"


def slots(run: Run) -> list[CharmView]:
    """The charms held, from the left. In the shop, as they will be at the next table."""
    run, held = upcoming(run), []
    charms = run.build.charms
    for slot, charm in enumerate(charms, 1):
        effects, sentence = effects_of(charms, slot), charm.sentence
        if effects is not charm.effects:
            copied = next((other for other in charms if other.effects is effects), None)
            sentence += f" {copied.name}: {copied.sentence}" if copied else " There is none."
        held.append(CharmView(slot, charm, sentence, *badge(run, effects), sale_price(charm)))
    return held


def badge(run: Run, effects: tuple[Effect, ...]) -> tuple[str, Gauge]:
    """What a charm that grows would bring on the next throw, and the figure that a charm works on."""
    if not effects:
        return "", "rule"
    effect, stats = effects[0], run.stats
    if effect.per is None or effect.per is Stat.WORTH:
        return "", gauge_of(effect.does)
    stats[Stat.AGE] += 1
    stats[Stat.THROWS_LEFT] = max(0, stats[Stat.THROWS_LEFT] - 1)
    label = label_of(effect.does, size(effect, stats))
    return label.removesuffix(" Heat") if effect.does is EffectKind.START_HEAT else label, gauge_of(
        effect.does
    )


def choices(run: Run) -> list[ChoiceView]:
    """In phase `choose`, keeping the dice and then each legal nudge."""
    if run.phase != "choose":
        return []
    moves: list[Keep | Nudge] = [Keep(), *NUDGES]
    return [_choice(run, move, throw_of(run, lie)) for move in moves if (lie := lie_after(run, move))]


def meaning_of(throw: PlayedThrow) -> Meaning:
    """What a throw's total did."""
    meanings: dict[int, Meaning] = {
        marks.SEVEN_OUT: "seven-out",
        marks.MADE: "makes-point",
        marks.NATURAL: "natural",
        marks.SETS: "sets-point",
    }
    return next((meaning for mark, meaning in meanings.items() if throw.after.marks & mark), "adds")


def _choice(run: Run, move: Keep | Nudge, throw: PlayedThrow) -> ChoiceView:
    before, after, (left, right, _) = throw.before, throw.after, throw.lie
    meaning, total = meaning_of(throw), left + right
    lost = before.pot if meaning == "seven-out" and not after.marks & marks.PAYS else 0
    clears = after.score >= after.target
    sources = (event.source for event in account(run, throw))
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
        dodges=bool(after.marks & marks.DODGED),
        fires=tuple(dict.fromkeys(source.place for source in sources if source and source.kind == "charm")),
        title=kept if isinstance(move, Keep) else f"{left} + {right}",
        headline=_headline(throw, lost),
        detail=_detail(throw, meaning),
        throw=throw,
    )


def _headline(throw: PlayedThrow, lost: int) -> str:
    before, after = throw.before, throw.after
    if after.marks & marks.PAYS:
        return f"pays {short(throw.pay)}"
    if after.marks & marks.SEVEN_OUT:
        return f"loses {short(lost)}"
    return f"pot {label_of(EffectKind.POT, after.pot - before.pot)}"


def _detail(throw: PlayedThrow, meaning: Meaning) -> str:
    before, after = throw.before, throw.after
    if after.score >= after.target:
        return "clears the table"
    if not after.throws:
        return "loses the table"
    free = after.marks & marks.NUDGED and after.nudges >= before.nudges
    facts = {
        f"point is {after.point}": meaning == "sets-point",
        "makes the point": meaning == "makes-point",
        "seven-out": meaning == "seven-out",
        f"Heat {short(after.heat)}": after.heat != before.heat,
        "nudge back": after.nudges > before.nudges or free,
        f"target {short(after.target)}": after.target != before.target,
    }
    return ", ".join(fact for fact, holds in facts.items() if holds)


def promises(run: Run, choice: ChoiceView) -> dict[int, tuple[str, Gauge]]:
    """By slot, what each charm would bring to a choice."""
    fired = (event for event in account(run, choice.throw) if event.source and event.source.kind == "charm")
    return {event.source.place: (event.label, event.gauge) for event in fired if event.source}


def keeping_is_a_slip(choices: Sequence[ChoiceView]) -> bool:
    """Whether keeping the dice would lose a pot that a nudge saves, or pass up clearing the table."""
    if not choices:
        return False
    kept, *nudges = choices
    return not kept.clears and any((kept.lost and nudge.dodges) or nudge.clears for nudge in nudges)
