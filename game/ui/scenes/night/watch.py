"""Replaying a saved night or round."""

from collections.abc import Sequence

from game.records.header import Header
from game.rules.moves import Move, Roll
from game.session.night import watch_night
from game.ui.boards.animation.playback import Playback
from game.ui.boards.night import side_panel
from game.ui.boards.night.board import NightBoard
from game.ui.render.canvas import Canvas
from game.ui.scenes.history.watch import WatchControls
from game.ui.shell.scene import Scene, Services
