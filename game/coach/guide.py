"""What a newcomer could do next, in words that need no knowledge of craps."""

from typing import NamedTuple

from game.rules.money import dollars
from game.rules.table import Step, Table


class Suggestion(NamedTuple):
    """What the coach says, and the bets that it points at."""

    words: str
    bets: tuple[str, ...] = ()


def next_step(table: Table, last_roll: Step | None) -> Suggestion:
    """Say where the round stands and suggest the next step: the line, a roll, odds, and then the numbers."""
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
        decides = "a 7 wins" if table.house.crapless else "7 or 11 wins and 2, 3 or 12 loses"
        if _placed(table):
            return Suggestion(
                f"Now roll: {decides}. Your numbers are off, and sit out, until there is a point."
            )
        return Suggestion(
            f"Now roll. On this first roll, {decides}. Any other number becomes your target, the point."
        )
    if last_roll is None:
        return Suggestion("Welcome! Put a chip on the pass line, the main bet, and then roll.", ("pass",))
    resting = " Bets on numbers are off, and sit out, until there is a point." if _placed(table) else ""
    return Suggestion(f"A new round begins. Put a chip on the pass line, and roll.{resting}", ("pass",))


def _point(table: Table, point: int, last_roll: Step | None) -> Suggestion:
    a_point = f"{'an' if point in (8, 11) else 'a'} {point}"
    if "pass" not in table.bets:
        return Suggestion(
            f"The point is {point}: this round ends on {a_point} or a 7. "
            "Bet on a number or the field, or roll on and join the next round."
        )
    race, can_bet = f"Roll {a_point} before a 7 and you win.", table.rail >= table.house.minimum
    just_set = last_roll is None or last_roll.before.point is None
    most = min(table.odds_limit(table.house.bets["pass-odds"]), table.rail)
    if can_bet and just_set and "pass-odds" not in table.bets:
        return Suggestion(
            f"The puck marks the point, {point}. {race} You can add up to {dollars(most)} on Odds: "
            "it wins with your bet, and the casino takes no cut of it.",
            ("pass-odds",),
        )
    if _placed(table):
        return Suggestion(f"{race} Your numbers pay each time they roll, but a 7 takes them all.")
    if can_bet:
        return Suggestion(
            f"{race} You can also bet on a number: it wins each time that number rolls, until a 7. "
            "The 6 and the 8 are the best value.",
            ("place-6", "place-8"),
        )
    return Suggestion(race)


def _placed(table: Table) -> bool:
    return any(name.startswith("place-") for name in table.bets)
