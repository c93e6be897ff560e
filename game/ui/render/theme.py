"""The colors, typefaces and text sizes of the whole game."""

from typing import Literal

BLACK, WHITE = "#000000", "#ffffff"
INK = "#0d1117"
PANEL = "#261c1e"
RAISED = "#3d2a28"
LINE = "#66503a"
CREAM = "#f4ecd8"
GOLD = "#f2c14e"
MUTED = "#c2b8a3"
WIN = "#6ee7a0"
LOSS = "#ff8a80"
ROSE = "#ffbfb5"
"""The red that can be read on felt."""
SKY = "#7cc4ff"
FLAME = "#ff9a4d"
HEART = "#ff6b7a"
BRONZE = "#2b1d05"
"""Text on gold."""
BALLOON, BALLOON_INK, BALLOON_RED = "#fdf6e3", "#2a1a14", "#8c1f24"
"""A speech bubble, its words, and those that stand out."""
CAMEO = "#5a2b33"
"""Behind a portrait."""
CROWD_LIGHT = {"alley": "#b9a8b8", "grand": "#dcc8dc", "fiver": "#e8d6cc"}
"""The tint that puts each Classic table's onlookers in the background."""
HAIRLINE = "#f4ecd833"
GILT = ("#ffe391", "#dfa22b")

# Controls and panels.
BUTTON, BUTTON_LIT, GILT_LIT = ("#74222c", "#47121c"), ("#93303a", "#5e1a24"), ("#fff0bb", "#eeb63f")
BAIZE, BAIZE_LIT, DULL_BRASS, SHADOW = "#10302b", "#184238", "#8f6c38", "#140a08"
"""A plaque's board and its edges."""
PAPER, OXBLOOD, LAMPLIGHT = ("#f8edd0", "#e6d2a4"), "#5a1420", "#ffd27a90"
"""A poster, its lettering, and the light round it."""
HINT = "#b4bfca"
"""The text that names a button's key."""
SELECTED = "#27496e"
VEIL = "#05070ac4"
SLATE = "#0a1815"
"""A panel that lies on the felt."""
GOLD_BAR = (GOLD, "#a8791f")
GAIN_CELL, LOSS_CELL = "#15302a", "#38202a"
LOW_EDGE, MIDDLING_EDGE, HIGH_EDGE, LEMON = "#17509ff0", "#7a6008f0", "#8c1c14f0", "#ffe14d"

# What the table and its pieces are made of.
BRASS = "#e0b04c"
DIE_RED, BONE = "#dc2536", "#cfcabb"
PUCK_ON, PUCK_OFF, CHIP_LABEL = "#fbf8ef", "#15181e", "#fbf5e4"
CLAYS = {1: "#e9e4d6", 5: "#cc2b38", 25: "#1a9455", 100: "#23262e", 500: "#7440b5", 1000: "#e5a21d"}
"""Each chip's color, by its dollars."""
CHIP_SPOT, OTHER_CHIP_SPOTS = "#fffdf7", {1: "#2c62b8", 1000: "#33250c"}

# The Hustle.
POT_FILL, HEAT_FILL, POT_INK = ("#2a72d0", "#15448f"), ("#d9481f", "#9c1526"), "#b5dcff"
GAUGE_BADGES = {
    "pot": "#15509f",
    "heat": "#b8380f",
    "times": "#a81636",
    "cash": "#6e5208",
    "nudges": "#14683f",
}
BOSS_CARD_FILL, POCKET_FILL = "#2c0c14", "#16263f"
PAPER_GAIN = "#0b5c30"
"""The green that can be read on paper."""
RARITY_BANDS = {
    "common": ("#3f566b", "#24333f"),
    "uncommon": ("#1d7160", "#0e4036"),
    "rare": ("#7a36a3", "#431a60"),
    "chip": ("#7a4a24", "#472810"),
    "face": ("#2b3048", "#161927"),
    "trick": ("#1d5596", "#102e55"),
    "upgrade": ("#8a2432", "#4f121c"),
    "level": ("#7a5a12", "#45310a"),
}

Fill = str | tuple[str, str]
"""A color, or a gradient from top to bottom."""
Face = Literal["plain", "bold", "serif"]
Felt = tuple[str, str]
"""The color under the lamp, and in the corners."""

GREEN: Felt = ("#11704e", "#06382a")
FELTS: dict[str, Felt] = {
    "alley": ("#434f5c", "#14191f"),
    "grand": ("#523889", "#1b1136"),
    "fiver": ("#1b568d", "#0a2340"),
    "casino": GREEN,
    "crapless": ("#0e6a75", "#052f38"),
}

SMALLEST_TEXT, SMALL_TEXT, NOTE_TEXT, BODY_TEXT, LARGE_TEXT = 13, 14, 16, 18, 20


def faded(color: str, opacity: int) -> str:
    """A color with an opacity from 0 to 255."""
    return f"{color[:7]}{opacity:02x}"


def tone(net: int) -> str:
    """The color of a gain, a loss or neither."""
    return WIN if net > 0 else LOSS if net < 0 else MUTED
