"""A simulation's figures as sentences, which claim no more than the sampling error allows."""

from game.rules.money import DOLLAR, dollars
from game.rules.wording import listed
from game.systems.simulation.figures import FEWEST_TO_COMPARE, Difference, Estimate, Figures
from game.systems.simulation.sample import Sample
from game.systems.visit import ROLLS_AN_HOUR, Visit

NO_SYSTEM_WINS = "No system beats the house: it only changes how the wins and losses are spread."
_CENTS_BELOW, _COST_CENTS_BELOW = 10 * DOLLAR, 1000 * DOLLAR


def money(cents: float) -> str:
    """An estimated amount: to the dollar, or to the cent if it is small."""
    if abs(cents) >= _CENTS_BELOW:
        cents = round(cents / DOLLAR) * DOLLAR
    return exact(round(cents))


def exact(cents: int) -> str:
    """An amount, without its cents if there are none."""
    return dollars(cents).removesuffix(".00")


def gain(cents: int) -> str:
    """A result, with its sign."""
    return f"+{money(cents)}" if cents > 0 else money(cents)


def share(value: float) -> str:
    """A share as a percentage, which is 0% or 100% only if it is exactly so."""
    if 0 < value < 0.01:
        return "<1%"
    return ">99%" if 0.99 < value < 1 else f"{value:.0%}"


def times(count: int, noun: str) -> str:
    """A count with its noun."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _in_a_hundred(value: float) -> str:
    return share(value).replace("<", "under ").replace(">", "over ").removesuffix("%")


def headline(figures: Figures) -> str:
    """How often the player leaves ahead, and broke."""
    ahead, broke = _in_a_hundred(figures.ahead.value), _in_a_hundred(figures.broke.value)
    noun = "time" if ahead in ("1", "under 1") else "times"
    ruin = {"0": "almost never go broke", "under 1": "go broke less than once"}.get(
        broke, f"go broke {broke}"
    )
    return f"You leave ahead {ahead} {noun} in 100, and {ruin}."


def cost(estimate: Estimate) -> str:
    """The size of a cost, with cents if they are known well enough to matter."""
    cents = abs(estimate.value)
    return (
        dollars(round(cents)) if estimate.margin < DOLLAR / 2 and cents < _COST_CENTS_BELOW else money(cents)
    )


def cost_line(figures: Figures) -> str:
    """What a visit costs."""
    if not figures.cost.value and not any(figures.percentiles.values()):
        return "It costs nothing, because it makes no bet."
    return f"It costs {cost(figures.cost)} a visit on average."


def bring_line(figures: Figures) -> str:
    """The bankroll to bring, if the sample is large enough to tell."""
    some, safe = figures.bring[20], figures.bring[100]
    if some is None:
        return ""
    if safe is None:
        return f"Bring {exact(some)} to go broke under 1 time in 20."
    if safe == some:
        return f"Bring {exact(safe)} to go broke under 1 time in 100."
    return f"Bring {exact(some)} to go broke under 1 time in 20, or {exact(safe)} for 1 in 100."


def error_line(figures: Figures) -> str:
    """How far off the figures may be."""
    games = times(figures.games, "visit")
    if figures.games < FEWEST_TO_COMPARE:
        return f"From {games}: too few to go by."
    return (
        f"From {games}: shares are good to {points(figures)} in 100, and the cost to {cost_margin(figures)}."
    )


def points(figures: Figures) -> str:
    """The larger margin of error of the two shares, in percentage points; at least 3 visits' worth."""
    return f"±{100 * max(figures.ahead.margin, figures.broke.margin, 3 / figures.games, 0.001):.1f}"


def cost_margin(figures: Figures) -> str:
    """The margin of the cost."""
    return f"±{money(max(1, figures.cost.margin))}"


def contrast(other: str, gap: Difference) -> str:
    """How a system differs from another. A gap within the sampling error is not called one."""

    def often(estimate: Estimate) -> str:
        return "more often" if estimate.value > 0 else "less often"

    claims = {
        "cost": (gap.cost, f"costs {cost(gap.cost)} {'more' if gap.cost.value > 0 else 'less'}"),
        "leaving ahead": (gap.ahead, f"leaves ahead {often(gap.ahead)}"),
        "going broke": (gap.broke, f"goes broke {often(gap.broke)}"),
    }
    clear = [claim for estimate, claim in claims.values() if estimate.is_clear]
    unclear = [topic for topic, (estimate, _) in claims.items() if not estimate.is_clear]
    if not clear:
        return f"Against {other}: no difference beyond sampling error."
    rest = f"; no clear difference in {' or '.join(unclear)}" if unclear else ""
    return f"Against {other}, it {listed(clear)}{rest}."


def log_line(game: Sample) -> str:
    """How one game on the player's own rolls went."""
    result, rolls = game.results[0], game.rolls
    if game.broke[0]:
        return f"On your rolls it goes broke after {times(rolls, 'roll')}."
    ends = f"{exact(abs(result))} {'ahead' if result > 0 else 'behind'}" if result else "even"
    return f"On your rolls it ends {ends}, after {times(rolls, 'roll')}."


MOSTLY_LUCK = "One night is mostly luck: it cannot tell a good system from a bad one."


def length(visit: Visit) -> str:
    """How long a visit lasts."""
    count = times(visit.shooters, "shooter") if visit.shooters else times(visit.rolls, "roll")
    hours = visit.usual_rolls / ROLLS_AN_HOUR
    about = times(round(hours), "hour") if hours >= 1 else times(max(1, round(hours * 60)), "minute")
    return f"{count} (about {about})"


def describe_visit(visit: Visit, logged: int | None = None) -> list[str]:
    """The table, the money and the length, as short phrases. `logged` is the size of a roll log."""
    table = visit.sit_down()
    kind = "table" if visit.table == "casino" else table.house.title
    phrases = [f"{exact(table.house.minimum)} {kind}", f"{exact(table.balance)} bankroll"]
    if visit.unit:
        phrases.append(f"{exact(visit.unit)} unit")
    phrases.append(length(visit) if logged is None else f"your {times(logged, 'roll')}")
    stops = [gain(cents) for cents in (visit.win_goal, -(visit.loss_limit or 0)) if cents]
    return [*phrases, f"leave at {' or '.join(stops)}"] if stops else phrases
