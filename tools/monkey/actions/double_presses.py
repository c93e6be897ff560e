"""Double presses, and presses with no pause at all."""

from tools.monkey.monkey import Monkey


def press_twice(monkey: Monkey) -> None:
    """Where the first press changes the scene, the second must cost nothing."""
    player, rng = monkey.player, monkey.rng
    while not player.app.display.settled:  # Or the picture would move between the two clicks.
        player.frame()
    scene, skipping, after_one = player.app.scene, player.rolling, []

    def look() -> None:
        if player.app.scene is not scene and not skipping:
            after_one.append(player.at_stake())

    player.twice(rng.choice((monkey.a_control(), "enter", "space")), rng.uniform(0.05, 0.3), look)
    if after_one and player.app.stack.running:
        assert player.at_stake() == after_one[0], (scene, player.app.scene)
        monkey.checked["double presses"] += 1


def mash(monkey: Monkey) -> None:
    """A few keys and clicks in a row."""
    player = monkey.player
    player.hasty = True
    for _ in range(3):
        player.press(monkey.a_key())
        player.click(monkey.a_control())
    player.hasty = False


ACTIONS = {press_twice: 6, mash: 1}
