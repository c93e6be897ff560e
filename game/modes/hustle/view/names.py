"""What the dice and the wares are called."""

from game.modes.hustle.engine.dealing import FacePaint, NumberChip
from game.modes.hustle.engine.parts import Charm, Edition, Face

DIE_NAMES = {1: "left", 2: "right"}


def face_name(face: Face) -> str:
    """A face as it has landed: "4", or "gold 4"."""
    return str(face.pips) if face.finish == "plain" else f"{face.finish} {face.pips}"


def side_name(face: Face) -> str:
    """A face at rest, where a wild one has no number."""
    return "wild" if face.finish == "wild" else face_name(face)


def ware_name(edition: Edition, ware: Charm | NumberChip | FacePaint) -> str:
    """What the shop calls a ware."""
    if isinstance(ware, Charm):
        return ware.name
    if isinstance(ware, NumberChip):
        return f"Chip on {ware.total}"
    return f"Painted {ware.pips}" if ware.finish == "plain" else edition.finishes[ware.finish].name
