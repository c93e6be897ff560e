"""Draws small pictures of a ware, a shooter, a boss and the player's dice."""

from game.modes.hustle.engine.pieces import Die, Piece
from game.modes.hustle.engine.wares import WarePicture
from game.rules.money import DOLLAR
from game.ui.art import chips, die
from game.ui.art.character import Character
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point
from game.ui.render.theme import BRONZE


def draw_piece(canvas: Canvas, piece: Piece, at: Point, size: float, alpha: float = 1) -> None:
    """Draw a charm's picture, or a character's portrait. Other pieces, such as a hazard, have none."""
    if piece.kind == "charm":
        canvas.art(f"charms/{piece.id}", at, size, alpha=alpha)
    elif piece.kind in ("boss", "shooter"):
        Character(piece.id).paint_portrait(canvas, at, size, alpha)


def draw_sides(canvas: Canvas, dice: tuple[Die, Die], box: Box) -> None:
    """Draw what is painted on the two dice, a row for each."""
    faces = [face for sides in dice for face in sides]
    for face, cell in zip(faces, box.grid(len(dice[0]), len(dice), 4), strict=True):
        die.draw_painted(canvas, die.unrolled(face), cell.center, min(cell.w, cell.h))


def draw_ware(canvas: Canvas, picture: WarePicture, at: Point, size: float) -> None:
    """Draw something that the shop sells: a drawing, a die face or a numbered chip."""
    if picture.sprite:
        canvas.art(picture.sprite, at, size)
    elif picture.face:
        die.draw_painted(canvas, die.unrolled(picture.face), at, size * 0.88)
    else:
        chips.draw_blank(canvas, 5 * DOLLAR, at, size)
        canvas.text(str(picture.chip), at, round(size * 0.38), BRONZE, "serif", "center", exact=True)
