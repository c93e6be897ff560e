"""The Systems screen, its editor, a watched visit and a rehearsal."""

from game.ui.input.intents import Paste
from game.ui.scenes.systems.main import SystemsScene
from game.ui.scenes.systems.rehearsal import RehearsalScene
from tools.driver import Driver, Launcher
from tools.screenshots.setups import Stops

GAMES = 600


def open_systems(player: Driver, games: int) -> SystemsScene:
    """Go to the Systems screen, with few games and no helpers, and wait for the final figures."""
    scene = SystemsScene(player.app.services)
    player.app.stack.home(scene)
    scene.comparison.games, scene.comparison.workers = games, 0
    scene.comparison.pause()
    wait_for_figures(player, scene)
    return scene


def wait_for_figures(player: Driver, scene: SystemsScene) -> None:
    """Wait for the final figures."""
    while not scene.comparison.final:
        player.app.advance(0)
    player.read_the_page()


def walk(play: Launcher) -> Stops:
    """Yield each stop."""
    player = play(seed="tour")
    scene = open_systems(player, GAMES)
    yield "systems-first", player
    player.click("Choose", "press-regress.system")
    wait_for_figures(player, scene)
    yield "systems", player
    player.click("How it ends")
    player.hover((700, 300))
    yield "systems-chart", player
    player.click("Pocket card")
    yield "systems-card", player
    player.click("Back", "What it does")
    player.click("line-7")
    yield "systems-editor", player
    player.click("Cancel", "Add a line")
    player.type("when rolled 11 and hits > 40: keep ")
    yield "systems-editor-bets", player
    player.type("field 1u\n")
    wait_for_figures(player, scene)
    yield "systems-own", player
    player.click("Compare")
    player.click("come-replaces-place.system", "molly.system", "field-martingale.system")
    yield "systems-compare", player
    player.click("Compare", "Table and money")
    player.click("Bankroll: less", "Bankroll: less", "Minimum: more", "Minimum: more")
    wait_for_figures(player, scene)
    yield "systems-terms", player
    player.click("Done", "row-3")
    yield "systems-four", player
    player.click("row-2", "Pocket card")
    yield "systems-card-long", player
    player.click("Back", "row-4", "How it ends")
    yield "systems-four-chart", player
    player.click("Choose", "labouchere.system")
    yield "systems-make-room", player
    player.click("Keep all four", "Back", "row-1", "Watch a night")
    player.press("g")
    player.wait(1)
    player.press(*["s"] * 9)
    yield "systems-night", player
    player.click("Back", "row-3", "Rehearse", "Make the bets")
    yield "systems-rehearsal", player
    rehearsal = player.app.scene
    assert isinstance(rehearsal, RehearsalScene)
    while not rehearsal.board.table.point:
        player.press("b")
        player.roll()
    player.press("space")
    yield "systems-missed", player
    player.click("Finish")
    yield "systems-accuracy", player
    player.click("Done")
    scene.handle(Paste(" ".join(f"{1 + n * n % 7 % 6}-{1 + n * 7 % 11 % 6}" for n in range(150))))
    player.settle()
    player.frame()
    player.click("Play these rolls")
    wait_for_figures(player, scene)
    yield "systems-log", player
    player.click("Random dice", "New", "From a blank card", "row-4")
    player.type("keep inside 66\n")
    wait_for_figures(player, scene)
    yield "systems-total", player
    player.click("New", "From the felt", "pass", "place-6", "Set a point")
    player.settle()
    yield "systems-felt", player
