"""Who is in each seat: the face, chips and habits that the record does not hold."""

import unicodedata
from collections.abc import Iterable, Mapping, MutableMapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple

from game.modes.controller import PlayerPreferences
from game.modes.night.cast import CAST, FACES, CastMember
from game.modes.night.game import Seat
from game.modes.night.moves import LONGEST_NAME as LONGEST_NAME
from game.modes.night.moves import name_problem, same_name
from game.rules.refusal import Refusal, Refused

MOST_FRIENDS = 40
"""How many people are remembered from earlier nights."""


class ChipStyle(NamedTuple):
    """A seat's chips. Each color has its own pattern, so that no meaning rests on color alone."""

    color: str
    pattern: str


CHIP_STYLES = (
    ChipStyle("red", "cross"),
    ChipStyle("blue", "stripes"),
    ChipStyle("yellow", "star"),
    ChipStyle("white", "quarters"),
    ChipStyle("purple", "dots"),
    ChipStyle("orange", "triangle"),
    ChipStyle("green", "ring"),
    ChipStyle("pink", "diamond"),
)


@dataclass(frozen=True)
class Guest:
    """A person or a computer player. The field names are saved."""

    name: str
    face: str = FACES[0]
    color: int = 0
    """An index of `CHIP_STYLES`."""
    buy_in: int | None = None
    """In cents; None is the table's usual sum."""
    computer: bool = False
    system: str = ""
    """The key of the system that bets for them. A computer player without one bets their own."""
    keep_line: bool = True
    """Whether a line bet that has lost is made again."""
    press_by: str = "full"
    odds_multiple: int = 2


def read_name(text: str) -> str:
    """Tidy the spaces of a typed name, or raise Refused with the reason that it cannot be one.

    >>> read_name("  Mary   Ann ")
    'Mary Ann'
    """
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if reason := name_problem(name):
        raise Refused(Refusal("name", "use that name", reason))
    return name


def check_look(face: str, color: int) -> None:
    """Raise Refused unless there is such a face, and such a color."""
    if face not in FACES or color not in range(len(CHIP_STYLES)):
        raise Refused("There is no such face or chip color.", "not-offered")


def with_free_look(guest: Guest, others: Sequence[Guest]) -> Guest:
    """Return a guest with a chip color, and for a person also a face, that none of the others has."""
    colors, faces = {other.color for other in others}, {other.face for other in others}
    color = next((each for each in (guest.color, *range(len(CHIP_STYLES))) if each not in colors), 0)
    face = guest.face if guest.computer else next(each for each in (guest.face, *FACES) if each not in faces)
    return replace(guest, face=face, color=color)


def new_guest(guests: Sequence[Guest]) -> Guest:
    """Return one more person, with a name, a face and a color that are free."""
    names = (f"Player {number}" for number in range(1, len(guests) + 2))
    name = next(name for name in names if not any(same_name(name, guest.name) for guest in guests))
    return with_free_look(Guest(name), guests)


def computer_guest(guests: Sequence[Guest], face: str | None = None) -> Guest:
    """Return one of the cast: the one with this face, or else the first who is not at the table."""
    free = (
        member
        for member in CAST.values()
        if not any(guest.face == member.face or same_name(guest.name, member.name) for guest in guests)
    )
    return with_free_look(as_guest(CAST[face] if face else next(free)), guests)


def as_guest(member: CastMember) -> Guest:
    """Return one of the cast as a computer player."""
    return Guest(member.name, member.face, computer=True)


def read_guests(saved: Iterable[Mapping[str, Any]]) -> list[Guest]:
    """Read guests from a setting, leaving out any that is malformed."""
    usual, guests = asdict(Guest("")), []
    for fields in saved:
        kept = {key: value for key, value in fields.items() if type(value) is type(usual.get(key, ()))}
        if type(fields.get("buy_in")) is int:
            kept["buy_in"] = fields["buy_in"]
        guest = Guest(**usual | kept)
        known = guest.face in (CAST if guest.computer else FACES) and 0 <= guest.color < len(CHIP_STYLES)
        if known and not name_problem(guest.name):
            guests.append(guest)
    return guests


def friends(preferences: PlayerPreferences) -> list[Guest]:
    """Return the people of earlier nights, the latest first."""
    return read_guests(preferences.friends)


def last_party(preferences: PlayerPreferences) -> list[Guest]:
    """Return who sat at the last party, each person with their latest look and habits."""
    latest = {friend.name.casefold(): friend for friend in friends(preferences)}
    return [
        guest if guest.computer else replace(latest.get(guest.name.casefold(), guest), buy_in=guest.buy_in)
        for guest in read_guests(preferences.last_party)
    ]


def known_guest(preferences: PlayerPreferences, name: str, seat: int) -> Guest:
    """Return the person of this name as they were last time, or else with their seat's usual look."""
    known = next((friend for friend in friends(preferences) if same_name(friend.name, name)), None)
    return replace(known, name=name) if known else Guest(name, FACES[seat - 1], seat - 1)


def remember(preferences: PlayerPreferences, guests: Sequence[Guest]) -> None:
    """Save the people among these guests for the next night."""
    people = [replace(guest, system="") for guest in guests if not guest.computer]
    others = [old for old in friends(preferences) if not any(same_name(old.name, new.name) for new in people)]
    preferences.friends = [asdict(guest) for guest in (*people, *others)][:MOST_FRIENDS]


class Roster:
    """The guests of one game, kept in its saved facts."""

    def __init__(self, facts: MutableMapping[str, Any]) -> None:
        self._facts = facts

    def __getitem__(self, seat: Seat) -> Guest:
        """Return a seat's guest. Somebody who joined by a bare record line has the seat's usual look."""
        saved = self._facts.get("guests", {}).get(str(seat.index))
        if saved and saved["name"] == seat.name:
            return Guest(**saved)
        return Guest(seat.name, FACES[seat.number - 1], seat.number - 1)

    def __setitem__(self, seat: Seat, guest: Guest) -> None:
        self._facts.setdefault("guests", {})[str(seat.index)] = asdict(guest)
