"""Dice that lie on the felt, tipped over to other faces."""

from collections.abc import Sequence

from game.ui.art import die
from game.ui.boards.animation.playback import Cue
from game.ui.boards.animation.tumble import DiceAnimation, DiePose, hop
from game.ui.render.geometry import ease, progress

_DURATION = 0.32
_LANDS = 0.65
"""The share of the animation at which the die is down again, in time with its sound."""
_HOP, _BOUNCE = 0.9, 0.1


class NudgeAnimation(DiceAnimation):
    """Turns each die that does not show its face in `faces`. If both do, it takes no time."""

    def __init__(self, before: DiceAnimation, faces: Sequence[die.Face], landed: bool = False) -> None:
        lying = before.at(before.duration).poses()
        self._turns = [_turn(pose, face) for pose, face in zip(lying, faces, strict=True)]
        moves = any(pose.side != side for pose, side in self._turns)
        super().__init__(before.landing_area, _DURATION if moves else 0, [Cue(0, "nudge")])
        self.time = self.duration if landed else 0

    def poses(self) -> list[DiePose]:
        share = self.time / _DURATION
        turned, settled = progress(share, 0, _LANDS), progress(share, _LANDS, 1)
        height = _HOP * hop(turned) + _BOUNCE * hop(settled)
        return [
            pose._replace(height=height, axes=die.tipped(pose.axes, side, ease(turned)))
            if pose.side != side
            else pose
            for pose, side in self._turns
        ]

    def _lies_still(self, pose: DiePose) -> bool:
        return not pose.height


def _turn(pose: DiePose, face: die.Face) -> tuple[DiePose, int]:
    """A die, and its nearest side with that face. If it has none, the face is painted on its underside."""
    sides = sorted(range(1, 7), key=lambda side: -die.normal_of(side, pose.axes).z)
    side = next((side for side in sides if pose.faces[side - 1] == face), sides[-1])
    return pose._replace(faces=(*pose.faces[: side - 1], face, *pose.faces[side:])), side
