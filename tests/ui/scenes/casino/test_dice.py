"""The player's own dice, roll logs, and History's figures, through real events."""

import pygame

INSTANT = {"speed": "Instant"}


def moves(player):
    return player.session.record().partition("\n\n")[2].split("\n")[:-1]


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.frame()


def paste(player, text):
    player.post(pygame.DROPTEXT, text=text)
    player.post(pygame.DROPCOMPLETE)
    player.frame()


def test_own_dice_take_two_keys_or_clicks_however_fast_and_a_roll_can_be_taken_back(play, tmp_path):
    record = tmp_path / "game.craps"
    player = play(settings={"keep_line": True}, record=record)
    player.click("Casino", "Change table", "Dice: more", "Sit down", "pass")
    player.hasty = True
    player.press("3", "3", "5", "escape", "space", "2", "4")
    player.click("face-6", "face-1")
    player.hasty = False
    assert player.sees("Practice · Your own dice") and player.table.balance == 101000
    player.wait(5, 1)
    player.click("Undo roll")
    assert player.sees("Took back 6 + 1 = 7.", "$1,005.00", "This shooter: 2 rolls")
    assert moves(player) == ["bet pass 5", "roll 3 3", "roll 2 4", "bet pass 5"]
    assert record.read_text() == player.session.record()
    player = play()
    player.click("Continue")
    player.press("1", "1")
    assert player.table.balance == 100000 and player.session.practice


def test_a_typed_roll_that_would_end_the_game_is_asked_about(play):
    player = play(table="casino", bankroll=500, own_dice=True, settings=INSTANT)
    player.click("pass", "face-1", "face-2", "I mistyped")
    assert not player.session.game.over
    player.click("face-1", "face-2", "It stands")
    player.frame()
    assert player.scene == "GameOverScene"


def test_a_dropped_log_is_shown_and_played_and_its_end_is_asked_about(play, tmp_path):
    (log := tmp_path / "night.txt").write_text("Friday\r\n[7, 11]", encoding="utf-16")
    player = play(settings=INSTANT)
    drop(player, log)
    assert player.sees("It starts 7, 11", "Hard ways depend on them")
    player.click("Play these rolls", "Sit down")
    player.roll()
    player.roll()
    assert player.sees("Roll log · 2 of 2") and [sum(s.move.dice) for s in player.session.rolls] == [7, 11]
    player = play()
    player.click("Continue")
    player.roll()
    player.click("Go on")
    player.roll()
    assert player.sees("Random dice, after the log") and player.session.game.tally.rolls == 3


def test_pasted_rolls_may_need_a_reading_and_a_typo_is_named(play):
    player = play()
    player.click("Casino", "Change table", "Bankroll")
    paste(player, "$2,000")
    paste(player, "7 8\n711")
    assert player.sees('Line 2: "711" is not a roll')
    player.click("OK")
    paste(player, "3 4\n5 2")
    player.click("Faces", "Play these rolls", "Sit down", "Roll")
    assert moves(player) == ["roll 3 4"] and player.table.balance == 200000


def test_history_has_lifetime_figures_limits_chart_readings_and_the_same_dice(play):
    player = play(settings={**INSTANT, "house": {"minimum": "$15.00"}})
    player.click("Casino", "Sit down")
    for _ in range(6):
        player.click("field")
        player.roll()
    dice, profit = [step.move for step in player.session.rolls], player.table.balance - 100000
    player.click("Menu", "Title", "History")
    assert player.sees("$15.00 to $5,000.00", "ROLLS PER SEVEN") and player.store.lifetime().profit == profit
    chart = player.control("Balance chart").box
    player.hover((chart.right - 5, chart.cy))
    assert player.sees("After roll 6", f"You: ${player.table.balance / 100:,.2f}")
    player.walk_to("Totals chart")
    player.press("right")
    assert player.sees(f"8 rolled {sum(sum(move.dice) == 8 for move in dice)} time", "Expected 0.8")
    player.click("Lifetime")
    assert player.sees("BEST GAME", "TOTALS ROLLED")
    player.click("Done", "Same dice, other bets")
    for _ in dice:
        player.roll()
    assert [step.move for step in player.session.rolls] == dice
    assert player.session.practice and player.table.house.minimum == 1500
