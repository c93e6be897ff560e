"""Where the parts of the Systems screen stand."""

from game.ui.render.geometry import Box

CARD = Box(44, 78, 376, 546)
RESULTS = Box(434, 78, 802, 542)
BAR = Box(RESULTS.x, 644, RESULTS.w, 56)
"""The buttons under the results."""
CARD_BAR = BAR._replace(x=CARD.x, w=CARD.w)
EDITOR = RESULTS._replace(y=396, h=312)
