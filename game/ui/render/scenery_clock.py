"""The clock for scenery that moves by itself, such as lamps, water and blinking eyes."""

REST_AFTER = 10.0
"""Seconds without input before everything comes to rest."""
_TICKS_A_SECOND = 30


class SceneryClock:
    """Runs only while the player is present, and asks for new frames only while the picture reads it."""

    def __init__(self) -> None:
        self.resting = True
        self._time = self._left_alone = 0.0
        self._was_read = False

    def begin(self) -> None:
        """Start a frame."""
        self._was_read = False

    def read(self) -> float:
        """Return the seconds that the clock has run."""
        self._was_read = True
        return self._ticks / _TICKS_A_SECOND

    def note_input(self) -> None:
        """Record that the player has just done something."""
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
