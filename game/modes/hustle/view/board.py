"""What the table shows: the numbers, the caption and the charms."""

from collections import Counter
from typing import Literal, NamedTuple

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine.effects import LIVE_STATS, Effect, EffectKind, Gauge, Stat, TableRule
from game.modes.hustle.engine.modifiers import acting_charm
from game.modes.hustle.engine.pieces import DIE_NAMES
from game.modes.hustle.engine.run import Run, upcoming
from game.modes.hustle.engine.throw import land, meaning
from game.modes.hustle.engine.wares import Charm
from game.modes.hustle.figures import counted, short
from game.modes.hustle.view.events import label_of
from game.rules.dice import FACES, TOTALS

Meaning = Literal["adds", "sets-point", "makes-point", "natural", "seven-out"]
"""What a total does. A natural is a 7 or an 11 with no point on, which pays the pot."""
_ENDING = 4
"""With this many throws left, the caption says that the last one collects."""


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


def numbers(run: Run) -> list[NumberView]:
    """List the totals from 2 to 12. In the shop, they are as they will be at the next table."""
    run = upcoming(run)
    modifiers, table = run.modifiers, run.table
    ways = Counter(sum(land(modifiers, table, left, right)[:2]) for left in FACES for right in FACES)
    row = []
    for total in TOTALS:
        left = max(1, (total - 1) // 2) if total < 12 else 6  # Not a double, nor 1 and 6, where possible.
        means = meaning_of(meaning(modifiers, table, left, total - left))
        worth, label = modifiers.pot_value_by_total[total], f"+{short(modifiers.pot_value_by_total[total])}"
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
    if others:
        return f"Make {', '.join(others)} or {last} to collect"
    return f"Make the {last} to collect" + (", or reach the last throw" if table.throws <= _ENDING else "")


def pot_title(run: Run) -> str:
    """Name the pot, with the number of throws in it if a charm or the boss counts them."""
    triggers = (*run.modifiers.on_throw, *run.modifiers.on_payout)
    counts = any(
        each.when & (on.SHORT_POT | on.LONG_POT) or each.count is LIVE_STATS[Stat.POT_AGE]
        for each in triggers
    )
    return f"Pot · {counted(run.table.pot_age, 'throw')}" if counts and run.table.pot_age else "Pot"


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


def meaning_of(met: int) -> Meaning:
    """Say what a throw with these conditions does."""
    meanings: dict[int, Meaning] = {
        on.SEVEN_OUT: "seven-out",
        on.MADE: "makes-point",
        on.NATURAL: "natural",
        on.SETS_POINT: "sets-point",
    }
    return next((means for condition, means in meanings.items() if met & condition), "adds")
