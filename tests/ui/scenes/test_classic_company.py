"""The host, the onlookers, the bankroll's piles and the endings."""

import pytest

from game.chatter.banter import Mood
from game.chatter.phrases import PHRASES
from game.chatter.remarks import LINES
from game.ui.boards.classic.stack import AT_THE_START, MOST, chips_for


def test_nobody_reacts_before_the_dice_land_and_the_crowd_goes_with_the_hand(play):
    player = play(table="fiver", dice="3-4, 2-2, 3-4", blind=True)
    company = player.app.scene.board.surroundings
    player.type("10\n")
    player.press("space")
    player.wait(1)
    assert (company.host.mood, company.crowd.size) == (Mood.IDLE, 0) and not player.sees("WON")
    player.settle()
    assert (company.host.mood, company.crowd.size) == (Mood.PLEASED, 1) and player.sees("WON")
    player.type("y")
    player.roll()
    assert (company.host.mood, company.crowd.size) == (Mood.IDLE, 1)
    player.roll()
    assert (company.host.mood, company.crowd.size) == (Mood.DISMAYED, 0)


def test_a_resumed_game_has_its_crowd_and_its_question(play):
    player = play(table="fiver", seed="lucky", blind=True)
    player.type("10\n")
    while not player.sees("Keep playing?"):
        player.roll()
    size = player.app.scene.board.surroundings.crowd.size
    player = play(blind=True)
    player.click("Continue")
    assert player.app.scene.board.surroundings.crowd.size == size > 0
    assert player.sees("Keep playing?") and player.app.scene.focused.id == "Yes"


@pytest.mark.parametrize("larger", [False, True])
def test_the_hosts_longest_words_stay_above_the_onlookers_faces(play, larger):
    player = play(table="alley", bankroll=10000, settings={"larger_text": larger}, blind=True)
    board = player.app.scene.board
    call = max((wording for wordings in PHRASES.values() for wording in wordings), key=len)
    remarks = sorted((wording for wordings in LINES.values() for wording in wordings), key=len)
    for remark in remarks[-5:]:
        board.call, board.remark = f"{call} New shooter, coming out!", remark
        player.hover((640, 25))
        said = [label for label in player.labels() if label.rect.x > 700 and label.rect.y < 268]
        assert " ".join(label.text for label in said) == f"{board.call} {remark}"
        assert all(label.rect.bottom < 180 and label.rect.right < 1270 for label in said)


def test_the_piles_follow_the_money_from_a_last_cent_to_any_fortune():
    counts = [chips_for(money, 10_000) for money in (0, 1, 5_000, 10_000, 20_000, 40_000, 10**15)]
    assert counts == [0, 1, AT_THE_START // 2, AT_THE_START, 2 * AT_THE_START, 3 * AT_THE_START, MOST]


@pytest.mark.parametrize(
    ("dice", "wager", "place"), [("1-1", "100", "broke"), ("3-4", "50", "rich"), ("1-1", "50", "fiver")]
)
def test_an_ending_looks_like_what_happened(play, dice, wager, place):
    player = play(table="fiver", dice=dice, blind=True)
    player.type(f"{wager}\n")
    player.roll()
    if not player.table.over:
        player.type("n")
    assert player.app.scene.picture.place.name == place


def test_classic_shows_no_seal_unless_asked(play):
    player = play(table="fiver", blind=True)
    seal = player.session.seal

    def shows_a_seal():
        return "seal" in player.text().lower() or seal[:8] in player.text()

    assert not shows_a_seal()
    player.click("Menu", "Fair dice")
    assert player.sees(seal)
    player.click("Done", "Cash out")
    assert player.scene == "GameOverScene" and not shows_a_seal()
    player.click("Details")
    assert not shows_a_seal()
    player.click("Check the dice")
    assert player.sees(seal, "The seed fits the seal")


@pytest.mark.parametrize("way", ["Seal", "Details"])
def test_a_regulars_seal_is_one_line_and_its_detail_a_click_away(play, way):
    player = play(table="casino", seed="lucky", blind=True)
    seal = player.session.seal
    player.press("escape")
    player.click("Cash out")
    assert player.sees("every roll fits the seal") and not player.sees(seal)
    player.click(way)
    assert player.sees(seal, "lucky", "The seed fits the seal")
    player.press("escape")
    assert player.scene == "GameOverScene"
