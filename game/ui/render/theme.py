"""Colours and type."""

from typing import Literal

INK = "#0d1117"
PANEL = "#1c242f"
RAISED = "#2b3644"
LINE = "#3d4a5a"
CREAM = "#f4ecd8"
GOLD = "#f2c14e"
MUTED = "#9aa7b4"
WIN = "#6ee7a0"
LOSS = "#ff8a80"
ROSE = "#ffb9ae"
"""The red that can be read on felt."""
SKY = "#7cc4ff"
FLAME = "#ff9a4d"
HEART = "#ff6b7a"
BRONZE = "#2b1d05"
"""Text on gold."""
GLASS = "#070b10b8"
HAIRLINE = "#f4ecd833"
GILT = ("#ffe391", "#dfa22b")

Fill = str | tuple[str, str]
"""A colour, or a gradient from top to bottom."""
Face = Literal["plain", "bold", "serif"]
Felt = tuple[str, str]
"""The colour under the lamp, and in the corners."""

GREEN: Felt = ("#11704e", "#06382a")
FELTS: dict[str, Felt] = {
    "alley": ("#434f5c", "#14191f"),
    "grand": ("#523889", "#1b1136"),
    "fiver": ("#1b568d", "#0a2340"),
    "casino": GREEN,
    "crapless": ("#0e6a75", "#052f38"),
}
DARK_ROOM: Felt = ("#1b2a38", "#080b10")

SMALLEST_TEXT = 13


def tone(net: int) -> str:
    """The colour of a gain, a loss or neither."""
    return WIN if net > 0 else LOSS if net < 0 else MUTED
