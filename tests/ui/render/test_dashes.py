import os
import re
import subprocess
import sys
from pathlib import Path

from game.ui.render.dashes import without_dashes

SMEARS = """
import pygame
from game.ui.render import shapes
pygame.display.set_mode((8, 8))
line = '<path d="M5 30h70l5 9 5 -9 5 9 5 -9" fill="none" stroke="red" stroke-dasharray="50 9"/>'
print(hash(pygame.image.tobytes(shapes.vector(line, (120, 60)), "RGBA")))
"""
"""The last dash has more corners than any before it, so the loader has not yet set what it reads."""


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

    assert pictures("191") == pictures("255")
