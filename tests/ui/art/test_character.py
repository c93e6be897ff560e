import random
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from game.chatter.banter import Mood
from game.chatter.banter.bosses import ANY_BOSS, BOSSES
from game.chatter.banter.shooters import SHOOTERS
from game.chatter.banter.shopkeeper import SHOPKEEPER
from game.ui.art.bubble import BUBBLE, bubble
from game.ui.art.character import RAIL, STAND, WHOLE, Character, drawing_of
from game.ui.art.crowd import NAMES, Crowd
from game.ui.render.sprite import paint

FILES = sorted((Path(__file__).parents[3] / "sprites" / "people").glob("*.svg"))
EVERYONE = [file.stem for file in FILES]
SWAPS = {f"{part}-{mood.value}" for part in ("eyes", "brows", "mouth") for mood in Mood}


def picture(placed):
    surface = pygame.Surface((640, 160), pygame.SRCALPHA)
    paint(surface, placed, 0, 0)
    return surface


def test_everyone_who_speaks_or_looks_on_is_drawn_in_every_layer():
    assert {*BOSSES, *SHOOTERS, "shopkeeper", "stickman", *NAMES} <= set(EVERYONE)
    for file in FILES:
        groups = {group.get("id") for group in ElementTree.parse(file).getroot()}
        assert set(drawing_of(file.stem).layers) == groups
        assert groups >= {"body", "head", "eyes-shut", "mouth-ah", "mouth-oh", *SWAPS}, file.stem


def test_no_layer_is_cut_by_its_box(studio):
    for name in EVERYONE:
        for part, layer in drawing_of(name).layers.items():
            drawn = layer._replace(box=layer.box.grown(12)).sprite(0.25, cut_at=400)
            inked = drawn.surface.get_bounding_rect(32).move(drawn.left, drawn.top)
            assert pygame.FRect([edge / 4 for edge in layer.box.grown(4)]).contains(inked), (name, part)


def test_each_has_a_silhouette_of_its_own_above_the_rail_and_a_face_for_each_mood(studio):
    masks = {}
    for name in EVERYONE:
        stage, figure, looks = studio(0.25), Character(name), set()
        for mood in Mood:
            figure.react(mood)
            drawn = picture(stage.frame(figure.paint, lively=False))
            assert pygame.Rect(STAND.x / 4, 0, WHOLE.w / 4, RAIL / 4).contains(drawn.get_bounding_rect(99)), (
                name
            )
            looks.add(pygame.image.tobytes(drawn, "RGBA"))
        assert len(looks) == len(Mood), name
        masks[name] = pygame.mask.from_surface(drawn)
    for first, second in combinations(set(EVERYONE) - set(NAMES), 2):
        shared = masks[first].overlap_area(masks[second], (0, 0))
        assert shared / (masks[first].count() + masks[second].count() - shared) < 0.88, (first, second)


def test_a_figure_blinks_and_talks_and_then_is_still(studio):
    stage, figure = studio(), Character("judge")
    poses = []
    figure.say("Order! Order in this court!")
    stage.film(lambda canvas: poses.append(figure.pose(canvas)), 5)
    assert {pose.mouth for pose in poses[:30]} == {"ah", "oh", "idle"}
    assert {pose.mouth for pose in poses[60:]} == {"idle"}
    assert 0 < sum(pose.eyes == "shut" for pose in poses) <= 10
    stage.film(figure.paint, 5.1)
    assert len(set(stage.film(figure.paint, 5))) == 1


def test_with_motion_reduced_a_mood_shows_at_once_and_nothing_moves(studio):
    stage, figure = studio(), Character("widow")
    idle = stage.frame(figure.paint, lively=False)
    figure.react(Mood.DISMAYED)
    figure.say("My smelling salts. Quickly.")
    (only,) = set(stage.film(figure.paint, 5, lively=False))
    assert only != idle


def test_a_portrait_is_round(studio):
    ((sprite, *_),) = studio().frame(
        lambda canvas: Character("stickman").paint_portrait(canvas, (99, 99), 100)
    )
    assert sprite.surface.size == (50, 50)
    assert pygame.mask.from_surface(sprite.surface).count() == pytest.approx(3.1416 * 25**2, rel=0.03)


@pytest.mark.parametrize("larger", [False, True])
def test_every_line_fits_its_bubble_whole(studio, larger):
    stage = studio(0.75, larger)
    scripts = *BOSSES.values(), *SHOOTERS.values(), ANY_BOSS, SHOPKEEPER
    lines = sorted((line for script in scripts for lines in script.values() for line in lines), key=len)
    for line in lines[:3] + lines[-40:]:
        ((layer, _, top, _),) = stage.frame(lambda canvas, line=line: bubble(canvas, line))
        words = [sprite.words for sprite, *_ in layer.parts]
        assert " ".join(each.text for each in words) == line
        assert min(each.size for each in words) >= 21
        assert BUBBLE.y * 0.75 - 1 <= top <= top + layer.surface.height <= BUBBLE.bottom * 0.75 + 1


def test_onlookers_walk_up_one_by_one_and_linger_before_they_leave(studio):
    stage, crowd = studio(), Crowd(random.Random(1), "#ffffff")
    crowd.gather(2)
    counts = [len(frame) for frame in stage.film(crowd.paint, 2)]
    assert counts[0] == 0 < counts[5] < counts[-1]
    crowd.gather(0)
    leaving = [len(frame) for frame in stage.film(crowd.paint, 3)]
    assert leaving[30] == counts[-1] and leaving[-1] == 0
    crowd.gather(2)
    assert len(stage.frame(crowd.paint, lively=False)) == counts[-1]
