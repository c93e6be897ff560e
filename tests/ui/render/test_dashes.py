import os
import re
import subprocess
import sys
from pathlib import Path

from game.ui.render.dashes import without_dashes

SMEARS = """
import random, pygame
from game.ui.render import shapes
pygame.display.set_mode((8, 8))
rng = random.Random(1)
for _ in range(20):
    corners = " ".join(f"{x},{50 + rng.random():.1f}" for x in range(5, rng.randint(100, 300)))
    stroke = 'fill="none" stroke="red" stroke-width="2" stroke-linejoin="round" stroke-dasharray="6 4"'
    print(hash(pygame.image.tobytes(shapes.vector(f'<path d="M{corners}" {stroke}/>', (320, 100)), "RGBA")))
"""
"""Draws lines like a chart's, with many corners in each dash."""


def test_dashes_follow_corners_and_start_again_with_each_part():
    drawn = without_dashes('<g><path d="M0 0h5v5M9 9h2" stroke="red" stroke-dasharray="3 1"/></g>')
    dashes = "M0 0 3 0M4 0 5 0 5 2M5 3 5 5M9 9 11 9"
    assert drawn.replace(".00", "") == f'<g><path d="{dashes}" stroke="red" /></g>'


def test_only_unfilled_paths_are_dashed_in_the_sprites():
    sources = " ".join(path.read_text() for path in Path("sprites").rglob("*.svg"))
    tags = re.findall(r"<[^<>]*dasharray[^<>]*>", sources)
    assert tags and [tag for tag in tags if not re.fullmatch(r'<path [^>]*fill="none"[^>]*/>', tag)] == []


def test_a_dashed_line_does_not_depend_on_what_was_in_memory():
    """glibc fills fresh memory with the byte that MALLOC_PERTURB_ names."""

    def pictures(byte):
        environment = {**os.environ, "MALLOC_PERTURB_": byte, "PYTHONHASHSEED": "0"}
        return subprocess.check_output([sys.executable, "-c", SMEARS], env=environment).split()

    assert pictures("191") == pictures("1")
