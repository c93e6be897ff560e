"""The switch between the simple felt and the full one."""

from game.ui.scenes.casino.table import CasinoTableScene
from tools.monkey.monkey import Monkey


def switch_felt(monkey: Monkey) -> None:
    """V, at a casino table."""
    if isinstance(monkey.player.app.scene, CasinoTableScene):
        monkey.player.press("v")


def check_no_bet_is_hidden(monkey: Monkey) -> None:
    """Every bet that is up has a spot on the felt that is shown."""
    if isinstance(scene := monkey.player.app.scene, CasinoTableScene):
        assert scene.board.table.bets.keys() <= scene.board.spots.keys()


ACTIONS = {switch_felt: 1}
CHECKS = [check_no_bet_is_hidden]
