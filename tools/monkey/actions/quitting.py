"""Quitting in the middle of things, and a second window on the same saves."""

from tools.driver import Driver
from tools.monkey.monkey import Monkey


def carry_on(player: Driver, game_id: int) -> None:
    """Go to a stored game, as Continue does."""
    player.app.router.continue_game(game_id)
    player.settle()
    player.frame()


def quit_and_continue(monkey: Monkey) -> None:
    """Quit at this frame, sometimes with the dice in the air. The game comes back as it was."""
    if monkey.rng.random() < 0.5:
        monkey.player.press("space")
    left = monkey.player.app.player.session
    if left and left.id is not None and not left.game.over and monkey.is_last_to_move():
        stored = left.id in (entry.id for entry in monkey.player.store.entries(0, 1))
        monkey.restart()
        if stored:
            carry_on(monkey.player, left.id)
            back = monkey.player.session
            assert (back.record(), back.facts) == (left.record(), left.facts)
            monkey.checked["continues"] += 1


def use_a_second_window(monkey: Monkey) -> None:
    """Open one, on this game if it is stored; or change to the other window; or close the other."""
    if monkey.behind is None:
        session = monkey.player.app.player.session
        monkey.change_windows()
        if session and session.id is not None:
            carry_on(monkey.player, session.id)
        monkey.checked["second windows"] += 1
    elif monkey.rng.random() < 0.6:
        monkey.change_windows()
    else:
        monkey.close_the_second_window()


ACTIONS = {quit_and_continue: 0.5, use_a_second_window: 0.6}
