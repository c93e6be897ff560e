"""What the terminal answers when it is asked about a run."""

from game.modes.hustle.engine.legality import reroll_price
from game.modes.hustle.engine.moves import Nudge
from game.modes.hustle.engine.run import Run
from game.modes.hustle.figures import counted, short
from game.modes.hustle.progress import Earned, charm_exhibits, opened, shooter_exhibits
from game.modes.hustle.view.board import ChoiceView, choices, numbers, slots
from game.modes.hustle.view.events import itemized, opening_words
from game.modes.hustle.view.names import DIE_NAMES, side_name
from game.modes.hustle.view.shop import OfferView, ahead, wares
from game.modes.text_interface import Lines

RULES = (
    "Reach each table's target before your throws run out.",
    "Every total adds its worth to the pot. A total of 4, 5, 6, 8, 9 or 10 also becomes your point.",
    "Throw the point again to gain 1 Heat and score the pot times your Heat.",
    "A 7 before that is a seven-out: the pot is lost, Heat cools, and you win back a spent nudge.",
    "With no point on, a 7 or an 11 scores the pot at once. So does your last throw.",
    "After a throw you may spend a nudge to turn one die up or down by one pip.",
)
HELP = (
    "Enter throws the dice, and then keeps them.",
    'A number takes that nudge. So does "left up", "right down" or "nudge 1 up".',
    'In the shop: "buy 1" or just "1", "sell 2", "reroll", "undo", and "next" to go on.',
    '"swap 1 4" buys offer 1 in place of your charm 4. "move 3 1" puts charm 3 first.',
    '"paint 6 2 5" puts the die face at offer 6 on side 5 of die 2, the right one.',
    'To ask: "look", "table", "odds", "charms", "dice", "why" (how a pay was made), "rules".',
    '"feats" and "collection" show what there is to unlock.',
    '"cash-out" ends the run. "quit" leaves it saved.',
)

_MEANINGS = {
    "adds": "",
    "sets-point": "",
    "makes-point": "makes the point, ",
    "natural": "scores the pot, ",
    "seven-out": "seven-out, ",
}


def options(run: Run) -> Lines:
    """Each choice, with what it would bring."""
    nudges = (f"{n}. {_turn(one)}: {_brings(one)}." for n, one in enumerate(distinct_nudges(run), 1))
    return [*(f"Keep: {_brings(kept)}." for kept in choices(run)[:1]), *nudges]


def distinct_nudges(run: Run) -> list[ChoiceView]:
    """The nudges to list, richest first. Of two that come to the same, one is enough."""
    distinct: dict[tuple[int, str], ChoiceView] = {}
    for choice in choices(run)[1:]:
        distinct.setdefault((choice.total, _brings(choice)), choice)
    return sorted(distinct.values(), key=lambda choice: (choice.pay, choice.pot * choice.heat), reverse=True)


def _turn(choice: ChoiceView) -> str:
    assert isinstance(choice.move, Nudge)
    die, way = DIE_NAMES[choice.move.die].capitalize(), "up" if choice.move.up else "down"
    return f"{die} {way}, {choice.title} = {choice.total}"


def _brings(choice: ChoiceView) -> str:
    return ", ".join(filter(None, (choice.headline, choice.detail)))


def shop(run: Run) -> Lines:
    """The table ahead, what is held, and the offers."""
    next_table, held = ahead(run), run.build.charms
    lines = [f"The shop. Next is table {next_table.stage}: score {short(next_table.target)}."]
    if boss := next_table.room_boss:
        lines.append(f"{'Its' if next_table.boss else 'After it, the'} boss is {boss.name}. {boss.sentence}")
    if held:
        names = ", ".join(f"{slot} {charm.name}" for slot, charm in enumerate(held, 1))
        lines.append(f"You hold {len(held)} of {run.edition.slots} charms: {names}.")
    return [*lines, *(_ware(ware) for ware in wares(run) if ware), f'"reroll" costs ${reroll_price(run)}.']


def _ware(ware: OfferView) -> str:
    now = f" Now {ware.badge}." if ware.badge else ""
    return f"{ware.number}. {ware.name}, ${ware.price}. {ware.sentence}{now}"


def table(run: Run) -> Lines:
    """Where the run stands."""
    left = f"{counted(run.table.throws, 'throw')}, {counted(run.table.nudges, 'nudge')}"
    return [
        opening_words(run),
        f"Score {short(run.table.score)}, with {left} and {counted(run.lives, 'life')} left.",
        f"You have ${run.cash}. The run has scored {short(run.total)}.",
    ]


def odds(run: Run) -> Lines:
    """Each total's worth and chance."""
    return [
        f"{one.total}: {_MEANINGS[one.meaning]}{one.label}, {one.ways} in 36"
        + (f", {counted(one.chips, 'chip')}." if one.chips else ".")
        for one in numbers(run)
    ]


def charms(run: Run) -> Lines:
    """The charms held, with their present values."""
    return [
        f"{one.slot}. {one.charm.name}. {one.sentence}{f' Now {one.badge}.' if one.badge else ''}"
        f" Sells for ${one.sells_for}."
        for one in slots(run)
    ] or ["You have no charms yet."]


def dice(run: Run) -> Lines:
    """What is painted on each side, and what the finishes do."""
    painted = {face.finish for die in run.build.dice for face in die} - {"plain"}
    return [
        *(
            f"Die {number}, the {DIE_NAMES[number]}, sides 1 to 6: {', '.join(map(side_name, die))}."
            for number, die in enumerate(run.build.dice, 1)
        ),
        *(f"{piece.name}: {piece.sentence}" for id, piece in run.edition.finishes.items() if id in painted),
    ]


def why(run: Run) -> Lines:
    """How the table's last pay was made."""
    return [event.text for event in itemized(run.pays[-1])] if run.pays else ["This table has not paid yet."]


def feats(run: Run, earned: Earned) -> Lines:
    """The five undone feats that this run is nearest to."""
    stats, done = run.stats, opened(earned)
    undone = [
        feat for feat in run.edition.feats if feat.opens not in done and stats.get(feat.stat, 0) < feat.goal
    ]
    undone.sort(key=lambda feat: -stats.get(feat.stat, 0) / feat.goal)
    lines = [f"{feat.name}: {feat.sentence} So far {short(stats.get(feat.stat, 0))}." for feat in undone[:5]]
    return lines or ["You have done every feat."]


def collection(earned: Earned) -> Lines:
    """Every shooter and charm: what it does, or how to open it."""
    return [
        f"{one.piece.name}: locked. {one.feat.sentence} Best so far {one.reached:,}."
        if one.feat and not one.open
        else f"{one.piece.name}: {one.piece.sentence}"
        for one in (*shooter_exhibits(earned), *charm_exhibits(earned))
    ]
