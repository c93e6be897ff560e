"""Classic games that go well and badly: a hot hand's crowd, and the endings."""

from tools.driver import Launcher
from tools.screenshots.setups import Stops


def walk(play: Launcher) -> Stops:
    """Yield each stop."""
    player = play(table="grand", dice="3-4, 5-6, 3-4, 5-6, 3-4, 5-6")
    player.type("900\n")
    for _ in range(5):
        player.roll()
        player.type("y")
    player.roll()
    player.wait(2, dt=1)
    yield "classic-hot-hand", player

    for name, wager in (("game-over-down", "20"), ("game-over-broke", "100")):
        player = play(table="fiver", dice="1-1")
        player.type(f"{wager}\n")
        player.roll()
        if not player.table.over:
            player.type("n")
        yield name, player
