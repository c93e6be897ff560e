"""The rules of one casino table in sentences, for a player who asks for them."""

from game.rules.house import House
from game.rules.money import dollars


def rules_of(house: House) -> list[str]:
    """Describe a round, the limits, and every house rule that bears on a bet that is offered."""
    come_out = (
        "7 wins the pass line" if house.crapless else "7 or 11 wins the pass line, and 2, 3 or 12 loses it"
    )
    odds = (
        f"{house.odds}× the bet" if house.odds else "3× the bet on 4 and 10, 4× on 5 and 9, and 5× on 6 and 8"
    )
    resting = "Place bets, buy bets, hard ways" if house.hard_ways_off else "Place bets, buy bets"
    lines = [
        f"On the come-out roll, {come_out}. Any other total is the point, and must roll again before a 7.",
        f"Line, number and field bets are from {dollars(house.minimum)} to {dollars(house.maximum)}.",
        f"Odds go up to {odds}.",
        f"A unit is {dollars(house.unit())}, or {dollars(house.unit(6))} on the 6 and 8.",
        "Wins are rounded down to the dollar." if house.coin > 1 else "Wins are paid to the cent.",
        f"{resting} and come odds are off on the come-out, unless you call them working.",
    ]
    bought_from = house.all_bets["place-4"].bought_from
    by_bet = {
        "field": f"The field pays {house.field_2} to 1 on a 2, and {house.field_12} to 1 on a 12.",
        "dont-pass": f"Don't bets bar the {house.barred}: on their first roll it is a tie.",
        "buy-4": f"The 5% commission is paid {'up front' if house.up_front else 'on a win'}.",
        "place-4": bought_from
        and f"From {dollars(bought_from)}, a place bet on the 4 or 10 is paid as a buy bet.",
        "small": f"Small and tall pay {house.bonus} to 1.",
    }
    return lines + [line for bet, line in by_bet.items() if line and bet in house.bets]
