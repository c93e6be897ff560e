"""The title offers to continue a game that another window has since ended."""

from contextlib import closing

import pytest

from game.rules.moves import CashOut
from game.session.session import Session
from game.storage.store import Store

ENDINGS = {
    "fiver": "GameOverScene",
    "casino": "GameOverScene",
    "arcade": "TourOverScene",
    "hustle": "HustleOverScene",
}


@pytest.mark.parametrize("table", ENDINGS)
def test_continue_leads_to_its_ending(play, table):
    player = play(table=table)
    player.type({"fiver": "5\n", "arcade": "1"}.get(table, " "))
    player.settle()
    player = play()
    player.control("Continue")
    with closing(Store(player.store.folder)) as other:
        Session.resume(other, other.unfinished().id).play(CashOut())
    player.click("Continue")
    player.settle()
    assert player.scene == ENDINGS[table]
