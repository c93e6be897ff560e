"""The pages that the terminal prints about a run."""

from datetime import date

from game.modes.hustle.daily import daily_view
from game.modes.hustle.engine.moves import Nudge, SwapDie
from game.modes.hustle.engine.pieces import DIE_NAMES, Face
from game.modes.hustle.engine.run import Run
from game.modes.hustle.engine.stats import feat_progress
from game.modes.hustle.figures import counted, short
from game.modes.hustle.progress import Earned, challenge_list, charm_collection, opened, shooter_collection
from game.modes.hustle.view.board import held_charms, numbers, odds_title
from game.modes.hustle.view.choices import ChoiceView, choices, distinct_choices, pockets
from game.modes.hustle.view.earnings import charm_earnings
from game.modes.hustle.view.events import opening_text, score_events
from game.modes.hustle.view.shop import OfferView, doors, next_table, offers, route
from game.modes.hustle.view.wager import rungs, wager
from game.modes.text_interface import Lines

RULES = (
    "Reach each table's target before your throws run out.",
    "Every total adds its worth to the pot. A total of 4, 5, 6, 8, 9 or 10 also becomes your point.",
    "Throw the point again to gain 1 Heat and score the pot times your Heat.",
    "A 7 before that is a seven-out: the pot is lost, Heat cools, and you win back a spent nudge.",
    "With no point on, a 7 or an 11 scores the pot at once. So does your last throw.",
    "After a throw you may spend a nudge to turn one die up or down by one pip.",
)
RULES_2 = (
    *RULES,
    "At the target the table is yours. Take the purse, or let it ride: twice the target, a bigger purse.",
    "A ride gives two more throws, and keeps your score, pot and Heat. If it falls short, you get only $1.",
    "A chip is a place bet: when its number misses the point, it scores a share of the pot, which stays.",
    "A trick is used once, after the dice land. A hard door leads to a harder table with a prize.",
    "The last table is the House's: win three rounds. It nudges your dice, and keeps the pot between rounds.",
)
HELP = (
    "Enter throws the dice, and then keeps them.",
    'A number takes that nudge. So does "left up", "right down" or "nudge 1 up".',
    'At a target: "take" or "ride". "trick 1" uses a pocket, and "trick 1 2" uses it on die 2.',
    'In the shop: "buy 1" or just "1", "sell 2", "reroll", "undo", and "next" to go on.',
    '"swap 1 4" buys offer 1 in place of your charm 4. "move 3 1" puts charm 3 first.',
    '"paint 6 2 5" puts the die face at offer 6 on side 5 of die 2, the right one.',
    'To ask: "look", "table", "odds", "charms", "dice", "route", "why" (the last payout), "rules".',
    '"feats", "collection" and "challenges" show what there is to unlock. "daily" shows your daily runs.',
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
    tricks = (
        f'"{use.move.line}": {trick.name}'
        + (f", {use.title.lower()}" if use.move.die else "")
        + f", {use.detail}."
        for trick in filter(None, pockets(run))
        for use in trick.uses
    )
    return [*(f"Keep: {_brings(kept)}." for kept in choices(run)[:1]), *nudges, *tricks]


def wager_answers(run: Run) -> Lines:
    """List the two answers at a target that has been reached."""
    if not (view := wager(run)):
        return []
    table = run.table
    standing = f"You have {short(table.score)}, pot {short(table.pot)}, Heat {short(table.heat)}"
    take = f'"take": ${view.purse}. {view.take_text}' if view.can_take else view.take_text
    return [
        f"{standing} and {counted(table.nudges, 'nudge')}.",
        take,
        f'"ride": {view.ride_text} {view.throws_text} {view.risk_text}',
    ]


def door_choices(run: Run) -> Lines:
    """List the doors to the next table."""
    return [
        f"{door.move.door}. {door.title}: score {short(door.target)}. {door.text}"
        + (f" {door.prize.name}: {door.prize.sentence}" if door.prize else "")
        for door in doors(run)
    ]


def route_stops(run: Run) -> Lines:
    """List the run's tables."""
    return [
        f"{stop.stage}. {stop.room.name}, {short(stop.target)}{', cleared' if stop.cleared else ''}."
        + (f" {stop.boss.name}: {stop.boss.sentence}" if stop.boss else "")
        for stop in route(run)
    ]


def distinct_nudges(run: Run) -> list[ChoiceView]:
    """List the nudges, from the lowest total, leaving out any that has the same result as another."""
    return [group[0] for group in distinct_choices(run)[1:]]


def _turn(choice: ChoiceView) -> str:
    move = choice.move
    assert isinstance(move, (Nudge, SwapDie))
    die, way = (
        DIE_NAMES[move.die].capitalize(),
        "swapped" if isinstance(move, SwapDie) else "up" if move.up else "down",
    )
    return f"{die} {way}, {choice.title} = {choice.total}"


def _brings(choice: ChoiceView) -> str:
    return ", ".join(filter(None, (choice.headline, choice.detail)))


def shop(run: Run) -> Lines:
    """List the next table, the charms held and the offers."""
    coming, held = next_table(run), run.build.charms
    lines = [f"The shop. Next is table {coming.stage}. {coming.goal}."]
    if boss := coming.room_boss:
        lines.append(f"{'Its' if coming.boss else 'After it, the'} boss is {boss.name}. {boss.sentence}")
    if held:
        names = ", ".join(
            f"{one.slot} {charm.name}" + (f" ({one.short_text})" if one.short_text else "")
            for charm, one in zip(held, charm_earnings(run), strict=True)
        )
        lines.append(f"You hold {len(held)} of {run.build.slots} charms: {names}.")
    return [*lines, *(_ware(ware) for ware in offers(run) if ware), f'"reroll" costs ${run.reroll_price}.']


def _ware(ware: OfferView) -> str:
    now = f" Now {ware.badge}." if ware.badge else ""
    price, gain = (
        "your prize" if ware.is_prize else f"${ware.price}",
        ware.gain_text and f" [{ware.gain_text}]",
    )
    best = max(ware.swaps, key=lambda swap: swap.gain or 0) if ware.swaps and gain else None
    side = next((target for target in ware.targets if not target.warning), None)
    how = f' "swap {ware.number} {best.slot}"' if best else f' Such as "{side.move.line}".' if side else ""
    return f"{ware.number}. {ware.name}, {price}. {ware.sentence}{now}{gain}{how}"


def table(run: Run) -> Lines:
    """Say where the run stands."""
    left = f"{counted(run.table.throws, 'throw')}, {counted(run.table.nudges, 'nudge')}"
    return [
        opening_text(run),
        f"Score {short(run.table.score)}, with {left} and {counted(run.lives, 'life')} left.",
        *(f"${rung.purse} at {short(rung.target)}." for rung in rungs(run) if rung.purse),
        f"You have ${run.cash}. The run has scored {short(run.total)}.",
    ]


def odds(run: Run) -> Lines:
    """List each total's worth and chance."""
    return [f"{odds_title(run)}:"] + [
        f"{one.total}: {_MEANINGS[one.meaning]}{one.label}, {one.ways} in 36"
        + (f", {counted(one.chips, 'chip')}" if one.chips else "")
        + (f", scoring {one.share}% of the pot." if one.share else ".")
        for one in numbers(run)
    ]


def charms(run: Run) -> Lines:
    """List the charms held, with their present values."""
    return [
        f"{one.slot}. {one.charm.name}. {one.sentence}{f' Now {one.badge}.' if one.badge else ''}"
        f" {earned.text} Sells for ${one.sells_for}."
        for one, earned in zip(held_charms(run), charm_earnings(run), strict=True)
    ] + [f"Pocket {one.pocket}: {one.name}. {one.sentence}" for one in pockets(run) if one] or [
        "You have no charms yet."
    ]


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
    reached, done = feat_progress(run), opened(earned)
    undone = [feat for feat in reached if feat.opens not in done and reached[feat] < feat.goal]
    undone.sort(key=lambda feat: -reached[feat] / feat.goal)
    lines = [f"{feat.name}: {feat.sentence} So far {short(reached[feat])}." for feat in undone[:5]]
    return lines or ["You have done every feat."]


def collection(earned: Earned) -> Lines:
    """List every shooter and charm, with what it does or how to unlock it."""
    return [
        f"{one.piece.name}: locked. {one.feat.sentence} Best so far {one.reached:,}."
        if one.feat and not one.open
        else f"{one.piece.name}: {one.piece.sentence}"
        for one in (*shooter_collection(earned), *charm_collection(earned))
    ]


def challenges(earned: Earned) -> Lines:
    """List the challenges, and how to start one."""
    lines = [
        f"{one.challenge.id}: {one.challenge.sentence} "
        + (
            "Won."
            if one.won
            else f"It unlocks {one.opens.name}."
            if one.open
            else f"Locked. {one.locked_text}"
        )
        for one in challenge_list(earned)
    ]
    return [*lines, 'Start one with "craps play --table hustle --option challenge=NAME".']


def daily(earned: Earned, today: date) -> Lines:
    """List today's daily run, the streak and the latest results."""
    view = daily_view(earned, today)
    return [
        f'Today\'s run is "craps play --table hustle --seed {today}". {view.text}',
        f"Streak: {counted(view.streak, 'day')}.",
        *(result.share_line for result in view.recent),
    ]
