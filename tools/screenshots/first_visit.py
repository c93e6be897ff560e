"""A newcomer's way from the title through the rules to a Classic game."""

from tools.driver import Launcher
from tools.screenshots.setups import Stops


def walk(play: Launcher) -> Stops:
    """Yield each stop."""
    player = play(new=True, dice="4-4,5-4,6-2,1-1")
    yield "title", player
    player.click("History")
    yield "history-empty", player
    player.click("Back", "Classic")
    yield "rules", player
    for page in ("Bets and odds", "Glossary", "Controls", "Fair dice"):
        player.click(page)
        yield "rules-" + page.lower().replace(" ", "-"), player
    player.click("Done")
    yield "tables", player
    player.click("Back Alley")
    player.type("1.005\n")
    yield "bankroll", player
    player.click("Bankroll keypad")
    yield "keypad", player
    player.click("Cancel", "Back", "Five-Dollar Table")
    yield "classic-start", player
    player.type("130\n")
    yield "classic-refused", player
    player.type("80\n")
    player.roll()
    player.roll()
    yield "classic-point", player
    player.roll()
    yield "classic-won", player
    player.press("escape")
    yield "pause", player
    player.click("Settings")
    yield "settings", player
    player.click("Done", "Cash out")
    yield "classic-over", player
    player.click("The casino", "Change table")
    yield "casino-setup", player
