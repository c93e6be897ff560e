"""Double-clicks and double-presses on every control of every scene of the tour."""

import shutil
from contextlib import closing
from itertools import count, cycle

from game.ui.shell.presses import PressGuard
from tools.driver import Launcher
from tools.tour import WALKS, tour

GESTURES = (0.04, 0.5, 0.96, "enter", "space")
"""Clicks at these shares of a control's width, and keys with the focus on it."""
GAPS = (0.05, 0.12, 0.2, 0.3)


def offer(scene):
    return {(control.id, control.label) for control in scene.controls if control.enabled}


class Stop:
    """A player at one stop of a walk, who can be brought back to it."""

    def __init__(self, saves, walk, name):
        self._saves, self._walk, self.name = saves, walk, name
        self._copies, self._launcher = count(), None

    def reach(self):
        self.close()
        folder = self._saves.with_name(f"{self._walk}-{self.name}-{next(self._copies)}")
        self._launcher = Launcher(shutil.copytree(self._saves, folder), blind=True)
        self.player = next(
            player for name, player in tour(self._launcher, (self._walk,)) if name == self.name
        )

    def close(self):
        if self._launcher:
            self._launcher.close()

    def slips(self, controls, gaps):
        """Yield each double press that opened or closed something, and whether it was harmless."""
        self.reach()
        for control in controls:
            for gesture in GESTURES:
                if control not in offer(self.player.app.scene):
                    self.reach()
                if control in offer(self.player.app.scene):
                    yield from self._try(control, gesture, next(gaps))

    def _try(self, control, gesture, gap):
        player, stack = self.player, self.player.app.stack
        scenes, scene, games = list(stack.scenes), stack.top, player.store.lifetime().games
        box, first = player.control(control[0]).box, {}

        def look():
            changed = stack.top is not scene or control not in offer(scene)
            if changed and stack.running and not player.working:
                first.update(
                    at_stake=player.at_stake(), scenes=None if player.rolling else list(stack.scenes)
                )

        scene.focus = control[0]
        player.twice(gesture if isinstance(gesture, str) else (box.x + gesture * box.w, box.cy), gap, look)
        if first:
            harmless = player.at_stake() == first["at_stake"] and first["scenes"] in (None, stack.scenes)
            yield f"{self.name}: {control[1]!r} at {gesture}, {gap} s apart", harmless
        player.settle()
        self._go_back(scenes, games)

    def _go_back(self, scenes, games):
        """Put the scenes back, unless one of them shows a game that has ended or is gone."""
        player, stack = self.player, self.player.app.stack
        stack.running, sitting = True, player.app.games.sitting
        at_a_table = any(hasattr(scene, "play") for scene in scenes)
        if player.store.lifetime().games < games or (at_a_table and sitting and sitting.game.over):
            self.reach()
        elif stack.scenes != scenes:
            stack.scenes[:] = scenes
            player.frame()


def double_presses(tmp_path, walks):
    saves, seen, gaps = tmp_path / "saves", set(), cycle(GAPS)
    saves.mkdir()
    for walk in walks:
        before, stops = shutil.copytree(saves, tmp_path / f"before-{walk}"), {}
        with closing(Launcher(saves, blind=True)) as launcher:
            for name, player in tour(launcher, (walk,)):
                new = {(player.scene, *control) for control in offer(player.app.scene)} - seen
                seen |= new
                stops[name] = sorted(control[1:] for control in new)
        for name, controls in stops.items():
            if controls:
                with closing(Stop(before, walk, name)) as stop:
                    yield from stop.slips(controls, gaps)


def test_the_second_press_spends_ends_confirms_and_deletes_nothing(tmp_path):
    tried = dict(double_presses(tmp_path, WALKS))
    assert not [what for what, harmless in tried.items() if not harmless]
    assert len(tried) > 400


def test_without_the_rule_it_would(tmp_path, monkeypatch):
    monkeypatch.setattr(PressGuard, "admits", lambda *_: True)
    assert not all(harmless for _, harmless in double_presses(tmp_path, WALKS[:1]))
