"""What a settled roll does to the score, the Heat and the rolls left."""

from fractions import Fraction

from game.modes.tour.edition import SettledRoll
from game.modes.tour.run import CharmFired, HeatChanged, RuleFired, Scored, ScorePart, TourRun
from game.rules.bets import scaled
from game.rules.dice import Dice
from game.rules.events import Event
from game.rules.money import DOLLAR
from game.rules.table import Step


def score_roll(run: TourRun, step: Step, dice: Dice) -> tuple[TourRun, list[Event]]:
    """Score a roll, and return the run after it with the events that explain the change."""
    roll = SettledRoll(step, dice, max(0, step.net // DOLLAR), run.heat)
    decided = step.before.point is not None and step.after.point is None
    lost = decided and step.net < 0
    events: list[Event] = []
    points = _points(run, roll, events) if roll.base else 0
    heat = _cooled(run, roll, events) if lost else run.heat + 1 if decided and roll.base else run.heat
    heat = _warmed(run, roll, heat, events)
    if heat != run.heat:
        events.append(HeatChanged(run.heat, heat))
    rolls_left = _rolls_left(run, roll, lost, events)
    run = run._replace(score=run.score + points, total=run.total + points, heat=heat, rolls_left=rolls_left)
    return run, events


def _points(run: TourRun, roll: SettledRoll, events: list[Event]) -> int:
    parts: list[ScorePart] = []
    for charm in sorted(run.charms, key=lambda charm: charm.copies_best):
        if charm.copies_best:
            roll = roll._replace(best=max((part.points for part in parts), default=0))
        if charm.bonus and (bonus := charm.bonus(roll)):
            parts.append(ScorePart(charm, charm.name, bonus))
    subtotal = roll.base + sum(part.points for part in parts)
    if (rule := run.place.house_rule) and (rake := min(rule.rake, subtotal)):
        parts.append(ScorePart(None, rule.name, -rake))
        subtotal -= rake
    points = scaled(subtotal, run.heat)
    events.append(Scored(roll.base, tuple(parts), run.heat, points))
    return points


def _cooled(run: TourRun, roll: SettledRoll, events: list[Event]) -> Fraction:
    """Return the Heat after a lost point. What a charm keeps is rounded down to a quarter."""
    heat, keeper = run.min_heat, None
    for charm in run.charms:
        if charm.heat_kept and (kept := Fraction(run.heat * charm.heat_kept(roll) * 4 // 1, 4)) > heat:
            heat, keeper = kept, charm
    if keeper:
        events.append(CharmFired(keeper, f"Heat kept at ×{float(heat):g}"))
    return heat


def _warmed(run: TourRun, roll: SettledRoll, heat: Fraction, events: list[Event]) -> Fraction:
    for charm in run.charms:
        gain = min(charm.heat_gain(roll), run.max_heat - heat) if charm.heat_gain else 0
        if gain > 0:
            heat += gain
            events.append(CharmFired(charm, f"+{float(gain):g} Heat"))
    return heat if heat is run.heat else min(heat, Fraction(run.max_heat))


def _rolls_left(run: TourRun, roll: SettledRoll, lost: bool, events: list[Event]) -> int:
    left = run.rolls_left - 1
    for charm in run.charms:
        if charm.roll_refund and (refund := charm.roll_refund(roll)):
            left += refund
            events.append(CharmFired(charm, f"+{_rolls(refund)}"))
    if lost and (rule := run.place.house_rule) and (forfeit := min(rule.forfeit, left)):
        left -= forfeit
        events.append(RuleFired(rule, f"−{_rolls(forfeit)}"))
    return left


def _rolls(count: int) -> str:
    return "1 roll" if count == 1 else f"{count} rolls"
