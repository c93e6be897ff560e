"""Builds the view of a table with seats. This is the one place that decides who may see a secret bet."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from game.modes.night.cast import CAST
from game.modes.night.ending import party_ending, tournament_ending
from game.modes.night.game import NightGame, Seat
from game.modes.night.guests import Roster
from game.modes.night.prompts import lesson, prompt
from game.modes.night.rivals import balances_after
from game.modes.night.tournament import TournamentGame
from game.modes.night.view import NightView, SeatView, TotalPlace, TournamentView
from game.rules.dice import THROWS, TOTALS, total


def build_view(
    game: NightGame,
    roster: Roster,
    ready: Collection[int] = (),
    system_title: Callable[[Seat], str] = lambda seat: "",
    teaching: bool = False,
    watching: bool = False,
) -> NightView:
    """Return a snapshot of the table. Somebody who is only `watching` sees nobody's secret bet."""
    seats = tuple(_seat_view(game, seat, roster, ready, system_title(seat)) for seat in game.seats.values())
    view = NightView(
        title=game.title,
        house=game.house,
        shared=game.shared,
        seats=seats,
        most_seats=game.most_seats,
        shooter=game.shooter,
        rolls=game.tally.rolls,
        recent=tuple(game.recent),
        can_roll=bool(seats) and not game.over,
        can_pass_dice=game.can_pass_dice,
        over=game.over,
    )
    if isinstance(game, TournamentGame):
        view = _with_tournament(view, game, teaching, watching)
    if game.over:
        ending = (
            tournament_ending(game, roster)
            if isinstance(game, TournamentGame)
            else party_ending(game, roster)
        )
        return replace(view, ending=ending, prompt=ending.headline)
    return replace(view, prompt=prompt(view))


def _seat_view(game: NightGame, seat: Seat, roster: Roster, ready: Collection[int], system: str) -> SeatView:
    guest, table = roster[seat], game.visible_table(seat)
    by_hand = not (guest.computer or guest.system)
    broke = not table.bets and table.balance < game.house.minimum
    member = CAST[guest.face] if guest.computer else None
    own_system = member and not guest.system and member.system_at(game.house) == member.system
    return SeatView(
        number=seat.number,
        name=seat.name,
        face=guest.face,
        color=guest.color,
        computer=guest.computer,
        by_hand=by_hand,
        system=system,
        style=member.style if member and own_system else system,
        table=table,
        profit=seat.profit,
        last_net=seat.rolls[-1].net if seat.rolls else 0,
        rolls=tuple(seat.rolls),
        shooter=seat.number == game.shooter,
        ready=seat.number in ready or not by_hand or broke,
        broke=broke,
        keep_line=guest.keep_line,
    )


def _with_tournament(view: NightView, game: TournamentGame, teaching: bool, watching: bool) -> NightView:
    places, alone = game.places(), sum(seat.by_hand for seat in view.seats) == 1
    seats = []
    for seat in view.seats:
        number, has_turn, secret = seat.number, game.turn == seat.number, game.is_secret(seat.number)
        hidden = secret and (watching or not (seat.by_hand and (has_turn or alone)))
        table = seat.table if hidden else game.seats[number].table
        seats.append(
            replace(
                seat,
                table=table,
                style=CAST[seat.face].manner.text if seat.computer else "",
                ready=number not in game.waiting if game.in_turns else seat.ready,
                place=places[number],
                has_turn=has_turn,
                secret=secret,
                hidden=hidden,
                can_bet_in_secret=seat.by_hand and has_turn and number not in game.secrets_used,
            )
        )
    tournament = TournamentView(
        round=game.round,
        ladder=game.on_ladder,
        rolls=game.rolls,
        rolls_left=game.rolls_left,
        in_turns=game.in_turns,
        extra_roll=game.tally.rolls >= game.rolls and not game.over,
        places=game.round.places,
        turn=game.turn,
        order=tuple(game.waiting),
        outlook={} if game.over else _outlook(game, seats),
        unseen=any(seat.hidden for seat in seats),
    )
    view = replace(view, seats=tuple(seats), can_roll=view.can_roll and not game.turn, tournament=tournament)
    return (
        replace(view, tournament=replace(tournament, lesson=lesson(view, tournament))) if teaching else view
    )


def _outlook(game: TournamentGame, seats: Sequence[SeatView]) -> dict[int, tuple[TotalPlace, ...]]:
    """Return each person's place on each total, from the tables that are in view."""
    people = [seat.number for seat in seats if seat.by_hand]
    if not people:
        return {}
    numbers = [seat.number for seat in seats]
    found: dict[int, list[dict[int, int]]] = {rolled: [] for rolled in TOTALS}
    for dice, balances in zip(THROWS, balances_after([seat.table for seat in seats]), strict=True):
        found[total(dice)].append(game.places(dict(zip(numbers, balances, strict=True))))

    def place(number: int, rolled: int) -> TotalPlace:
        mine = [places[number] for places in found[rolled]]
        level_or_ahead = (
            sum(other <= places[number] for other in places.values()) for places in found[rolled]
        )
        return TotalPlace(rolled, min(mine), max(mine), max(level_or_ahead) <= game.round.places)

    return {number: tuple(place(number, rolled) for rolled in TOTALS) for number in people}
