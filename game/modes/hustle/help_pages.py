"""The pages that the terminal prints about a run."""

from game.modes.hustle.engine.moves import Nudge
from game.modes.hustle.engine.pieces import DIE_NAMES, Face
from game.modes.hustle.engine.run import Run
from game.modes.hustle.figures import counted, short
from game.modes.hustle.progress import Earned, charm_collection, opened, shooter_collection
from game.modes.hustle.view.board import ChoiceView, choices, held_charms, numbers
from game.modes.hustle.view.events import opening_text, score_events
from game.modes.hustle.view.shop import OfferView, next_table, offers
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
    """List each choice, with what it would bring."""
    nudges = (f"{n}. {_turn(one)}: {_brings(one)}." for n, one in enumerate(distinct_nudges(run), 1))
    return [*(f"Keep: {_brings(kept)}." for kept in choices(run)[:1]), *nudges]


def distinct_nudges(run: Run) -> list[ChoiceView]:
    """List the nudges, richest first, leaving out any that has the same result as another."""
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
    """List the next table, the charms held and the offers."""
    coming, held = next_table(run), run.build.charms
    lines = [f"The shop. Next is table {coming.stage}: score {short(coming.target)}."]
    if boss := coming.room_boss:
        lines.append(f"{'Its' if coming.boss else 'After it, the'} boss is {boss.name}. {boss.sentence}")
    if held:
        names = ", ".join(f"{slot} {charm.name}" for slot, charm in enumerate(held, 1))
        lines.append(f"You hold {len(held)} of {run.build.slots} charms: {names}.")
    return [*lines, *(_ware(ware) for ware in offers(run) if ware), f'"reroll" costs ${run.reroll_price}.']


def _ware(ware: OfferView) -> str:
    now = f" Now {ware.badge}." if ware.badge else ""
    return f"{ware.number}. {ware.name}, ${ware.price}. {ware.sentence}{now}"


def table(run: Run) -> Lines:
    """Say where the run stands."""
    left = f"{counted(run.table.throws, 'throw')}, {counted(run.table.nudges, 'nudge')}"
    return [
        opening_text(run),
        f"Score {short(run.table.score)}, with {left} and {counted(run.lives, 'life')} left.",
        f"You have ${run.cash}. The run has scored {short(run.total)}.",
    ]


def odds(run: Run) -> Lines:
    """List each total's worth and chance."""
    return [
        f"{one.total}: {_MEANINGS[one.meaning]}{one.label}, {one.ways} in 36"
        + (f", {counted(one.chips, 'chip')}." if one.chips else ".")
        for one in numbers(run)
    ]


def charms(run: Run) -> Lines:
    """List the charms held, with their present values."""
    return [
        f"{one.slot}. {one.charm.name}. {one.sentence}{f' Now {one.badge}.' if one.badge else ''}"
        f" Sells for ${one.sells_for}."
        for one in held_charms(run)
    ] or ["You have no charms yet."]


def dice(run: Run) -> Lines:
    """List what is painted on each side, and what the finishes do."""
    painted = {face.finish for die in run.build.dice for face in die} - {"plain"}
    return [
        *(
            f"Die {number}, the {DIE_NAMES[number]}, sides 1 to 6: {', '.join(map(_side, die))}."
            for number, die in enumerate(run.build.dice, 1)
        ),
        *(f"{piece.name}: {piece.sentence}" for id, piece in run.edition.finishes.items() if id in painted),
    ]


def _side(face: Face) -> str:
    return "wild" if face.finish == "wild" else face.name


def why(run: Run) -> Lines:
    """List how the table's last payout was made."""
    return (
        [event.text for event in score_events(run.payouts[-1])]
        if run.payouts
        else ["This table has not paid yet."]
    )


def feats(run: Run, earned: Earned) -> Lines:
    """List the five undone feats that this run is nearest to."""
    stats, done = run.stats, opened(earned)
    undone = [
        feat for feat in run.edition.feats if feat.opens not in done and stats.get(feat.stat, 0) < feat.goal
    ]
    undone.sort(key=lambda feat: -stats.get(feat.stat, 0) / feat.goal)
    lines = [f"{feat.name}: {feat.sentence} So far {short(stats.get(feat.stat, 0))}." for feat in undone[:5]]
    return lines or ["You have done every feat."]


def collection(earned: Earned) -> Lines:
    """List every shooter and charm, with what it does or how to unlock it."""
    return [
        f"{one.piece.name}: locked. {one.feat.sentence} Best so far {one.reached:,}."
        if one.feat and not one.open
        else f"{one.piece.name}: {one.piece.sentence}"
        for one in (*shooter_collection(earned), *charm_collection(earned))
    ]
