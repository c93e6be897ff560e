"""The line that says what the table is waiting for, and the lessons of a player's first tournament."""

from game.modes.night.tournament import ROLLS_IN_TURN
from game.modes.night.view import NightView, TournamentView
from game.rules.money import dollars


def ordinal(place: int) -> str:
    """Write a place.

    >>> [ordinal(place) for place in (1, 2, 3, 6, 12, 22)]
    ['1st', '2nd', '3rd', '6th', '12th', '22nd']
    """
    return f"{place}{'th' if 10 < place % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"


def prompt(view: NightView) -> str:
    """Say whose turn it is, and what comes next."""
    shooter, tournament = view.seat(view.shooter), view.tournament
    if shooter is None:
        return "The table is empty. Take a seat."
    if tournament is None:
        return (
            f"{shooter.name} is shooting for the {view.point}."
            if view.point
            else f"{shooter.name} is coming out."
        )
    left = tournament.rolls_left
    stage = "Extra roll" if tournament.extra_roll else "Last roll" if left == 1 else f"{left} rolls left"
    if seat := view.seat(tournament.turn):
        if seat.secret and seat.by_hand and sum(other.by_hand for other in view.seats) > 1:
            return f"{stage}. {seat.name} bets in secret: everybody else, look away."
        return f"{stage}. {seat.name} to bet."
    return f"{stage}. {'The bets are made. ' if tournament.in_turns else ''}{shooter.name} shoots."


def lesson(view: NightView, tournament: TournamentView) -> str:
    """Return the one thing that a newcomer needs to know at this moment, or nothing."""
    goal = "the most chips wins" if tournament.places == 1 else "the two with the most chips go on"
    seat, left = view.seat(tournament.turn), tournament.rolls_left
    if view.over or not view.seats:
        return ""
    if not tournament.in_turns:
        opening = {
            0: f"After {tournament.rolls} rolls, {goal}. Start with a bet on the pass line.",
            1: "The strip below shows how you would rank after each total.",
            3: f"Small bets are fine for now. On the last rolls, one may be {dollars(view.house.maximum)}.",
            5: "Each rival has a manner. Watch what they bet.",
        }
        soon = f"After this roll, the last {ROLLS_IN_TURN} are bet in turn, in full view."
        return soon if left == ROLLS_IN_TURN + 1 else opening.get(view.rolls, "")
    if tournament.extra_roll:
        return "A tie for the last place gets another roll, for those players alone."
    if seat is None or not seat.by_hand:
        return "A covered bet is a secret one. The strip leaves it out." if tournament.unseen else ""
    ahead = (seat.place or 1) <= tournament.places
    if left == ROLLS_IN_TURN:
        return "Your turn. Change your bets, watch the strip, and then end your turn."
    if left == 3:
        return "When ahead, copy your chasers' bets. When behind, bet on what they have not."
    if left == 2 and seat.can_bet_in_secret:
        return "You may make one turn secret. It is worth most on the last roll."
    if left == 2:
        return "Bets that are still up at the end count at face value."
    if ahead:
        return "Last roll. Keep your place on as many totals as you can: 7, 6 and 8 come most."
    return "Last roll. Chips are worth nothing afterward, so bet enough to pass the leaders."
