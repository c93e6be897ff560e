"""The sound files: complete, clean, even, and in step with the stickman's wordings."""

import math
import operator
import re
from array import array
from pathlib import Path

import pygame
import pytest

from game.chatter.phrases import PHRASES, clip_name

SOUNDS = Path(__file__).resolve().parent.parent / "sounds"
WORDINGS = [phrase for group in PHRASES.values() for phrase in group]
NUMBERS = {
    2: "two",
    3: "three",
    4: "four",
    5: "five",
    6: "six",
    7: "seven",
    8: "eight",
    9: "nine",
    10: "ten",
    11: "eleven",
    12: "twelve",
}
TAKES = {
    "shake": 3,
    "wall": 3,
    "felt": 4,
    "chip": 4,
    "pay": 3,
    "rake": 2,
    "puck": 1,
    "click": 2,
    "refuse": 1,
    "win": 2,
    "big-win": 1,
    "lose": 1,
    "seven-out": 1,
    "bust": 1,
    "charm": 2,
    "heat": 1,
    "cleared": 1,
    "victory": 1,
    "score": 8,
    "nudge": 2,
    "pot": 12,
    "add": 12,
    "multiply": 12,
    "heat-up": 6,
    **dict.fromkeys(["heat-lost", "pay-small", "pay-big", "pay-huge", "dodge", "table-lost", "boss"], 1),
    **dict.fromkeys(["buy", "sell", "reroll", "unlock", "wager", "take-purse", "fall-short", "trick"], 1),
    "ride": 3,
    "rung": 4,
}
FULL_SCALE = 32768


@pytest.fixture(scope="module")
def mixer():
    """The rate and channel count of the mixer, which is left as it was found."""
    running = pygame.mixer.get_init()
    if not running:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("SDL_AUDIODRIVER", "dummy")
            pygame.mixer.init(44100, -16, 1, allowedchanges=0)
    rate, size, channels = pygame.mixer.get_init()
    assert size == -16
    yield rate, channels
    if not running:
        pygame.mixer.quit()


@pytest.fixture(scope="module")
def decoded(mixer):
    """One channel of every file, by its path under sounds/."""
    _, channels = mixer
    return {
        path.relative_to(SOUNDS).as_posix(): array("h", pygame.mixer.Sound(path).get_raw())[::channels]
        for path in sorted(SOUNDS.rglob("*.ogg"))
        if SOUNDS / "music" not in path.parents
    }


def under(decoded, prefix):
    found = {name: samples for name, samples in decoded.items() if name.startswith(prefix)}
    assert found
    return found


def peak(samples):
    return max(max(samples), -min(samples)) / FULL_SCALE


def rms_db(samples):
    return 10 * math.log10(sum(map(operator.mul, samples, samples)) / len(samples) / FULL_SCALE**2)


def test_every_situation_has_a_wording():
    expected = {"natural-7", "natural-11", "craps-2", "craps-3", "craps-12", "seven-out"}
    expected |= {"pay-field", "pay-double", "pay-triple", "pay-hard-way", "pay-dont"}
    expected |= {"new-shooter", "coming-out"}
    for kind in ("point", "made", "roll"):
        expected |= {f"{kind}-{number}" for number in NUMBERS if number != 7}
        expected |= {f"{kind}-hard-{number}" for number in (4, 6, 8, 10)}
    assert {situation for situation, group in PHRASES.items() if group} == expected


def test_wordings_fit_a_caption_and_name_the_number():
    assert [phrase for phrase in WORDINGS if len(phrase) > 48 or not phrase.isascii()] == []
    for situation, group in PHRASES.items():
        if number := re.search(r"\d+", situation):
            for phrase in group:
                assert NUMBERS[int(number[0])] in clip_name(phrase).split("-"), phrase


def test_clip_name_is_a_slug():
    assert clip_name("Ace-deuce! That's the point.") == "ace-deuce-thats-the-point"


def test_every_wording_has_its_own_clip_and_none_is_stray():
    clips = sorted(path.name for path in (SOUNDS / "voice").glob("[!.]*"))
    assert clips == sorted(f"{clip_name(phrase)}.ogg" for phrase in WORDINGS)


def test_every_effect_has_its_takes_and_none_is_stray():
    expected = {f"{name}-{take + 1}.ogg" for name, takes in TAKES.items() for take in range(takes)}
    assert {path.name for path in (SOUNDS / "effects").glob("[!.]*")} == expected


def test_voice_is_at_most_two_megabytes():
    assert sum(path.stat().st_size for path in (SOUNDS / "voice").iterdir()) <= 2_000_000


def test_every_file_is_audible_and_does_not_clip(decoded):
    assert [name for name, samples in decoded.items() if not 0.05 < peak(samples) < 0.9] == []


@pytest.mark.parametrize("folder", ["effects/", "voice/"])
def test_sounds_start_and_end_near_silence(decoded, folder):
    ends = {name: peak(samples[:32] + samples[-32:]) for name, samples in under(decoded, folder).items()}
    assert {name: level for name, level in ends.items() if level > 0.005} == {}


def test_room_loops_without_a_jump(decoded, mixer):
    rate, _ = mixer
    room = decoded["room.ogg"]
    assert len(room) / rate == pytest.approx(12, abs=0.1)
    steps = list(map(operator.sub, room[1:rate], room))
    assert rms_db([abs(room[0] - room[-1]) + 1]) < rms_db(steps) + 6
    assert rms_db(room[: rate // 4]) == pytest.approx(rms_db(room[-rate // 4 :]), abs=3)


def test_voice_clips_are_brisk_and_evenly_loud(decoded, mixer):
    rate, _ = mixer
    for name, samples in under(decoded, "voice/").items():
        assert 0.4 < len(samples) / rate < 2.5, name
        assert rms_db(samples[::5]) == pytest.approx(-19, abs=1), name


def test_takes_of_an_effect_are_evenly_loud(decoded):
    for name, count in TAKES.items():
        takes = [decoded[f"effects/{name}-{take + 1}.ogg"] for take in range(count)]
        energies = [rms_db(samples) + 10 * math.log10(len(samples)) for samples in takes]
        assert max(energies) - min(energies) < 3.5, name
