"""Checks that the screen, the engine and the save agree."""

from game.records.header import start
from game.rules.money import dollars
from game.ui.scenes.common.game_scene import TableScene
from tools.monkey.monkey import Monkey


def table_on_top(monkey: Monkey) -> TableScene | None:
    """The table on top, if it shows the game that the player sat down to, and no roll is playing out."""
    app = monkey.player.app
    scene = app.scene
    if (
        isinstance(scene, TableScene)
        and scene.session is app.player.session
        and not scene.showing_entered_roll
    ):
        return scene
    return None


def check_the_balance(monkey: Monkey) -> None:
    """The screen shows the engine's balance, which moves only by what the rolls' events say."""
    if not (scene := table_on_top(monkey)):
        return
    session, table = monkey.player.session, monkey.player.table
    rolls = session.game.tally.rolls
    assert table.rail >= 0 and scene.board.table == table
    assert dollars(table.balance) in (label.text for label in monkey.player.labels())
    game, balance, seen = monkey.notes.get("balance", (None, 0, 0))
    if game is session and table.house.own_money:  # A room's chips are dealt afresh.
        new = list(session.rolls)[len(session.rolls) - (rolls - seen) :]
        assert table.balance == balance + sum(event.net for step in new for event in step.settled)
    monkey.notes["balance"] = session, table.balance, rolls
    monkey.checked["balances"] += 1


def check_the_save(monkey: Monkey) -> None:
    """The stored moves lead to the table that is shown."""
    if (
        (scene := table_on_top(monkey))
        and (game_id := scene.session.id) is not None
        and monkey.is_last_to_move()
    ):
        header, moves = monkey.player.store.load(game_id)
        game = start(header)
        for move in moves:
            game.play(move)
        assert game.table == scene.board.table
        monkey.checked["saves"] += 1


ACTIONS = {check_the_save: 3, Monkey.go_home: 0.25}
CHECKS = [check_the_balance]
