"""Games with seats, for tests."""

from game.modes.commands import Proceed, RollDice
from game.modes.night.commands import ForSeat, SeatGuests
from game.modes.night.guests import Guest
from game.modes.night.moves import EndTurn
from game.records.reader import Record, read_line
from game.session.session import Session

PEOPLE = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")


def play(game, script):
    """Play a record's lines, written with commas between them."""
    return [game.play(move) for line in script.split(",") for move in read_line(line)]


def game_of(table, script="", **options):
    game = Record([f"table {table}", *(f"option {name} {value}" for name, value in options.items())]).game
    play(game, script)
    return game


def seated(table, guests, store=None, **asked):
    session = Session.new(store, table, **asked)
    session.do(SeatGuests(tuple(Guest(guest) if isinstance(guest, str) else guest for guest in guests)))
    return session


def next_command(view):
    """What a person does who never changes a bet."""
    turn = view.tournament.turn
    return Proceed() if view.rival_to_bet else ForSeat(turn, EndTurn()) if turn else RollDice()


def play_until(session, stop=lambda view: False):
    while not (view := session.controller.view()).over and not stop(view):
        session.do(next_command(view))
    return view
