"""The full felt with every bet up: its chips, and the receipt of the roll that ends them."""

import pygame
import pytest

from game.chatter.receipts import receipt
from game.rules.money import LIMIT
from game.ui.boards.casino.layout import layout
from game.ui.boards.casino.simple import simple_layout
from tools.screenshots.setups import BUSY_DICE, busiest_table


@pytest.mark.parametrize("table", ["casino", "crapless"])
@pytest.mark.parametrize("full", [True, False])
def test_chips_stay_inside_their_spots(play, table, full):
    player = play(table=table, settings={"full_felt": full, "larger_text": True}, blind=True)
    board, canvas = player.app.scene.board, player.app.display.canvas
    outside = []
    for name, spot in (layout if full else simple_layout)(player.table.house).items():
        for stake in (500, 1850, 432_199) if name in player.table.house.bets else ():
            ((sprite, x, y, _),) = canvas.capture(lambda: board.draw_bet(canvas, name, stake, spot.chips))  # noqa: B023
            solid = sprite.surface.get_bounding_rect(min_alpha=230).move(x, y)
            if not pygame.Rect(spot.box).inflate(2, 2).contains(solid):
                outside.append((name, stake))
    assert not outside


def test_a_long_receipt_can_be_read_whole(play):
    player = play(table="crapless", bankroll=LIMIT, dice=BUSY_DICE + ",3-4", blind=True)
    busiest_table(player)
    player.roll()
    titles = [row.title for row in receipt(player.session.rolls[-1])]
    assert len(titles) > 64 and player.sees("Read it whole")
    player.press("h")
    read = []
    for page in (1, 2, 3):
        assert player.sees(f"page {page} of 3")
        read += [label.text for label in player.labels() if label.text in titles and label.size >= 19]
        player.pad("RB")
    assert read == titles
