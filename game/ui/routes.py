"""The ways to a scene from anywhere. Each imports its scene on first use, which keeps the launch quick."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.records.sitting import Sitting
    from game.ui.shell.app import App


def begin(app: "App") -> None:
    """Open on the title, or on the table that the command line names."""
    from game.ui.scenes.menus.title import TitleScene

    app.push(TitleScene(app))
    table, bankroll = app.options.table, app.options.bankroll
    if table == "alley" and bankroll is None:
        from game.ui.scenes.classic.bankroll import BankrollScene

        app.push(BankrollScene(app))
    elif table:
        app.sit(table, bankroll)


def table(app: "App", sitting: "Sitting") -> None:
    """Show a game on its table."""
    from game.ui.scenes.arcade.table import ArcadeScene
    from game.ui.scenes.casino.table import CasinoScene
    from game.ui.scenes.classic.table import ClassicScene

    house = sitting.game.table.house
    app.home(
        (ArcadeScene if house.name == "arcade" else ClassicScene if house.classic else CasinoScene)(
            app, sitting
        )
    )


def classic(app: "App") -> None:
    """Choose a Classic table."""
    from game.ui.scenes.classic.bankroll import TablesScene

    app.push(TablesScene(app))


def casino(app: "App") -> None:
    """Set a casino table up."""
    from game.ui.scenes.casino.setup import CasinoSetupScene

    app.push(CasinoSetupScene(app))


def arcade(app: "App") -> None:
    """Choose an arcade run."""
    from game.ui.scenes.arcade.menu import ArcadeMenuScene

    app.push(ArcadeMenuScene(app))


def learn(app: "App") -> None:
    """Choose a lesson or a drill."""
    from game.ui.scenes.learn.menu import LearnScene

    app.push(LearnScene(app))


def history(app: "App") -> None:
    """Look at past games."""
    from game.ui.scenes.history.games import HistoryScene

    app.push(HistoryScene(app))


def settings(app: "App") -> None:
    """Change the settings."""
    from game.ui.scenes.menus.settings import SettingsScene

    app.push(SettingsScene(app))


def attract(app: "App") -> None:
    """Let the game play itself."""
    from game.ui.scenes.menus.attract import AttractScene

    app.push(AttractScene(app))


def rules(app: "App", page: str | None = None, then: Callable[[], object] | None = None) -> None:
    """Show a page of the rules, and afterwards go on with `then`."""
    from game.ui.scenes.menus.rules import RulesScene

    app.push(RulesScene(app, page, then))


def tell(app: "App", title: str, text: str) -> None:
    """Show a message."""
    from game.ui.scenes.common.dialog import Answer, Dialog

    app.push(Dialog(app, title, text, [Answer("OK")]))


def keypad(app: "App", title: str, text: str, submit: Callable[[str], object]) -> None:
    """Ask for an amount on a keypad."""
    from game.ui.scenes.common.keypad import KeypadScene

    app.push(KeypadScene(app, title, "", text, submit))
