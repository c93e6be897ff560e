"""Every scene, at awkward sizes and with the largest amounts: all text is whole, apart and readable."""

import re
from itertools import combinations, product, zip_longest

import pygame
import pytest

from game.chatter.phrases import PHRASES
from game.chatter.remarks import LINES
from game.coach.lessons import LESSONS
from game.modes.tour.edition_1 import EDITIONS, LATEST
from game.rules.money import LIMIT
from game.ui.boards.casino.layout import SIDE_PANEL
from tests.colors import luminance
from tools.screenshots import all_stops
from tools.screenshots.setups import BUSY_DICE, busiest_table


def contrast(screen, label):
    """Against the art that shows between the letters: all of it but the worst tenth."""
    ink = luminance(label.fill if isinstance(label.fill, str) else label.fill[1])
    w, h = label.rect.size
    spots = list(product(range(0, w, 1 + w // 24), range(0, h, 1 + h // 12)))
    bare = [(label.rect.x + x, label.rect.y + y) for x, y in spots if label.surface.get_at((x, y)).a < 8]
    spots = [spot for spot in bare if screen.get_rect().collidepoint(spot)] or [
        label.rect.move(-1, 0).midleft
    ]
    grounds = (luminance(screen.get_at(spot)) for spot in spots)
    ratios = sorted((max(ink, ground) + 0.05) / (min(ink, ground) + 0.05) for ground in grounds)
    return ratios[len(ratios) // 10]


def faults(player, name):
    stage = pygame.Rect(player.app.display.origin, player.app.display.canvas.size_of((0, 0, 1280, 720)))
    labels = [label for label in player.labels() if label.fill != "#00000066"]  # Not the title's shadow.
    shaded = name.startswith("lesson")  # All but one spot is darkened on purpose.
    estimates = name.startswith("systems") and not hasattr(player.app.scene, "board")  # Not at a table.
    quoted = name.startswith("roll-log")  # A preview shows the file's own text.
    whole_dollars = estimates or quoted or name.startswith(("hustle", "attract", "night"))
    for label in labels:
        if label.size < 13:
            yield f"{name}: {label.text!r} is under 13 units"
        if not stage.contains(label.rect):
            yield f"{name}: {label.text!r} leaves the stage"
        if label.text.endswith("…") and not re.fullmatch(r"HOP…|HORN HIGH…|The dice are out…", label.text):
            yield f"{name}: {label.text!r} is cut short"
        if re.search(r"\$(?![\d,]+\.\d\d(?!\d))", label.text) and not whole_dollars:
            yield f"{name}: {label.text!r} has an amount without two decimals"
        least = 3 if label.size >= 24 else 4.5
        if label.alpha == 255 and not shaded and (found := contrast(player.screen, label)) < least:
            yield f"{name}: {label.text!r} has a contrast of {found:.1f}"
    for first, second in combinations(labels, 2):
        shared = first.rect.clip(second.rect)
        if shared.w > 2 and shared.h > 2:
            yield f"{name}: {first.text!r} overlaps {second.text!r}"


@pytest.mark.parametrize(
    ("size", "larger"), [((960, 540), False), ((1280, 720), True), ((1100, 1500), False)], ids=str
)
def test_every_scene_is_legible(play, size, larger):
    def start(**options):
        return play(size=size, settings={"larger_text": larger}, blind=True, **options)

    found, scenes = [], set()
    for name, player in all_stops(start):
        found += faults(player, name)
        scenes.add(player.scene)
    assert not found, "\n".join(found)
    assert len(scenes) >= 24


def test_every_call_and_remark_fits(play):
    player = play(table="casino", size=(960, 540))
    calls = [wording for wordings in PHRASES.values() for wording in wordings]
    tail = max(
        (wording for key in PHRASES if key[:3] in ("pay", "new", "com") for wording in PHRASES[key]), key=len
    )
    remarks = [wording for wordings in LINES.values() for wording in wordings]
    board = player.app.scene.board
    for call, remark in zip_longest(calls, remarks, fillvalue=""):
        board.call, board.remark = f"{call} {tail}".strip(), remark
        player.hover((640, 25))
        assert player.sees(board.call, remark)


@pytest.mark.parametrize("table", ["casino", "crapless"])
@pytest.mark.parametrize("larger", [False, True])
def test_every_tip_fits_its_panel(play, table, larger):
    player = play(table=table, bankroll=LIMIT, dice=BUSY_DICE, settings={"larger_text": larger})
    for _ in range(2):
        for control in player.app.scene.controls:
            player.hover(control.id)
            inside = [label for label in player.labels() if SIDE_PANEL.grown(20).holds(label.rect.topleft)]
            told = [label for label in inside if label.rect.x < 60 and label.rect.y > SIDE_PANEL.y]
            assert told and all(label.rect.bottom < SIDE_PANEL.bottom for label in told), control.id
            assert not any(label.text.endswith("…") for label in told), control.id
        if not player.table.bets:
            busiest_table(player, 499_999)


def test_every_lesson_and_charm_fits(play):
    player = play(settings={"larger_text": True, "full_felt": False})
    player.click("Learn")
    for lesson in LESSONS:
        player.click(lesson.title)
        for lesson_step in range(len(lesson.steps)):
            player.app.scene._progress.index = lesson_step
            player.click((640, 25))
            assert not list(faults(player, "lesson"))
        player.press("escape")
    player = play(table="arcade", settings={"larger_text": True})
    charms = list(EDITIONS[LATEST].charms.values())
    for start in range(0, len(charms), 3):
        scene = player.app.scene
        scene._run = scene._run._replace(offer=charms[start : start + 3], charms=charms[-5:])
        player.click((640, 25))
        assert not list(faults(player, "pick"))


def test_the_audit_finds_each_kind_of_fault(play):
    player = play()
    player.show_art()
    canvas = player.app.display.canvas
    canvas.text("tiny", (700, 20), 9)
    canvas.text("off the edge", (1260, 60), 20)
    canvas.text("far too long for its room", (700, 60), 20, fit=40)
    canvas.text("$5", (800, 60), 20)
    canvas.text("faint", (1000, 20), 20, "#3a2060")
    canvas.text("on top", (400, 243), 20)
    player.app.display.present()
    told = " ".join(faults(player, "title"))
    for fault in ("under 13", "leaves the stage", "cut short", "two decimals", "contrast", "overlaps"):
        assert fault in told


def test_the_audit_sees_the_art(play):
    """The same cream line can be read on the sky, but not where a third of it crosses the moon."""
    player = play()
    player.show_art()
    player.app.display.canvas.text("under the stars", (20, 110), 20)
    player.app.display.canvas.text("across the moon", (1050, 66), 20)
    player.app.display.present()
    assert [fault.split("'")[1] for fault in faults(player, "title")] == ["across the moon"]
