"""What a newcomer could do next, in words that need no knowledge of craps."""

from typing import NamedTuple

from game.rules.money import dollars
from game.rules.table import Step, Table

LINE_KEPT = "Your pass line bet stays up for the next round. Clear takes it back, until a new point locks it."


class Suggestion(NamedTuple):
    """What the coach says, and the bets that it points at."""

    words: str
    bets: tuple[str, ...] = ()


def next_step(table: Table, last_roll: Step | None, line_kept: bool = False) -> Suggestion:
    """Say where the round stands and suggest the next step: the line, a roll, odds, and then the numbers.

    `line_kept` tells that the dealer has just put the pass line bet up again.
    """
    if line_kept and table.point is None:
        return Suggestion(f"{LINE_KEPT} {_resting(table)}".strip())
    words, bets = (
        _come_out(table, last_roll) if table.point is None else _point(table, table.point, last_roll)
    )
    return Suggestion(words, bets if table.rail >= table.house.minimum else ())


def result_of(roll: Step) -> str:
    """Say what a roll won or lost, if anything."""
    if not roll.before.bets:
        return "You had no bet on that roll."
    return f"You {'won' if roll.net > 0 else 'lost'} {dollars(abs(roll.net))}." if roll.net else ""


def _come_out(table: Table, last_roll: Step | None) -> Suggestion:
    if "pass" in table.bets:
        decides = "A 7 wins." if table.house.crapless else "A 7 or 11 wins. A 2, 3 or 12 loses."
        other = "Any other number becomes your target, the point, and locks your bet."
        return Suggestion(f"Now roll. {decides} {_resting(table) or other}")
    if last_roll is None:
        return Suggestion("Welcome! Put a chip on the pass line, the main bet, and then roll.", ("pass",))
    words = f"A new round begins. Put a chip on the pass line, and roll. {_resting(table)}"
    return Suggestion(words.strip(), ("pass",))


def _resting(table: Table) -> str:
    return "Your numbers are off until there is a point." if _placed(table) else ""


def _point(table: Table, point: int, last_roll: Step | None) -> Suggestion:
    a_point = f"{'an' if point in (8, 11) else 'a'} {point}"
    if "pass" not in table.bets:
        return Suggestion(
            f"The point is {point}: this round ends on {a_point} or a 7. "
            "Bet on a number or the field, or roll on and join the next round."
        )
    race, can_bet = f"Roll {a_point} before a 7 and you win.", table.rail >= table.house.minimum
    just_set = last_roll is None or last_roll.before.point is None
    if just_set:
        race = f"The point is {point}. Your bet is locked until {a_point} wins it or a 7 loses it."
    if can_bet and just_set and "pass-odds" not in table.bets:
        return Suggestion(f"{race} {_odds_offer(table, point)}", ("pass-odds",))
    if _placed(table):
        return Suggestion(f"{race} Your numbers pay each time they roll, but a 7 takes them all.")
    if can_bet:
        return Suggestion(
            f"{race} You can also bet on a number: it wins each time that number rolls, until a 7. "
            "The 6 and the 8 are the best value.",
            ("place-6", "place-8"),
        )
    return Suggestion(race)


def _odds_offer(table: Table, point: int) -> str:
    house, limit = table.house, table.odds_limit(table.house.bets["pass-odds"])
    offer = f"You can add up to {dollars(min(limit, table.rail))} on Odds, which wins or loses with it."
    if limit > table.rail or len({house.odds_multiple(number) for number in house.numbers}) == 1:
        return offer
    return f"{offer} Each point has its own limit: here, {house.odds_multiple(point)} times your bet."


def _placed(table: Table) -> bool:
    return any(name.startswith("place-") for name in table.bets)
