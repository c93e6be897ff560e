"""Getting a game into a state that would take long to click together."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from game.modes.tour.game import TourGame
from game.modes.tour.run import PickCharm
from game.rules.apply import apply
from game.rules.money import DOLLAR
from game.rules.moves import Stake
from game.rules.refusal import Refused
from game.rules.shortcuts import lay_out, proper_stake
from game.session.session import TableSession
from game.ui.scenes.common.game_scene import TableScene
from tools.balance.tour.roster import FOLLOWER
from tools.driver import Driver

Stops = Iterator[tuple[str, Driver]]
"""The name of each stop of a walk, and the player standing at it."""

BUSY_DICE = "3-3,2-2,2-3,4-4,4-5,5-5"
WINNING_SEED = "hot"
"""The seed of a Casino Tour run that `play_run` wins."""


def cover_the_table(player: Driver, stake: int = 5 * DOLLAR) -> None:
    """Put up every bet that is open now, straight through the session."""
    table, stakes = player.table, []
    for name, bet in sorted(table.house.bets.items(), key=lambda row: row[1].flat is not None):
        if name not in table.bets:
            with suppress(Refused):
                step = apply(table, Stake(name, proper_stake(table, bet, stake)))
                table = step.after
                stakes.append(step.move)
    player.session.play_all(stakes)
    assert isinstance(player.app.scene, TableScene)
    player.app.scene.board.catch_up()
    player.click((0, 0))


def busiest_table(player: Driver, stake: int = 5 * DOLLAR) -> None:
    """With BUSY_DICE: a point, then don't come bets traveling to the other numbers."""
    for _ in BUSY_DICE.split(","):
        cover_the_table(player, stake)
        player.roll()
    cover_the_table(player, stake)


def tour_game(player: Driver) -> TourGame:
    """The run that is being played."""
    game = player.session.game
    assert isinstance(game, TourGame)
    return game


def _pick_or_bet(session: TableSession, game: TourGame) -> None:
    """Make the pick that is due, or else put up the ready bets."""
    if offer := game.run.offer:
        session.play(PickCharm(1 + offer.index(min(offer, key=lambda charm: FOLLOWER.rank(game.run, charm)))))
    elif layout := game.ready():
        session.play_all(lay_out(game.table, layout))


def play_run(player: Driver, until: Callable[[TourGame], bool] = lambda game: False) -> None:
    """Let a sensible bot play a Casino Tour run through the session, leaving the last roll to the window."""
    session = player.session
    while not session.game.table.over and not until(tour_game(player)):
        _pick_or_bet(session, tour_game(player))
        if not session.game.check_roll():
            session.roll()
    assert session.id is not None
    player.app.router.continue_game(session.id)
    player.settle()
    player.frame()
