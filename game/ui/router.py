"""Builds the scene for a destination. No scene imports this."""

from collections.abc import Mapping
from importlib import import_module
from inspect import signature

from game.ui.scenes import destinations as to
from game.ui.shell.scene import Destination, Scene

SCENES: dict[type[Destination], str] = {
    to.Title: "title.TitleScene",
    to.Attract: "menus.attract.AttractScene",
    to.Rules: "rules.RulesScene",
    to.Settings: "menus.settings.SettingsScene",
    to.Pause: "menus.pause.PauseScene",
    to.Message: "common.dialog.Dialog",
    to.Progress: "common.progress.ProgressScene",
    to.ClassicTables: "bankroll.ClassicMenuScene",
    to.Bankroll: "bankroll.BankrollScene",
    to.ClassicTable: "table.ClassicTableScene",
    to.CasinoSetup: "casino.setup.CasinoSetupScene",
    to.RollLog: "casino.roll_log.RollLogScene",
    to.CasinoTable: "casino.table.CasinoTableScene",
    to.GameOver: "game_over.GameOverScene",
    to.HustleMenu: "hustle.menu.HustleMenuScene",
    to.HustleTable: "hustle.table.HustleTableScene",
    to.Shop: "hustle.shop.ShopScene",
    to.HustleWon: "hustle.won.HustleWonScene",
    to.HustleOver: "hustle.run_over.HustleOverScene",
    to.HustleWatch: "hustle.watch.HustleWatchScene",
    to.Collection: "hustle.collection.CollectionScene",
    to.TourMenu: "tour.menu.TourMenuScene",
    to.TourTable: "tour.table.TourTableScene",
    to.TourOver: "tour.run_over.TourOverScene",
    to.Learn: "learn.menu.LearnScene",
    to.Lesson: "learn.lesson.LessonScene",
    to.Drill: "learn.drill.DrillScene",
    to.Systems: "systems.lab.SystemsScene",
    to.History: "history.games.HistoryScene",
    to.Watch: "history.watch.WatchScene",
}
"""Each destination's scene, under game.ui.scenes. It is imported on first use, for a quick launch."""


def scene_class(kind: type[Destination]) -> type[Scene]:
    """The scene that shows a kind of destination."""
    module, _, name = SCENES[kind].rpartition(".")
    found: type[Scene] = getattr(import_module(f"game.ui.scenes.{module}"), name)
    return found


def load(kind: type[Destination]) -> None:
    """Make a kind of destination quick to open."""
    scene_class(kind).warm_up()


def build(where: Destination, services: Mapping[str, object]) -> Scene:
    """Make a destination's scene from its fields, and from the services that the constructor names."""
    scene = scene_class(type(where))
    asked_for = {name: services[name] for name in signature(scene).parameters if name in services}
    return scene(**{**asked_for, **where._asdict()})
