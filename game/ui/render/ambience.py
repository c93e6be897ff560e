"""The clock of what moves by itself: lamps, water and eyes."""

REST_AFTER = 10.0
"""Seconds without input before everything comes to rest."""
_TICKS_A_SECOND = 30


class Ambience:
    """Runs only while the player is there, and asks for frames only while something reads it."""

    def __init__(self) -> None:
        self.resting = True
        self._time = self._left_alone = 0.0
        self._was_read = False

    def begin(self) -> None:
        """Start a frame."""
        self._was_read = False

    def read(self) -> float:
        """The seconds that it has run."""
        self._was_read = True
        return self._ticks / _TICKS_A_SECOND

    def stir(self) -> None:
        """Take note of input."""
        self._left_alone = 0.0

    def update(self, dt: float, allowed: bool) -> bool:
        """Let time pass, and tell whether a frame is needed."""
        before = self._ticks, self.resting
        self._left_alone += dt
        self.resting = not allowed or self._left_alone > REST_AFTER
        if not self.resting:
            self._time += dt
        return self._was_read and before != (self._ticks, self.resting)

    @property
    def _ticks(self) -> int:
        return int(self._time * _TICKS_A_SECOND)
