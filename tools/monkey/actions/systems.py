"""Writing systems, and bringing rolls to the Systems screen."""

from game.systems.language.words import KEYWORDS
from game.ui.input.intents import Paste
from game.ui.scenes.systems.editor import EditorScene
from game.ui.scenes.systems.main import SystemsScene
from tools.monkey.monkey import Monkey

WORDS = (
    *KEYWORDS,
    "pass",
    "place 6",
    "odds",
    "field",
    "1u",
    "2x",
    "6",
    "-5",
    ":",
    ",",
    ">=",
    "hits",
    "#",
    *"+*/()",
)
PASTES = (
    "keep field 5\nwhen field lost: leave",
    "keep nothing",
    "list l 1 2\nkeep inside 66\nappend l ends l * profit / hand, keep buys lays hard-ways ends l",
    "3-4 6-1 2-2 5-5",
    "7, 10, 711",
    "11 12",
    "",
)


def work_on_systems(monkey: Monkey) -> None:
    """Type words into the editor, or paste something onto the Systems screen."""
    player, rng = monkey.player, monkey.rng
    if isinstance(player.app.scene, EditorScene):
        player.type("".join(f"{word} " for word in rng.sample(WORDS, 3)))
    elif isinstance(player.app.scene, SystemsScene):
        player.app.scene.handle(Paste(rng.choice(PASTES)))
        player.app.scene.refresh()


def visit_the_systems(monkey: Monkey) -> None:
    """Go straight to the Systems screen."""
    monkey.player.app.stack.home(SystemsScene(monkey.player.app.services))


ACTIONS = {work_on_systems: 4, visit_the_systems: 0.05}
