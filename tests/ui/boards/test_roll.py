import math
import random
from itertools import product

import pygame
import pytest

from game.rules.game import CrapsGame
from game.rules.moves import Roll
from game.ui.boards.animation.celebration import Shower, size_of
from game.ui.boards.animation.throw import ThrowAnimation
from game.ui.render.dirty_rects import DirtyRects
from game.ui.render.geometry import STAGE
from game.ui.render.sprite import Sprite, paint
from game.ui.render.theme import INK
from tools.screenshots.setups import cover_the_table


def pips_up(player):
    """Count the bright pips of each die, from the pixels."""
    (x, y), edge = player.app.scene.board.landing_area.rest, player.app.scene.board.landing_area.edge
    halves = (player.screen.subsurface(left, y - edge, 1.7 * edge, 2 * edge) for left in (x - 1.7 * edge, x))
    masks = (pygame.mask.from_threshold(half.copy(), (250, 246, 236), (8, 8, 8, 255)) for half in halves)
    return tuple(len(mask.connected_components(30)) for mask in masks)


def test_the_faces_drawn_are_the_engines_for_all_36_throws(play):
    throws = list(product(range(1, 7), repeat=2))
    player = play(table="grand", dice=",".join(f"{a}-{b}" for a, b in throws))
    for dice in throws:
        if not player.table.bets:
            player.type("y1\n" if player.sees("Keep playing?") else "1\n")
        player.roll()
        assert player.app.player.session.rolls[-1].move.dice == pips_up(player) == dice


def test_the_dice_take_a_new_path_each_time_and_rest_apart(play):
    pit = play(table="casino").app.scene.board.landing_area
    rng = random.Random(1)
    rests = [[path.rest for path in ThrowAnimation((3, 4), pit, rng)._paths] for _ in range(300)]
    assert all(math.dist(*pair) > pit.edge * math.sqrt(2) for pair in rests)
    assert len({tuple(pair) for pair in rests}) == len(rests)


@pytest.mark.parametrize("table", ["fiver", "casino", "arcade"])
def test_nothing_but_the_dice_differs_before_they_land(play, table, monkeypatch):
    monkeypatch.setattr(ThrowAnimation, "draw", lambda *_: None)
    films = []
    for dice in ("4-3", "1-1", "2-2"):
        player = play(table=table, seed="same", dice=dice)
        heard = []
        monkeypatch.setattr(player.app.audio, "play", lambda name, take=None, heard=heard: heard.append(name))
        monkeypatch.setattr(player.app.audio, "say", heard.extend)
        if table == "arcade":
            player.press("1", "space")
        player.type("100\n") if table == "fiver" else cover_the_table(player)
        player.press("space")
        film = []
        for _ in range(12):
            film.append(hash(pygame.image.tobytes(player.screen, "RGB")))
            for dt in (0.095, 0, 0):  # What stands behind the dice may be repainted a frame or two late.
                player.frame(dt)
        before_landing = film, list(heard), player.app.audio.heat
        player.frame(0.1)
        films.append((before_landing, player.text()))
    assert films[0][0] == films[1][0] == films[2][0]
    assert len({after for _, after in films}) == 3


@pytest.mark.parametrize(
    "skip", [lambda p: p.press("space"), lambda p: p.press("c"), lambda p: p.click((600, 390))]
)
def test_a_key_or_click_finishes_the_roll_and_does_nothing_else(play, skip):
    player = play(table="casino", dice="2-2")
    player.click("place-6")
    assert player.control("field").box.holds((600, 390))
    player.press("space")
    skip(player)
    assert not player.rolling
    assert (player.table.bets, player.app.player.session.game.tally.rolls) == ({"place-6": 600}, 1)
    assert player.sees("The point is 4.")


def test_the_key_that_finishes_a_roll_types_nothing(play):
    player = play(table="alley", bankroll=10000, dice="2-2")
    player.type("10 5")
    assert (player.rolling, player.app.scene.field.text) == (False, "")


def test_a_held_key_rolls_once(play):
    player = play(table="casino")
    for _ in range(50):
        player.key_down("space")
        player.frame(0.1)
    assert player.app.player.session.game.tally.rolls == 1


def test_instant_speed_shows_the_result_in_the_same_frame(play):
    player = play(table="casino", dice="3-4", settings={"speed": "Instant"})
    player.click("pass", "Roll")
    assert not player.rolling
    assert player.sees("$1,005.00")


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_reduced_motion_has_no_shake_or_shower(play, reduced_motion, monkeypatch):
    player = play(
        table="alley", bankroll=10000, dice="3-4,2-2,3-4", settings={"reduced_motion": reduced_motion}
    )
    shook, showers = False, []
    monkeypatch.setattr(Shower, "draw", lambda shower, *_: showers.append(shower))
    for keys in ("90 ", "y10 ", " "):
        player.type(keys)
        while player.rolling:
            player.frame(0.05)
            shook |= any(player.app.display.canvas.shake)
    assert (shook, bool(showers)) == (not reduced_motion, not reduced_motion)


@pytest.mark.parametrize(
    ("bets", "dice", "size"),
    [
        ({"pass": 5}, (3, 4), 1),
        ({"pass": 150}, (3, 4), 2),
        ({"twelve": 5}, (6, 6), 3),
        ({"any-7": 5, "field": 50}, (3, 4), 0),
    ],
)
def test_the_celebration_is_sized_to_the_net_win(bets, dice, size):
    game = CrapsGame("casino", random.Random())
    for name, stake in bets.items():
        game.bet(name, stake * 100)
    assert size_of(game.play(Roll(dice))) == size


@pytest.mark.parametrize("size", [(1111, 777), (960, 540), (1200, 540)])
def test_repainting_what_changed_gives_the_same_pixels_as_painting_everything(play, size):
    player = play(table="casino", dice="2-2,3-4", size=size)
    compared, places = 0, set()
    for _ in range(2):
        cover_the_table(player)
        player.press("space")
        while player.rolling:
            player.frame(0.03 if player.app.stack.scenes[-2].board.payout else 0.09)
            display = player.app.display
            while display.unpainted:
                display.present()
            compared += 1
            whole = player.screen.copy()
            places.add(at := display._origin)
            whole.fill(INK)
            whole.set_clip(at, display.canvas.size_of(STAGE))
            paint(whole, display.canvas.placed, *at)
            assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(player.screen, "RGB")
    player.wait(0.4)
    assert compared > 20 and not display.unpainted
    assert len(places) > 2, "the stage was compared while it shook"


def test_a_crowd_of_sprites_comes_and_goes_without_a_trace():
    ground, dot, screen = (pygame.Surface(size) for size in ((40, 10), (2, 2), (40, 10)))
    dot.fill("white")
    sheet, bare = DirtyRects((40, 10)), [(Sprite(ground), 0, 0, 255)]
    sheet.repaint(screen, bare)
    for dots in (10, 0):
        sheet.repaint(screen, [*bare, *((Sprite(dot), 4 * n, 3, 255) for n in range(dots))])
        assert pygame.mask.from_threshold(screen, "white", (1, 1, 1, 255)).count() == 4 * dots
