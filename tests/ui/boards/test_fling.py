"""Shaking and flinging the dice, through real events."""

import pygame
import pytest

from game.ui.boards.casino.layout import PICKER

DOWN = {
    "space": (pygame.KEYDOWN, pygame.KEYUP, {"key": pygame.K_SPACE}),
    "pad": (
        pygame.CONTROLLERBUTTONDOWN,
        pygame.CONTROLLERBUTTONUP,
        {"button": pygame.CONTROLLER_BUTTON_X, "instance_id": 0},
    ),
    "button": (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, {"button": 1, "pos": (1188, 678)}),
}


def seated(play, table="casino", **options):
    player = play(table=table, **options)
    if table == "arcade":
        player.press("1", "space", "r")
    elif table == "grand":
        player.type("10\n")
    return player, player.app.scene.board


def hold(player, how, seconds, dt=0.05):
    down, up, fields = DOWN[how]
    player.post(down, **fields)
    player.wait(seconds, dt)
    player.post(up, **fields)


def fling(player, board, step):
    x, y = board.landing_area.rest
    player.post(pygame.MOUSEBUTTONDOWN, pos=player.pixel((x, y)), button=1)
    player.hover((x, y + 200))
    player.wait(0.3)
    for moves in range(1, 6):
        player.hover((x + step[0] * moves, y + 200 + step[1] * moves))
    player.post(pygame.MOUSEBUTTONUP, pos=player.pixel((x, y)), button=1)
    player.frame()


@pytest.mark.parametrize("how", DOWN)
def test_held_dice_wait_in_the_hand_and_roll_once(play, how):
    player, board = seated(play, dice="2-2")
    hold(player, how, 4, dt=1)
    assert (bool(player.app.scene.shake), board.throw.time, list(board.rolls)) == (True, 0, [])
    player.settle()
    assert player.session.game.tally.rolls == 1
    assert player.sees("The point is 4.")


def test_a_tap_lands_the_dice_as_soon_as_a_plain_throw(play):
    player, board = seated(play)
    hold(player, "space", 0.15)
    player.frame(1.0)
    assert not board.rolls
    player.frame(0.06)
    assert board.rolls


@pytest.mark.parametrize("table", ["grand", "casino", "arcade"])
def test_every_table_lets_the_dice_be_flung(play, table):
    player, board = seated(play, table, dice="2-3")
    bets = dict(player.table.bets)
    fling(player, board, (10, -30))
    player.settle()
    assert [(step.move.dice, dict(step.before.bets)) for step in board.rolls] == [((2, 3), bets)]


def test_aim_steers_the_dice_and_the_sealed_result_is_the_same(play):
    results, struck = [], []
    for step in ((-25, -25), (0, -4), (25, -25), None):
        player, board = seated(play, seed="same")
        fling(player, board, step) if step else player.press("space")
        struck.append(board.throw.at(0.35).poses()[0].at[0])
        results.append(player.session.rolls[-1].move)
    assert struck[0] + 150 < struck[1] < struck[2] - 150
    assert len(set(results)) == 1


def test_the_shake_gives_nothing_away(play):
    films = set()
    for dice in ("1-1", "6-5"):
        player, _ = seated(play, seed="same", dice=dice)
        hold(player, "space", 0.5, dt=0.25)
        films.add(str(player.app.scene.shake.poses()))
    assert len(films) == 1


def test_a_click_on_the_dice_is_a_click_on_the_felt_under_them(play):
    player, board = seated(play)
    player.hover(board.landing_area.rest)
    assert player.sees("Grab and fling")
    player.click(board.landing_area.rest)
    assert player.session.game.tally.rolls == 0


def test_the_dice_lie_clear_of_every_stack_and_of_the_picker(play):
    _, board = seated(play)
    assert [
        name for name in board.spots if board.shown(name) and board.landing_area.box.holds(board.anchor(name))
    ] == []
    assert board.landing_area.box.right < PICKER.x


def test_dice_that_may_not_be_rolled_stay_on_the_felt(play):
    player = play(table="grand")
    fling(player, player.app.scene.board, (0, -30))
    assert (player.rolling, player.session.game.tally.rolls) == (False, 0)


def test_losing_the_focus_lets_go(play):
    player, board = seated(play)
    player.key_down("space")
    player.wait(0.3)
    player.post(pygame.WINDOWFOCUSLOST)
    player.frame(5)
    assert len(board.rolls) == 1


def test_a_stuck_key_lets_go_at_last_and_rolls_no_more(play):
    player, board = seated(play)
    player.key_down("space")
    player.wait(20, dt=2)
    assert (player.rolling, len(board.rolls)) == (False, 1)
