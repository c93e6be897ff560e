"""The clock for scenery that moves by itself, such as lamps, water and blinking eyes."""

REST_AFTER = 10.0
"""Seconds without input before everything comes to rest."""
_TICKS_A_SECOND, _WHILE_IDLE = 30, 15
"""Faces that react need the quicker rate. Lamps and water move slowly enough for the other."""


class SceneryClock:
    """Runs only while the player is present, and asks for new frames only while the picture reads it."""

    def __init__(self) -> None:
        self.resting = True
        self._time = self._last_tick = self._left_alone = 0.0
        self._was_read = False

    def begin(self) -> None:
        """Start a frame."""
        self._was_read = False

    def read(self) -> float:
        """Return the seconds that the clock has run."""
        self._was_read = True
        return self._last_tick

    def note_input(self) -> None:
        """Record that the player has just done something."""
        self._left_alone = 0.0

    def update(self, dt: float, allowed: bool, idle: bool = False) -> bool:
        """Let time pass, and tell whether a frame is needed. `idle` says that only the scenery is moving."""
        before = self._last_tick, self.resting
        self._left_alone += dt
        self.resting = not allowed or self._left_alone > REST_AFTER
        if not self.resting:
            self._time += dt
        rate = _WHILE_IDLE if idle else _TICKS_A_SECOND
        self._last_tick = max(self._last_tick, int(self._time * rate) / rate)
        return self._was_read and before != (self._last_tick, self.resting)
