"""Entering a player's name, by typing or with keys on the screen."""

from collections.abc import Callable

from game.modes.night.guests import LONGEST_NAME, read_name
from game.ui.input.meanings import Meaning
from game.ui.scenes.common.keypad import KeypadScene
from game.ui.shell.scene import Services

_LETTERS = ("ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-'.<", "1234567890")


class NameScene(KeypadScene):
    """Asks for a name. `then` gets it tidied, and may raise Refused."""

    def __init__(self, services: Services, name: str, then: Callable[[str], object]) -> None:
        def submit(text: str) -> None:
            # The keys on the screen are all capitals.
            then(read_name(text.title() if services.input.device == "gamepad" and text.isupper() else text))

        super().__init__(services, "Who is playing?", "", name, submit, _LETTERS)
        self.claims, self._entry.placeholder = (Meaning.MUTE,), "A name"
        self._entry.longest = LONGEST_NAME + 1  # So that a longer one is refused, not cut.
        self.focus = "A" if services.input.device == "gamepad" else "Entry"
