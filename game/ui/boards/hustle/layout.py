"""The position of everything on the Hustle's table."""

from game.modes.hustle.engine.wares import Build
from game.rules.dice import TOTALS
from game.ui.boards.animation.tumble import LandingArea
from game.ui.render.geometry import STAGE, Box, around

# The room.
ROOM = Box(0, 0, STAGE.w, 300)
ROOM_SIGN = Box(104, 7, 250, 38)
SEAL = Box(10, 50, 256, 19)
ROUTE = Box(968, 7, 286, 38)
RULE_CARD = Box(150, 138, 310, 118)
SPEECH = Box(800, 62, 420, 136)
TOAST_Y = 278
SPECTATOR = Box(10, 54, 390, 54)
"""Where Watch has its buttons, and the attract mode its sign."""

# The felt.
NUMBERS = Box(124, 298, 1032, 76)
CELLS = dict(zip(TOTALS, NUMBERS.grid(len(TOTALS), gap=6), strict=True))
LANDING_AREA = LandingArea((STAGE.cx, 444), 88, 292, tilt=9, apart=140)
"""The dice are seen from almost straight above, so that no side can be taken for the top."""
SPARE_DIE = 812, 440
POT, HEAT = Box(120, 404, 176, 78), Box(332, 404, 112, 78)
CAPTION = Box(66, 486, 432, 26)
SCORE = Box(860, 382, 312, 128)
SCORE_FIGURE = SCORE.cx, SCORE.y + 46
SCORE_BAR = Box(SCORE.x + 6, SCORE.y + 80, SCORE.w - 12, 16)
CHOICES = Box(46, 517, 1188, 88)
LEFT_CHOICES, KEEP, RIGHT_CHOICES = CHOICES.columns(None, 264, None, gap=10)
THROW = KEEP.inset(0, 5, 5)
BANNER = around(CHOICES.center, 400, 84)

# The wager. Its answers lie clear of the choices and the dice, so that no stray click can land on one.
TAKE, STANDING, RIDE = Box(104, 304, 1072, 198).columns(None, 264, None, gap=12)
LADDER = Box(104, 514, 1072, 90)

# The bar.
THROWS, NUDGES_LEFT = Box(92, 626, 270, 22), Box(92, 668, 196, 32)
CASH = 362, 685
PORTRAIT = around((1104, 665), 72, 72)
LIVES = Box(1148, 632, 124, 30)
LEAVE_SHOP = Box(1068, 628, 200, 76)
_HELD = Box(376, 622, 682, 86)
_SLOT, _POCKET, _GAP = 80, 60, 6


def slot_boxes(build: Build) -> list[Box]:
    """The boxes of the charm slots."""
    return _held_boxes(build)[: build.slots]


def pocket_boxes(build: Build) -> list[Box]:
    """The boxes of the pockets for tricks, to the right of the slots."""
    return [box.inset(0, top=10) for box in _held_boxes(build)[build.slots :]]


def _held_boxes(build: Build) -> list[Box]:
    widths = [_SLOT] * build.slots + [_POCKET] * build.pockets
    width = sum(widths) + _GAP * (len(widths) - 1)
    shrink = min(1, _HELD.w / width)
    row = around(_HELD.center, width * shrink, _HELD.h)
    return row.columns(*(each * shrink for each in widths), gap=_GAP * shrink)
