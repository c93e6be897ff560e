"""What a newcomer could do next, in words that need no knowledge of craps."""

from game.rules.money import dollars
from game.rules.table import Table


def next_step(table: Table, has_rolled: bool) -> str:
    """Say where the round stands and suggest the next step: the line, a roll, odds, and then the numbers."""
    point, line = table.point, table.bets.get("pass")
    placed = any(name.startswith("place-") for name in table.bets)
    if point is None and line:
        if table.house.crapless:
            return "Now roll. On this first roll a 7 wins. Any other number becomes your target, the point."
        return (
            "Now roll. On this first roll, 7 or 11 wins and 2, 3 or 12 loses. "
            "Any other number becomes your target, the point."
        )
    if point is None and has_rolled:
        resting = " Bets on numbers are off, and sit out, until there is a point." if placed else ""
        return f"A new round begins. Put a chip on the pass line, and roll.{resting}"
    if point is None:
        return "Welcome! Put a chip on the pass line, the main bet, and then roll."
    if not line:
        return (
            f"The point is {point}: this round ends on {_a(point)} or a 7. "
            "Bet on a number or the field, or roll on and join the next round."
        )
    race = f"Roll {_a(point)} before a 7 and you win."
    if "pass-odds" not in table.bets and table.rail:
        most = dollars(table.odds_limit(table.house.bets["pass-odds"]))
        return (
            f"The puck marks the point, {point}. {race} You can add up to {most} on Odds, beside your bet: "
            "it wins with your bet, and the casino takes no cut of it."
        )
    if not placed and table.rail:
        return (
            f"{race} For more action, put a chip on a number: it wins each time that number rolls, "
            "until a 7. The 6 and the 8 are the best value."
        )
    return f"{race} Your numbers pay each time they roll, but a 7 takes them all." if placed else race


def _a(number: int) -> str:
    return f"{'an' if number in (8, 11) else 'a'} {number}"
