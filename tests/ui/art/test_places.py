"""The art of sprites/places, as pygame's loader draws it."""

import re
from itertools import product
from pathlib import Path

import pygame
import pytest

from game.ui.art.place import Place
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box
from game.ui.render.sprite import paint
from game.ui.render.theme import CREAM, FELTS, GOLD, MUTED, ROSE, WIN
from tests.colors import luminance

FOLDER = Path(__file__).parents[3] / "sprites" / "places"
NAMES = sorted(path.stem for path in FOLDER.glob("*.svg"))
SCALE = 0.23
HOLE = (255, 0, 255)
FELT, BAR, PAGE = Box(100, 320, 1080, 270), Box(0, 620, 1280, 96), Box(40, 20, 1200, 600)


@pytest.fixture(autouse=True)
def display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    yield
    pygame.display.quit()


def picture(draw):
    canvas = Canvas(SCALE)
    draw(canvas)
    surface = pygame.Surface(canvas.size_of(STAGE))
    surface.fill(HOLE)
    paint(surface, canvas.placed, 0, 0)
    return surface


def brightest(surface, box):
    """All but the brightest hundredth, which is a crack or a chalk line."""
    xs, ys = (
        range(int(start * SCALE), int((start + span) * SCALE), 4) for start, span in (box[::2], box[1::2])
    )
    shades = sorted(luminance(surface.get_at(spot)) for spot in product(xs, ys))
    return shades[len(shades) * 99 // 100]


@pytest.mark.parametrize("name", NAMES)
def test_a_place_covers_the_stage_and_is_dark_where_text_goes(name):
    surface = picture(Place(name).paint)
    assert not pygame.mask.from_threshold(surface, HOLE, (60, 60, 60)).count()
    has_table = 'id="table"' in (FOLDER / f"{name}.svg").read_text(encoding="utf-8")
    zones = [(FELT, (CREAM, ROSE, WIN), 3.5), (BAR, (MUTED, GOLD), 4.5)] if has_table else []
    for box, colors, least in [(PAGE, (MUTED, GOLD), 4.5)] if name == "lounge" else zones:
        assert (min(map(luminance, colors)) + 0.05) / (brightest(surface, box) + 0.05) >= least


def test_the_files_are_small_and_use_only_what_the_loader_draws():
    drawn = {"svg", "title", "defs", "linearGradient", "radialGradient", "stop", "g"}
    for path in FOLDER.rglob("*.svg"):
        source = path.read_text(encoding="utf-8")
        assert set(re.findall(r"<(\w+)", source)) <= drawn | {"rect", "circle", "ellipse", "path"}, path
        assert set(re.findall(r"url\(#(\w+)\)", source)) <= set(re.findall(r'id="(\w+)"', source)), path
        assert len(source) < 48_000, path


def test_onlookers_walk_in_from_the_sides_one_by_one():
    canvas = Canvas(SCALE)

    def last(crowd):
        placed = canvas.capture(lambda: Place("alley").paint_room(canvas, crowd))
        return placed[len(empty) :]

    empty = canvas.capture(lambda: Place("alley").paint_room(canvas, 0))
    assert [len(last(crowd)) for crowd in (1, 2.5, 8, 20)] == [1, 3, 8, 8]
    assert last(2.01)[0][1] < -10 < last(2.6)[0][1] < last(3)[0][1]
    assert last(1.2)[0][1] > last(2)[0][1]


def test_the_casino_takes_the_color_of_its_felt():
    green, dyed = (picture(Place("casino", FELTS[name]).paint) for name in ("casino", "crapless"))
    middle = green.get_rect().center
    assert green.get_at(middle).b + 20 < dyed.get_at(middle).b


def test_a_view_fills_its_box_whatever_its_shape():
    for box in (Box(0, 0, 400, 100), Box(0, 0, 100, 400)):
        surface = picture(lambda canvas, box=box: Place("fiver").paint_view(canvas, box))
        assert (
            surface.width * surface.height - pygame.mask.from_threshold(surface, HOLE, (9, 9, 9)).count()
            == 92 * 23
        )
