"""Four ways to play a tournament, and a round played through a real session by one of them."""

from game.modes.commands import Proceed, RollDice
from game.modes.night.cast import EVERY_BET, Manner
from game.modes.night.commands import ForSeat, SeatGuests
from game.modes.night.guests import Guest
from game.modes.night.moves import EndTurn, SeatMove, SecretTurn
from game.modes.night.rivals import choose_bets, position_of
from game.modes.night.tournament import Round, TournamentGame
from game.modes.night.tournament_controller import TournamentController
from game.session.session import Session

SEAT = 1
"""The player's seat on the ladder."""

MINIMUM = Manner("Bets the minimum on the pass line.", {"pass": 10})
BIG_BET = Manner("Bets the field's maximum on the last roll, if behind.", {"pass": 10}, plunge={"field": 500})
IRON_CROSS = Manner(
    "Covers every total but the 7 on the last roll, if behind.",
    {"pass": 10},
    plunge={"field": 150, "place-5": 215, "place-6": 258, "place-8": 258},
)
SHARP = Manner(
    "Works out each of the last four turns, and hides the last.", {"pass": 10}, 4, EVERY_BET, secret_at=1
)


def play_round(bot: Manner, round: Round, seed: str) -> TournamentGame:
    """Play one round against its rivals, and return the finished game."""
    session = Session.new(None, "tournament", options={"round": round.value}, seed=seed)
    session.do(SeatGuests((Guest("Bot"),)))
    game: TournamentGame = session.game
    assert isinstance(session.controller, TournamentController)
    manners = session.controller.manners()
    while not game.over:
        if game.turn not in (SEAT, None):
            session.do(Proceed())
            continue
        if game.turn and bot.secret_at == game.rolls_left and SEAT not in game.secrets_used:
            session.do(ForSeat(SEAT, SecretTurn()))
        if game.turn or not game.in_turns:
            moves = choose_bets(bot, position_of(game, game.seats[SEAT], manners))
            session.play_all([SeatMove(SEAT, move) for move in moves])
        session.do(ForSeat(SEAT, EndTurn()) if game.turn else RollDice())
    return game
