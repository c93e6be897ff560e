"""Double-clicks and double-presses on every control of every scene of the tour.

The controls take the five gestures in turn. With CRAPS_EVERY_GESTURE=1, as in .ci/run, each gets all five.
"""

import os
from contextlib import closing, suppress
from itertools import count, cycle, islice

import pytest

from game.modes.commands import Undo
from game.rules.refusal import Refused
from game.ui.shell.presses import PressGuard
from tests.folders import copy_folder
from tools.driver import Launcher
from tools.screenshots import WALKS, all_stops, systems

GESTURES = (0.04, 0.5, 0.96, "enter", "space")
"""Clicks at these shares of a control's width, and keys with the focus on it."""
GAPS = (0.05, 0.12, 0.2, 0.3)
EACH = len(GESTURES) if os.environ.get("CRAPS_EVERY_GESTURE") else 1


def offer(scene):
    return {(control.id, control.label) for control in scene.controls if control.enabled}


class Stop:
    """A player at one stop of a walk, who can be brought back to it."""

    def __init__(self, saves, walk, name, folder):
        self._saves, self._walk, self.name, self._folder = saves, walk, name, folder
        self._copies, self._launcher = count(), None

    def reach(self):
        self.close()
        folder = self._folder / f"{self.name}-{next(self._copies)}"
        self._launcher = Launcher(copy_folder(self._saves, folder), blind=True)
        self.player = next(
            player for name, player in all_stops(self._launcher, (self._walk,)) if name == self.name
        )

    def close(self):
        if self._launcher:
            self._launcher.close()

    def slips(self, controls, gestures, gaps):
        """Yield each double press that opened or closed something, and whether it was harmless."""
        self.reach()
        for control in controls:
            for gesture in islice(gestures, EACH):
                if control not in offer(self.player.app.scene):
                    self.reach()
                if control in offer(self.player.app.scene):
                    yield from self._try(control, gesture, next(gaps))

    def _try(self, control, gesture, gap):
        player, stack = self.player, self.player.app.stack
        scenes, scene, before = list(stack.scenes), stack.top, player.at_stake()
        box, first = player.control(control[0]).box, {}

        def look():
            changed = stack.top is not scene or control not in offer(scene)
            if changed and stack.running and not player.working:
                dice_out = player.rolling or player.saving
                first.update(at_stake=player.at_stake(), scenes=None if dice_out else list(stack.scenes))

        scene.focus = control[0]
        player.twice(gesture if isinstance(gesture, str) else (box.x + gesture * box.w, box.cy), gap, look)
        if first:
            harmless = player.at_stake() == first["at_stake"] and first["scenes"] in (None, stack.scenes)
            yield f"{self.name}: {control[1]!r} at {gesture}, {gap} s apart", harmless
        player.settle()
        stack.running = True
        if stack.scenes != scenes:
            self._go_back(scenes, *before[:3])

    def _go_back(self, scenes, session, record, games):
        """Put the scenes back, unless they would show a game that has moved on, has ended or is gone."""
        player = self.player
        if session and session.record() != record:
            with suppress(Refused):
                session.do(Undo())
        if player.store.lifetime().games < games or (session and session.record() != record):
            self.reach()
        else:
            player.app.stack.scenes[:] = scenes
            scenes[-1].refresh()
            player.frame()


@pytest.fixture(scope="module")
def walks(tmp_path_factory):
    """For each walk, the saves that it starts from, and at each stop the controls that are met first."""
    folder, seen, found = tmp_path_factory.mktemp("walks"), set(), {}
    (saves := folder / "saves").mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(systems, "GAMES", 4)
        for walk in WALKS:
            stops = {}
            found[walk] = copy_folder(saves, folder / walk), stops
            with closing(Launcher(saves, blind=True)) as launcher:
                for name, player in all_stops(launcher, (walk,)):
                    new = {(player.scene, *control) for control in offer(player.app.scene)} - seen
                    seen |= new
                    stops[name] = sorted(control[1:] for control in new)
        yield found


def double_presses(walk, saves, stops, folder):
    gestures, gaps = cycle(GESTURES), cycle(GAPS)
    for name, controls in stops.items():
        if controls:
            with closing(Stop(saves, walk, name, folder)) as stop:
                yield from stop.slips(controls, gestures, gaps)


def test_the_second_press_spends_ends_confirms_and_deletes_nothing(walks, tmp_path):
    tried = {}
    for walk in WALKS:
        tried.update(double_presses(walk, *walks[walk], tmp_path))
    assert not [what for what, harmless in tried.items() if not harmless]
    assert len(tried) > 250 * EACH


def test_without_the_rule_it_would(walks, tmp_path, monkeypatch):
    monkeypatch.setattr(PressGuard, "admits", lambda *_: True)
    assert not all(harmless for _, harmless in double_presses("casino", *walks["casino"], tmp_path))
