"""The results of a night or a round: its ranks, its awards and the coach's word on the last bet."""

from collections.abc import Callable, Sequence

from game.modes.night.game import NightGame, Seat
from game.modes.night.guests import Roster
from game.modes.night.prompts import ordinal
from game.modes.night.rivals import Opponent, Position, best_last_bets, winning_ways
from game.modes.night.tournament import Round, TournamentGame
from game.modes.night.view import Award, EndingView, Rank
from game.rules.money import dollars, signed
from game.rules.table import Table
from game.rules.wording import listed


def party_ranks(game: NightGame, roster: Roster) -> tuple[Rank, ...]:
    """Rank everybody who has played by profit, with those who have left. Equals share a place."""
    players = game.players
    profits = [sum(seat.profit for seat in seats) for seats in players]
    ranks = (
        _rank(seats[-1], roster, 1 + sum(other > profit for other in profits))._replace(profit=profit)
        for seats, profit in zip(players, profits, strict=True)
    )
    return tuple(sorted(ranks, key=lambda rank: rank.place))


def tournament_ranks(game: TournamentGame, roster: Roster) -> tuple[Rank, ...]:
    """Rank the seats by their chips, and a tie by its extra rolls."""
    places, winners = game.places(), game.winners
    ranks = (_rank(seat, roster, places[n])._replace(goes_on=n in winners) for n, seat in game.seats.items())
    return tuple(sorted(ranks, key=lambda rank: rank.place))


def _rank(seat: Seat, roster: Roster, place: int) -> Rank:
    guest = roster[seat]
    return Rank(place, seat.name, guest.face, guest.color, guest.computer, seat.profit, seat.table.balance)


def party_ending(game: NightGame, roster: Roster) -> EndingView:
    """Return the results of a night."""
    ranks = party_ranks(game, roster)
    first = [rank for rank in ranks if rank.place == 1]
    if not game.tally.rolls:
        return EndingView("The night ended before the first roll.", ranks, ())
    if first[0].profit < 0:
        headline = f"The house wins the night. {listed([rank.name for rank in first])} lost the least."
    elif len(first) > 1:
        headline = f"{listed([rank.name for rank in first])} share the night."
    else:
        result = f"up {dollars(first[0].profit)}" if first[0].profit else "by breaking even"
        headline = f"{first[0].name} wins the night, {result}."
    return EndingView(headline, ranks, _awards(game, roster), won=any(not rank.computer for rank in first))


def tournament_ending(game: TournamentGame, roster: Roster) -> EndingView:
    """Return the results of a round."""
    ranks, following = tournament_ranks(game, roster), game.round.next
    again = "Start the ladder again" if game.on_ladder else "Play again"
    if not game.played_out:
        return EndingView(f"The {game.round.value} was given up.", ranks, (), again)
    names = listed([rank.name for rank in ranks if rank.goes_on])
    won = any(rank.goes_on and not rank.computer for rank in ranks)
    headline = f"{names} go on to the {following.value}." if following else f"{names} wins the final!"
    if won and following and game.on_ladder:
        headline = f"{game.everyone[0].name} goes on to the {following.value}, against new rivals."
    people = [seat for seat in game.seats.values() if not roster[seat].computer]
    # Among friends, the coach speaks to the one who came closest without going on.
    pupil = min(
        people, key=lambda seat: (seat.number in game.winners, game.places()[seat.number]), default=None
    )
    return EndingView(
        headline,
        ranks,
        _awards(game, roster),
        again=f"On to the {following.value}" if won and following and game.on_ladder else again,
        won=won,
        trophy=won and game.round is Round.FINAL and game.on_ladder,
        advise=lambda: last_bet_advice(game, pupil) if pupil else "",
    )


def _awards(game: NightGame, roster: Roster) -> tuple[Award, ...]:
    def award(title: str, figure: Callable[[Sequence[Seat]], int], say: Callable[[int], str]) -> Award | None:
        best = max(game.players, key=figure)
        return (
            Award(title, best[-1].name, roster[best[-1]].face, say(figure(best)))
            if figure(best) > 0
            else None
        )

    awards = (
        award(
            "Best hand",
            lambda seats: max(seat.best_hand for seat in seats),
            lambda rolls: f"{rolls:,} roll{'s' * (rolls != 1)}",
        ),
        award(
            "Biggest win",
            lambda seats: max(seat.figures.summary().biggest_win for seat in seats),
            lambda cents: f"{signed(cents)} on one roll",
        ),
        award(
            "Luckiest",
            lambda seats: sum(seat.figures.summary().luck for seat in seats),
            lambda cents: f"{dollars(cents)} better than expected",
        ),
    )
    return tuple(filter(None, awards))


def last_bet_advice(game: TournamentGame, seat: Seat) -> str:
    """Compare a seat's bets on the last roll with the best that the coach finds, against all bets as made."""
    tables, places = game.last_roll_tables, game.round.places
    others = tuple(Opponent(table) for number, table in tables.items() if number != seat.number)
    played = Position(tables[seat.number], others, places, 1)
    best = best_last_bets(played._replace(table=game.last_roll_start[seat.number]))
    had, could = winning_ways(played), winning_ways(played._replace(table=best))
    goal = "won" if places == 1 else "made the top two"
    said = f"{seat.name} came {ordinal(game.places()[seat.number])}. "
    if not had and not could:
        return (
            f"{said}By the last roll the gap was too wide for any bet that the coach tried: chase it sooner."
        )
    said += f"The bets on the last roll {goal} on {had} of the 36 throws"
    if could <= had:
        return f"{said}, and the coach finds nothing better."
    return f"{said}. With {_free_bets(best)} instead, it would have been {could}."


def _free_bets(table: Table) -> str:
    """Describe a table's bets, apart from those that could not be taken down."""
    locked = table.locked()
    bets = [
        f"{dollars(stake)} on {table.house.bets[name].title}{' (working)' * (table.calls.get(name) == 'on')}"
        for name, stake in table.bets.items()
        if name not in locked or name == "pass"
    ]
    return listed(bets) if bets else "everything taken down"
