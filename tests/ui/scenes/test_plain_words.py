"""What a newcomer is told about bets that stay, lock and are rounded, and about words where they are met."""

import pytest

from game.ui.scenes.casino.coach_panels import WORDS

SIMPLE = {"full_felt": False}


def explained(player):
    """The words that are being explained under the felt."""
    return [each.text for each in player.labels() if WORDS.holds(each.rect.center) and each.text[-1] == ":"]


@pytest.mark.parametrize("full", [False, True])
def test_a_line_bet_that_stays_up_is_announced_with_the_way_to_take_it_back(play, full):
    player = play(table="casino", dice="3-4", settings={"full_felt": full}, blind=True)
    player.click("pass")
    player.roll()
    assert player.sees("Your pass line bet stays up", "Clear takes it back, until a new point locks it")
    player.click("Clear")
    assert not player.table.bets and not player.sees("stays up")


@pytest.mark.parametrize(("dice", "most", "times"), [("2-2", "$15.00", 3), ("4-4", "$25.00", 5)])
def test_a_point_brings_the_lock_the_risk_of_odds_and_the_reason_for_their_limit(play, dice, most, times):
    player = play(table="casino", dice=dice, settings=SIMPLE, blind=True)
    player.click("pass")
    player.roll()
    assert player.sees("is locked until", "behind the line", f"{most} on Odds, which wins or loses with it")
    assert player.sees(f"here, {times} times your bet")


def test_playing_it_out_rolls_by_itself_and_says_what_was_won(play):
    player = play(table="casino", dice="2-2,3-3,1-3,1-1", settings=SIMPLE, blind=True)
    player.click("pass")
    player.roll()
    player.click("place-6", "Menu", "Cash out")
    assert player.sees("Your $5.00 on Pass line is locked", "Your other bets, $6.00, come back to you")
    player.click("Play it out")
    player.wait(30, 0.5)
    assert player.session.game.tally.rolls == 3
    assert player.sees("Played out", "You won $5.00 on that roll, and can now leave with $1,012.00.")
    assert not player.sees("You won $7.00")


@pytest.mark.parametrize("table", ["casino", "fiver"])
def test_the_menu_stops_the_dice_that_are_rolling_by_themselves(play, table):
    player = play(table=table, dice="2-2,3-3,3-3", blind=True)
    player.click("pass")
    player.roll()
    player.click("Menu", "Cash out", "Play it out")
    player.settle()
    assert player.sees("The menu stops it")
    player.press("escape", "escape")
    player.wait(10, 0.5)
    assert player.session.game.tally.rolls == 2 and not player.sees("The menu stops it")


def test_one_word_is_explained_at_a_time_as_the_screen_has_it(play):
    player = play(table="casino", dice="2-2,1-3", settings=SIMPLE, blind=True)
    player.click("pass")
    player.roll()
    player.click("pass-odds", "place-6")
    assert player.sees("Made it $6.00 with $1.00 more of your money")
    spot = player.control("place-6").box
    assert "$6.00" in [label.text for label in player.labels() if spot.holds(label.rect.center)]
    player.roll()
    words = set()
    for _ in range(12):
        (word,) = explained(player)
        words.add(word)
        player.click("More words")
    assert {"2:1:", "Off:"} <= words and not {"7:6:", "Working:"} & words


def test_pointing_at_a_classic_call_explains_it(play):
    player = play(table="fiver", dice="1-1", blind=True)
    player.click("pass")
    player.roll()
    player.app.scene.board.call = "Snake eyes!"  # The wording is drawn at random.
    player.app.scene.refresh()
    assert player.sees("What does that mean?") and not player.sees("both dice show one")
    player.hover("Call")
    assert player.sees("Snake eyes!", "A 2: both dice show one.")


def test_the_way_in_says_what_things_are(play):
    player = play(blind=True)
    player.hover("Systems")
    assert player.sees("Test a betting plan")
    player.click("Classic")
    ribbon = next(label for label in player.labels() if "Start here" in label.text)
    assert player.control("Five-Dollar Table").box.holds(ribbon.rect.center)
    player.click("Back", "Casino", "Change table")
    assert player.sees("the money you bring", "a file of past rolls", "up to 3, 4 or 5× your pass line bet")


def test_an_ending_opens_the_lesson_that_it_names(play):
    player = play(table="fiver", blind=True)
    player.click("Menu", "Cash out", "A lesson")
    assert player.sees("Lesson", "The pass line") and not player.sees("Casino")
    player.click("Leave")
    assert player.scene == "LearnScene"
