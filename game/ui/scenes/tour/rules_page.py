"""The Casino Tour's page of the rules."""

from game.modes.tour.edition_1 import EDITIONS, LATEST
from game.modes.tour.words import HEAT, SCORING
from game.rules.money import dollars
from game.ui.render.canvas import Canvas
from game.ui.render.theme import CREAM, FLAME, GOLD, HEART, SKY, WIN
from game.ui.scenes.rules import RulesScene, draw_cards
from game.ui.shell.scene import RulesPage
from game.ui.widgets.page import heading


class TourRulesScene(RulesScene):
    """The rules as they are opened from the Casino Tour, with its page in place of the Hustle's."""

    pages = tuple(RulesPage.TOUR if page is RulesPage.HUSTLE else page for page in RulesScene.pages)

    def paint_page(self, canvas: Canvas, page: RulesPage) -> None:
        if page is RulesPage.TOUR:
            heading(
                canvas,
                page.value,
                "Clear six rooms with three lives. The ready bets need no knowledge of craps.",
            )
            draw_cards(canvas, _cards())
        else:
            super().paint_page(canvas, page)


def _cards() -> list[tuple[str, str, str, str]]:
    """The icon, color, title and text of each card."""
    edition = EDITIONS[LATEST]
    share = edition.shares[0]
    limits = f"{share.name.capitalize()} share {dollars(edition.cap * share.percent // 100)} of that."
    return [
        ("icons/trophy", GOLD, "Reach the target",
         f"A room gives you {edition.rolls} rolls. {SCORING} Spare rolls earn a bonus."),
        ("icons/flame", FLAME, "Heat", HEAT),
        ("icons/glint", SKY, "Charms",
         "You pick one before each room and keep it. Charms bend the score, never the dice."),
        ("icons/tick", WIN, "Ready bets",
         "One key puts up bets that suit your charms. Take chips back to make room for your own."),
        ("icons/lock", CREAM, "Limits",
         f"The felt holds {dollars(edition.cap)}. {limits} Later rooms open more bets."),
        ("icons/heart", HEART, "Lives",
         "Run out of rolls or chips, and you lose a life and try the room again."),
    ]  # fmt: skip
