"""What the shop sells. Each ware describes itself, checks its own purchase and adds itself to the build."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, NamedTuple

from game.modes.hustle.engine.effects import Effect
from game.modes.hustle.engine.moves import Buy, Paint
from game.modes.hustle.engine.pieces import DICE, Die, Face, FaceFinish, Finish, Piece
from game.rules.dice import FACES

Rarity = Literal["common", "uncommon", "rare"]
Purchase = Buy | Paint
Cause = tuple[str, str]
"""A refusal's code and reason."""


@dataclass(frozen=True)
class Build:
    """Everything that the player has bought."""

    charms: tuple["Charm", ...]
    dice: tuple[Die, Die]
    chips: Mapping[int, int]
    """The number of chips on each total."""
    slots: int = 5
    pockets: int = 0
    tricks: tuple["Trick", ...] = ()
    upgrades: tuple["Upgrade", ...] = ()


class WarePicture(NamedTuple):
    """What to draw for a ware. Exactly one field is set."""

    sprite: str = ""
    chip: int = 0
    """The total that is written on a chip."""
    face: Face | None = None


class Ware(ABC):
    """Something that the shop can sell. A new kind needs only a subclass and a place in an edition's shop."""

    kind: ClassVar[str]

    @property
    def lives(self) -> int:
        """The lost lives that buying it gives back."""
        return 0

    @property
    def grade(self) -> str:
        """What decides the color of its card."""
        return self.kind

    @property
    def shown_effects(self) -> tuple[Effect, ...]:
        """The effects whose present value its card shows."""
        return ()

    @abstractmethod
    def describe(self, build: Build) -> tuple[str, str, WarePicture]:
        """Return its name, the sentence that says what it would do for this build, and its picture."""

    def purchases(self, offer: int) -> list[Purchase]:
        """List every move that might buy it from this place in the shop."""
        return [Buy(offer)]

    def check(self, build: Build, move: Purchase) -> Cause | None:
        """Say why this move cannot buy it, the price aside, or return None."""
        return None if move in self.purchases(move.offer) else ("not-a-face", "it is not a die face")

    @abstractmethod
    def add_to(self, build: Build, move: Purchase) -> Build:
        """Return the build after a purchase that `check` allows."""


class Offer(NamedTuple):
    """A ware and its price in dollars."""

    ware: Ware
    price: int


@dataclass(frozen=True)
class Charm(Piece, Ware):
    """A piece that takes a slot and works for the rest of the run."""

    kind = "charm"
    rarity: Rarity
    price: int
    level: int = 1
    next_level: "Charm | None" = None

    @property
    def sale_price(self) -> int:
        """What the shop pays for it."""
        return self.price // 2

    @property
    def grade(self) -> str:
        return self.rarity

    @property
    def shown_effects(self) -> tuple[Effect, ...]:
        return self.effects

    def describe(self, build: Build) -> tuple[str, str, WarePicture]:
        name = self.name if self.level == 1 else f"{self.name}, level {self.level}"
        return name, self.sentence, WarePicture(f"charms/{self.id}")

    def check(self, build: Build, move: Purchase) -> Cause | None:
        full = "slots-full", f"all {build.slots} slots are full, so sell a charm first"
        if any(charm.id == self.id for charm in build.charms):
            return "held", "you hold that charm already, so sell it first"
        return super().check(build, move) or (full if len(build.charms) >= build.slots else None)

    def add_to(self, build: Build, move: Purchase) -> Build:
        return replace(build, charms=(*build.charms, self))


@dataclass(frozen=True)
class CharmLevel(Ware):
    """The second level of a charm that is held."""

    kind = "level"
    charm: Charm
    """As it will be."""

    @property
    def shown_effects(self) -> tuple[Effect, ...]:
        return self.charm.effects

    def describe(self, build: Build) -> tuple[str, str, WarePicture]:
        return self.charm.describe(build)

    def check(self, build: Build, move: Purchase) -> Cause | None:
        held = any(charm.next_level is self.charm for charm in build.charms)
        return super().check(build, move) or (None if held else ("not-held", "you have sold that charm"))

    def add_to(self, build: Build, move: Purchase) -> Build:
        return replace(build, charms=tuple(self.charm if c.id == self.charm.id else c for c in build.charms))


