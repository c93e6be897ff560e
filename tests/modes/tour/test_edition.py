"""The data fits the screen, and the offers are dealt fairly."""

from collections import Counter
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from game.modes.hustle.editions import EDITIONS as HUSTLE_EDITIONS
from game.modes.hustle.editions.edition_2_shop import TRICKS, UPGRADES
from game.modes.tour.edition_1 import EDITIONS
from game.modes.tour.game import deal
from tests.colors import luminance

EDITION = EDITIONS[1]
ICONS = Path(__file__).parents[3] / "sprites" / "charms"


def contrast(light, dark):
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)


@pytest.mark.parametrize("charm", EDITION.charms.values(), ids=EDITION.charms)
def test_a_charm_has_a_short_sentence_and_an_icon(charm):
    assert len(charm.name) <= 16
    assert len(charm.text) <= 80
    assert charm.text.endswith(".")
    assert charm.text.replace("×", "").isascii()
    icon = pygame.image.load_sized_svg(ICONS / f"{charm.id}.svg", (40, 40))
    assert 300 < pygame.mask.from_surface(icon).count() < 1300


def test_every_charm_has_a_drawing_of_its_own():
    drawings = {path.stem: path.read_bytes() for path in ICONS.glob("*.svg")}
    editions = (*EDITIONS.values(), *HUSTLE_EDITIONS.values())
    charms = {name for edition in editions for name in edition.charms}
    wares = {f"{ware.kind}-{ware.id}" for ware in (*TRICKS, *UPGRADES)}
    assert drawings.keys() == charms | wares | {"upgrade-level"}
    assert len(set(drawings.values())) == len(drawings) >= 24


@pytest.mark.parametrize("room", EDITION.rooms, ids=lambda room: room.name)
def test_a_room_can_be_read(room):
    assert len(room.name) <= 20
    assert len(room.blurb) <= 110
    assert room.house_rule is None or len(room.house_rule.text) <= 80
    assert contrast("#f4ecd8", room.felt[0]) >= 4.5
    assert contrast("#f2c14e", room.felt[0]) >= 3
    assert room.house.bets.keys() == room.bets


def test_rooms_differ_and_open_the_table():
    hues = sorted(pygame.Color(room.felt[0]).hsva[0] for room in EDITION.rooms)
    assert all(b - a > 25 for a, b in pairwise(hues))
    assert all(a.bets <= b.bets and a.target < b.target for a, b in pairwise(EDITION.rooms))
    assert [bool(room.house_rule) for room in EDITION.rooms] == [False, False, True, False, False, True]


def test_offers_never_repeat_or_come_before_their_bet():
    seen = Counter()
    for key in range(200):
        offers = deal(EDITION, str(key))
        names = [charm.id for offer in offers for charm in offer]
        assert len(set(names)) == 18
        for room, offer in zip(EDITION.rooms, offers, strict=True):
            assert all(charm.needs in room.bets for charm in offer)
        seen.update(names)
    assert seen.keys() == EDITION.charms.keys()
    assert min(seen.values()) > 50
