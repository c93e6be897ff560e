"""Opens the scenes that other scenes cannot import without a cycle.

The imports are inside the methods, so that the title opens without loading the rest of the game.
"""

import gc
from collections.abc import Sequence

from game.records.header import Header
from game.rules.moves import Move
from game.rules.refusal import Refused
from game.rules.table import Table
from game.session.player import Player
from game.session.session import AnySession
from game.ui.input.devices import Input
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.common.progress import begin_work
from game.ui.shell.scene import Router, RulesPage, Scene, SceneStack, Services
from game.ui.shell.window import Window
from game.ui.sound.audio import Audio


class SceneRouter(Router):
    """The router that the game uses. It makes the scenes' `services`, since it is one of them."""

    def __init__(self, audio: Audio, input: Input, window: Window, player: Player) -> None:
        self._stack, self._player = SceneStack(), player
        self.services = Services(self._stack, self, audio, input, window, player, player.options)
        self._last_opened: AnySession | None = None

    def open_game(self, session: AnySession) -> None:
        self._stack.home(_scene_for(self.services, session))
        if session is not self._last_opened:
            self._last_opened = session
            gc.collect()  # The last game's scenes hold large pictures in few objects.

    def continue_game(self, game_id: int) -> None:
        task = self._player.resuming(game_id)
        begin_work(self.services, "Opening the game", task, self.open_game, "That game cannot be opened")

    def play_again(self, ended: AnySession) -> None:
        try:
            self.open_game(self._player.again(ended))
        except Refused as refused:
            self._stack.push(Dialog(self.services, "That game cannot be started", str(refused)))

    def watch_game(self, header: Header, moves: Sequence[Move]) -> None:
        from game.ui.scenes.history.watch import WatchScene
        from game.ui.scenes.hustle.watch import HustleWatchScene
        from game.ui.scenes.night.watch import NightWatchScene

        scene = {"hustle": HustleWatchScene, "night": NightWatchScene}.get(header.mode.view, WatchScene)
        self._stack.push(scene(self.services, header, moves))

    def open_rules(self, page: RulesPage, session: AnySession | None = None) -> None:
        from game.ui.scenes.rules import RulesScene
        from game.ui.scenes.tour.rules_page import TourRulesScene

        scene = TourRulesScene if page is RulesPage.TOUR else RulesScene
        self._stack.push(scene(self.services, page, session))

    def open_classic(self) -> None:
        from game.ui.scenes.menus.classic import ClassicMenuScene

        self._stack.home(ClassicMenuScene(self.services))

    def open_casino(self) -> None:
        from game.ui.scenes.menus.casino import CasinoMenuScene

        self._stack.home(CasinoMenuScene(self.services))

    def open_lessons(self) -> None:
        from game.ui.scenes.learn.menu import LearnScene

        self._stack.push(LearnScene(self.services))

    def open_systems(self, table: Table) -> None:
        from game.ui.scenes.systems.main import SystemsScene

        self._stack.replace(SystemsScene(self.services, felt=table))


def _scene_for(services: Services, session: AnySession) -> Scene:
    """The scene that shows a game as it stands. A new mode adds a case for its `Mode.view`."""
    match session.mode.view, session.game.over:
        case "classic", False:
            from game.ui.scenes.table import ClassicTableScene

            return ClassicTableScene(services, session)
        case "casino", False:
            from game.ui.scenes.casino.simple_table import casino_table

            return casino_table(services, session)
        case "classic" | "casino", True:
            from game.ui.scenes.game_over import GameOverScene

            return GameOverScene(services, session)
        case "hustle", False:
            from game.ui.scenes.hustle.doors import DoorScene
            from game.ui.scenes.hustle.shop import ShopScene
            from game.ui.scenes.hustle.table import HustleTableScene

            run = session.game.run
            scene = HustleTableScene if run.at_table else ShopScene if run.phase == "shop" else DoorScene
            return scene(services, session)
        case "hustle", True:
            from game.ui.scenes.hustle.run_over import HustleOverScene

            return HustleOverScene(services, session)
        case "night", over:
            from game.ui.scenes.night.ending import NightEndScene
            from game.ui.scenes.night.seating import SeatingScene
            from game.ui.scenes.night.table import NightTableScene

            if not (over or session.game.everyone):  # It was started by `--table`, or on stored dice.
                return SeatingScene(services, session.mode.name == "tournament", session)
            return (NightEndScene if over else NightTableScene)(services, session)
        case "tour", over:
            from game.ui.scenes.tour.run_over import TourOverScene
            from game.ui.scenes.tour.table import TourTableScene

            return (TourOverScene if over else TourTableScene)(services, session)
    raise LookupError(f"No scene shows the view {session.mode.view!r}.")
