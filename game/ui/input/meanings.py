"""What a key or a gamepad's button means, and which ones are bound to each meaning."""

from enum import Enum, auto

import pygame


class Meaning(Enum):
    """Something that a player asks for in the same way in every scene."""

    OK = auto()
    """Choose what has the focus."""
    BACK = auto()
    GO = auto()
    """Take the scene's main step, such as rolling."""
    ERASE = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT_CONTROL = auto()
    PREVIOUS_CONTROL = auto()
    NEXT_PAGE = auto()
    PREVIOUS_PAGE = auto()
    HELP = auto()
    MUTE = auto()
    FULLSCREEN = auto()
    UNDO = auto()
    REPEAT = auto()
    AMOUNT = auto()


Binding = Meaning | str
"""The shortcut of a control: a meaning, or a letter or digit."""

DIRECTIONS = {Meaning.LEFT: (-1, 0), Meaning.RIGHT: (1, 0), Meaning.UP: (0, -1), Meaning.DOWN: (0, 1)}
STEERS = (*DIRECTIONS, Meaning.NEXT_CONTROL, Meaning.PREVIOUS_CONTROL, Meaning.OK)
"""The meanings that move the focus or act on it."""

KEYS = {
    pygame.K_RETURN: Meaning.OK,
    pygame.K_KP_ENTER: Meaning.OK,
    pygame.K_ESCAPE: Meaning.BACK,
    pygame.K_SPACE: Meaning.GO,
    pygame.K_BACKSPACE: Meaning.ERASE,
    pygame.K_DELETE: Meaning.ERASE,
    pygame.K_UP: Meaning.UP,
    pygame.K_DOWN: Meaning.DOWN,
    pygame.K_LEFT: Meaning.LEFT,
    pygame.K_RIGHT: Meaning.RIGHT,
    pygame.K_TAB: Meaning.NEXT_CONTROL,
    pygame.K_PAGEDOWN: Meaning.NEXT_PAGE,
    pygame.K_PAGEUP: Meaning.PREVIOUS_PAGE,
    pygame.K_F1: Meaning.HELP,
    pygame.K_F11: Meaning.FULLSCREEN,
}
KEYPAD = {
    pygame.K_KP0: ("0", None),
    pygame.K_KP1: ("1", None),
    pygame.K_KP2: ("2", Meaning.DOWN),
    pygame.K_KP3: ("3", Meaning.NEXT_PAGE),
    pygame.K_KP4: ("4", Meaning.LEFT),
    pygame.K_KP5: ("5", None),
    pygame.K_KP6: ("6", Meaning.RIGHT),
    pygame.K_KP7: ("7", None),
    pygame.K_KP8: ("8", Meaning.UP),
    pygame.K_KP9: ("9", Meaning.PREVIOUS_PAGE),
    pygame.K_KP_PERIOD: (".", Meaning.ERASE),
}
"""What each key of the keypad types with Num Lock on, and what it means with Num Lock off."""
LETTERS = {"m": Meaning.MUTE, "z": Meaning.UNDO, "r": Meaning.REPEAT, "t": Meaning.AMOUNT}

PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Meaning.OK,
    pygame.CONTROLLER_BUTTON_B: Meaning.BACK,
    pygame.CONTROLLER_BUTTON_X: Meaning.GO,
    pygame.CONTROLLER_BUTTON_Y: Meaning.ERASE,
    pygame.CONTROLLER_BUTTON_BACK: Meaning.HELP,
    pygame.CONTROLLER_BUTTON_START: Meaning.BACK,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Meaning.PREVIOUS_PAGE,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Meaning.NEXT_PAGE,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Meaning.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Meaning.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Meaning.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Meaning.RIGHT,
}
PAD_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Meaning.LEFT, Meaning.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Meaning.UP, Meaning.DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, Meaning.AMOUNT),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, Meaning.REPEAT),
}
"""What each axis means at its low end and at its high end."""
UNMAPPED_PAD_BUTTONS = {
    0: Meaning.OK,
    1: Meaning.BACK,
    2: Meaning.GO,
    3: Meaning.ERASE,
    4: Meaning.PREVIOUS_PAGE,
    5: Meaning.NEXT_PAGE,
    6: Meaning.HELP,
    7: Meaning.BACK,
}
"""The usual order on a pad that SDL has no mapping for."""

_KEYCAPS = {
    Meaning.OK: "Enter",
    Meaning.BACK: "Esc",
    Meaning.GO: "Space",
    Meaning.ERASE: "Del",
    Meaning.NEXT_PAGE: "PgDn",
    Meaning.PREVIOUS_PAGE: "PgUp",
    Meaning.HELP: "F1",
    Meaning.FULLSCREEN: "F11",
    **{meaning: meaning.name.capitalize() for meaning in DIRECTIONS},
    **{meaning: letter.upper() for letter, meaning in LETTERS.items()},
}
_PAD_LABELS: dict[Binding, str] = {
    Meaning.OK: "A",
    Meaning.BACK: "B",
    Meaning.GO: "X",
    Meaning.ERASE: "Y",
    Meaning.HELP: "Back",
    Meaning.PREVIOUS_PAGE: "LB",
    Meaning.NEXT_PAGE: "RB",
    Meaning.AMOUNT: "LT",
    Meaning.REPEAT: "RT",
}


def keycap(binding: Binding) -> str:
    """What is printed on a binding's key."""
    return _KEYCAPS.get(binding, "") if isinstance(binding, Meaning) else binding.upper()


def pad_label(binding: Binding) -> str:
    """What is printed on a binding's gamepad button; empty if it has none."""
    return _PAD_LABELS.get(binding, "")
