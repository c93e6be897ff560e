"""The preview of a roll log: read, asked about and refused."""

import pygame

from tools.driver import Launcher
from tools.screenshots.setups import Stops

LOGS = {
    "sheet": "Friday at the Rio\nTime,Shooter,Roll #,Die 1,Die 2,Total,Point,Bankroll,Notes\n"
    "21:04,Mike,1,3,4,7,,$510,natural\n21:05,Mike,2,6,4,10,10,$510,point is 10\n21:05,Mike,3,1,2,3,10,$510,\n"
    "21:06,Mike,4,3,3,6,10,$510,hard 6\n21:07,Mike,5,5,3,8,10,$510,\n21:08,Mike,6,6,1,7,10,$500,7 out",
    "hands": "Table 4, $15 minimum\nMike: 6 8 5 7 (4 rolls)\n"
    "Sarah: 4 9 10 4 yo 6 h8 5 9 3 8 12 7 out\nTony: 8 3 7",
    "direction": "Mike,Sarah,Tony\n6,4,8\n8,9,3\n5,10,6\n9,4,",
    "columns": "Roll,Result\n7,5\n10,5\n3,10\n6,10\n8,5",
    "unclear": "6 8 5 X\n4 9 10 4 11 6 X",
    "typo": "7, 10, 3, 6\n8, 711, 5, 7",
}
"""A log for each thing that the preview can show."""


def walk(play: Launcher) -> Stops:
    """Yield each stop."""
    player = play()
    for name, text in LOGS.items():
        player.post(pygame.DROPTEXT, text=text)
        player.post(pygame.DROPCOMPLETE)
        player.frame()
        yield f"roll-log-{name}", player
        player.press("escape")
