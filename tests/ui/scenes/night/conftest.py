import pytest

from tools.screenshots.night import FRIENDS, seat_friends


@pytest.fixture
def party(play):
    """Open the game, and seat four friends with no computer players."""

    def start(*choices, names=FRIENDS, **options):
        player = play(blind=True, **options)
        seat_friends(player, names)
        player.click(*[f"remove-{len(names) + 1}"] * 3, *choices, "Start")
        return player

    return start