@dataclass(frozen=True)
class Trick(Piece, Ware):
    """Something to use once after the dice land. `engine/tricks.py` has what each does."""

    kind = "trick"
    price: int
    needs_die: bool = False

    def describe(self, build: Build) -> tuple[str, str, WarePicture]:
        return self.name, self.sentence, WarePicture(f"charms/trick-{self.id}")

    def check(self, build: Build, move: Purchase) -> Cause | None:
        full = "pockets-full", "your pockets are full until you use a trick at a table"
        return super().check(build, move) or (full if len(build.tricks) >= build.pockets else None)

    def add_to(self, build: Build, move: Purchase) -> Build:
        return replace(build, tricks=(*build.tricks, self))


@dataclass(frozen=True)
class Upgrade(Piece, Ware):
    """Something that lasts for the rest of the run, and takes no slot."""

    kind = "upgrade"
    price: int
    most: int
    """How many of it a run may buy."""
    slots: int = 0
    pockets: int = 0
    restores_life: bool = False

    @property
    def lives(self) -> int:
        return int(self.restores_life)

    def describe(self, build: Build) -> tuple[str, str, WarePicture]:
        return self.name, self.sentence, WarePicture(f"charms/upgrade-{self.id}")

    def check(self, build: Build, move: Purchase) -> Cause | None:
        enough = "sold-out", "you have as many as a run may have"
        return super().check(build, move) or (enough if build.upgrades.count(self) >= self.most else None)

    def add_to(self, build: Build, move: Purchase) -> Build:
        slots, pockets = build.slots + self.slots, build.pockets + self.pockets
        return replace(build, slots=slots, pockets=pockets, upgrades=(*build.upgrades, self))


@dataclass(frozen=True)
class PlaceBetChip(Ware):
    """A place bet on one number. Each chip scores `share` percent of the pot."""

    kind = "chip"
    total: int
    share: int

    def describe(self, build: Build) -> tuple[str, str, WarePicture]:
        share = self.share * (build.chips.get(self.total, 0) + 1)
        article = "An" if self.total == 8 else "A"
        sentence = f"{article} {self.total} that misses the point scores {share}% of the pot. The pot stays."
        return f"Place the {self.total}", sentence, WarePicture(chip=self.total)

    def add_to(self, build: Build, move: Purchase) -> Build:
        return _with_chip(build, self.total)


def _with_chip(build: Build, total: int) -> Build:
    return replace(build, chips={**build.chips, total: build.chips.get(total, 0) + 1})


@dataclass(frozen=True)
class NumberChip(Ware):
    """A chip that raises what one total adds to the pot, from `worth` by `step` for each chip."""

    kind = "chip"
    total: int
    worth: int
    step: int

    def describe(self, build: Build) -> tuple[str, str, WarePicture]:
        now = self.worth + self.step * build.chips.get(self.total, 0)
        sentence = f"For the rest of the run, {self.total} is worth {now + self.step} instead of {now}."
        return f"Chip on {self.total}", sentence, WarePicture(chip=self.total)

    def add_to(self, build: Build, move: Purchase) -> Build:
        return _with_chip(build, self.total)


@dataclass(frozen=True)
class FacePaint(Ware):
    """Paint for one side of a die: a finish over its pips, or other pips."""

    kind = "face"
    finish: Finish
    piece: FaceFinish
    pips: int = 0

    def over(self, face: Face) -> Face:
        """Return a face with this paint on it. New pips keep the old finish, unless that is wild."""
        if not self.pips:
            return face._replace(finish=self.finish)
        return Face(self.pips, "plain" if face.finish == "wild" else face.finish)

    def describe(self, build: Build) -> tuple[str, str, WarePicture]:
        name = f"Painted {self.pips}" if self.pips else self.piece.name
        return name, self.piece.sentence, WarePicture(face=Face(self.pips or 5, self.finish))

    def purchases(self, offer: int) -> list[Purchase]:
        return [Paint(offer, die, side) for die in DICE for side in FACES]

    def check(self, build: Build, move: Purchase) -> Cause | None:
        if isinstance(move, Buy):
            return "needs-side", f"a die face needs a die and a side, as in paint {move.offer} 1 6"
        if move.die not in DICE or move.side not in FACES:
            return "no-such-side", "the dice are 1 and 2, with sides 1 to 6"
        face = build.dice[move.die - 1][move.side - 1]
        return ("nothing-to-do", "that side has it already") if self.over(face) == face else None

    def add_to(self, build: Build, move: Purchase) -> Build:
        assert isinstance(move, Paint)
        dice = [list(die) for die in build.dice]
        dice[move.die - 1][move.side - 1] = self.over(dice[move.die - 1][move.side - 1])
        return replace(build, dice=(tuple(dice[0]), tuple(dice[1])))
