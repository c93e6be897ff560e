"""Effects, the stickman's voice, the room and the music. Without a sound card every call does nothing."""

import math
import os
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.chatter.phrases import clip_name
from game.session.settings import LOUDEST, Settings
from game.ui.render.assets import SOUNDS
from game.ui.sound.music import BUFFER, LAYERS, RATE, Music, report_unplayable, toward

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

_VOICE, _ROOM, *_HEAT_LOOPS = _KEPT = range(2 + LAYERS)
"""The reserved mixer channels."""
_QUIET_ROOM = 0.35
"""The room's share of its volume on a cold table."""
_SWELL_SECONDS = 2.0
_HEADROOM = 0.7
"""So that a call, a sting and chips can sound together without clipping."""
_RETRY_SECONDS = 2.0
"""How often a lost sound card is tried again. While SDL's audio is closed, it announces no new device."""


class Audio:
    """Plays sounds by name. Files are decoded on a thread of their own, so that none holds up a frame."""

    def __init__(self, settings: Settings, muted: bool) -> None:
        self.muted = muted or settings.muted
        self.heat = 0.0
        """How well the hand is going, from 0 to 1. The crowd noise and the music grow with it."""
        self.piece: str | None = None
        """The music that is asked for."""
        self._music = Music(_HEAT_LOOPS, self._load)
        self._settings = settings
        self._loader: ThreadPoolExecutor | None = None
        self._open_in = 0.0
        """The seconds until the sound card is next tried."""
        self._had_card = False
        self._effects: dict[str, list[Future[pygame.Sound]]] = {}
        self._calls: dict[str, Future[pygame.Sound]] = {}
        self._unsaid: list[Future[pygame.Sound]] = []
        self._speaking: pygame.Sound | None = None
        self._swell = self._room_volume = 0.0
        self._random = random.Random()

    @property
    def _is_open(self) -> bool:
        return bool(self._loader and pygame.mixer.get_init())

    def _open(self) -> None:
        """Open the sound card afresh, and begin to decode the effects."""
        from concurrent.futures import ThreadPoolExecutor  # Here, to keep it out of the launch time.

        self.close()
        self._open_in = _RETRY_SECONDS if self._had_card else math.inf
        try:
            with no_stderr():
                # Mixed at the files' own rate, whatever the card's, so that loops keep their exact lengths.
                pygame.mixer.init(RATE, buffer=BUFFER, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        self._had_card = True
        pygame.mixer.set_num_channels(20)
        pygame.mixer.set_reserved(len(_KEPT))
        self._loader = ThreadPoolExecutor(1)
        for path in sorted((SOUNDS / "effects").glob("*-*[0-9].ogg"), key=_take_number):
            self._effects.setdefault(path.stem.rpartition("-")[0], []).append(self._load(path))
        # Decoded whole: streaming it would double what an idle table costs.
        self._room = self._load(SOUNDS / "room.ogg")

    def _load(self, path: Path) -> "Future[pygame.Sound]":
        assert self._loader
        return self._loader.submit(_decode, path)

    def take(self, event: pygame.Event) -> None:
        """Open the sound card again when it has been lost, or when one appears and none is open."""
        lost = event.type == pygame.AUDIODEVICEREMOVED
        found = event.type == pygame.AUDIODEVICEADDED and not self._is_open
        if (lost or found) and not getattr(event, "iscapture", False):
            self.close()
            self._open_in = 0

    def update(self, dt: float, heard: bool) -> None:
        """Open the sound card when first needed, and ease the room and the music toward their levels."""
        self._open_in -= dt
        if self._open_in <= 0 and not (self._is_open or self.muted):
            self._open()
        if self._is_open:
            self._speak()
            self._swell = toward(self._swell, self.heat, dt / _SWELL_SECONDS)
            level = _QUIET_ROOM + (1 - _QUIET_ROOM) * self._swell
            self._set_room_volume(level * self._volume(self._settings.room) * heard)
            speaking = bool(self._unsaid) or pygame.mixer.Channel(_VOICE).get_busy()
            volume = self._volume(self._settings.music) if heard else 0
            self._music.update(dt, self.piece, volume, self._swell, speaking)

    def _set_room_volume(self, volume: float) -> None:
        """Set the volume of the room's background noise. It fades in, to avoid a click."""
        if volume != self._room_volume and self._room.done() and not self._room.exception():
            self._room_volume, channel = volume, pygame.mixer.Channel(_ROOM)
            self._room.result().set_volume(volume)
            if not volume:
                channel.stop()
            elif not channel.get_busy():
                channel.play(self._room.result(), loops=-1, fade_ms=600)

    def _volume(self, setting: int) -> float:
        return 0.0 if self.muted or not self._is_open else _HEADROOM * min(1.0, setting / LOUDEST)

    def toggle_mute(self) -> None:
        """Silence everything at once, or bring it back. A missing sound card is looked for first."""
        if not (self.muted or self._is_open):
            self._open()
            if self._is_open:
                return
        self.muted = self._settings.muted = not self.muted
        self.close()
        self._open_in = 0

    def play(self, name: str, take: int | None = None) -> None:
        """Play an effect: that take, or the last if there are fewer, or else any."""
        if (volume := self._volume(self._settings.effects)) and (takes := self._effects.get(name)):
            loading = self._random.choice(takes) if take is None else takes[min(take, len(takes) - 1)]
            if not loading.exception():
                loading.result().set_volume(volume)
                loading.result().play()

    def preload(self, calls: Sequence[str]) -> None:
        """Begin to decode the calls that are about to be spoken."""
        if self._volume(self._settings.voice):
            self._calls = {
                call: self._calls.get(call) or self._load(SOUNDS / "voice" / f"{clip_name(call)}.ogg")
                for call in calls
            }

    def say(self, calls: Sequence[str]) -> None:
        """Speak these clips in order. The voice has one channel, so a new call cuts off an old one."""
        if self._volume(self._settings.voice):
            self.preload(calls)
            pygame.mixer.Channel(_VOICE).stop()
            self._unsaid = list(self._calls.values())
            self._speak()

    def _speak(self) -> None:
        """Start the next clip when the last has ended.

        Not with Channel.queue: pygame frees a clip twice if one that has another queued is cut off.
        For the same reason the clip that is playing is held here, so that the mixer never frees it.
        """
        channel = pygame.mixer.Channel(_VOICE)
        if self._unsaid and self._unsaid[0].done() and not channel.get_busy():
            loading = self._unsaid.pop(0)
            if not loading.exception():
                self._speaking = loading.result()
                self._speaking.set_volume(self._volume(self._settings.voice))
                channel.play(self._speaking)

    def close(self) -> None:
        """Stop decoding, and let go of the sound card and of every clip."""
        if self._loader:
            self._loader.shutdown(cancel_futures=True)
            pygame.mixer.quit()
            self._loader, self._music = None, Music(_HEAT_LOOPS, self._load)
            self._effects, self._calls, self._unsaid, self._room_volume = {}, {}, [], 0


def _decode(path: Path) -> pygame.Sound:
    try:
        return pygame.Sound(path)
    except (pygame.error, OSError) as error:
        report_unplayable(path, error)
        raise


def _take_number(path: Path) -> int:
    return int(path.stem.rpartition("-")[2])


@contextmanager
def no_stderr() -> Iterator[None]:
    """Silence ALSA and Wayland, which complain straight to the file descriptor when a device is missing."""
    try:
        saved = os.dup(2)
    except OSError:  # A windowed Python has no standard error.
        yield
        return
    with open(os.devnull, "w") as sink:
        os.dup2(sink.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
