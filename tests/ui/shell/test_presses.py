"""Each slip that once cost money, and the quick play that must stay quick."""

import pytest

GAP = 0.12


@pytest.fixture
def hastily(play):
    return lambda **options: play(blind=True, **options)


def twice(player, act, what):
    """Returns the record as it was between the two presses."""
    player.read_the_page()
    player.hasty = True
    act(what)
    between = player.session.record()
    player.frame(GAP)
    act(what)
    player.hasty = False
    return between


def left_half(player, id):
    box = player.control(id).box
    return box.x + box.w / 8, box.cy


def test_cash_out_does_not_confirm_itself(hastily):
    player = hastily(table="casino", dice="2-2")
    player.click("pass")
    player.roll()
    player.press("escape")
    twice(player, player.click, left_half(player, "Cash out"))
    assert player.sees("Play it out first?") and not player.table.over


def test_yes_does_not_bet_and_roll(hastily):
    player = hastily(table="fiver", dice="3-4,3-4")
    player.type("10")
    player.roll()
    assert twice(player, player.click, player.control("Yes").box.center) == player.session.record()
    assert player.session.game.tally.rolls == 1


@pytest.mark.parametrize("key", ["space", "enter"])
def test_continue_neither_rolls_nor_bets(hastily, key):
    hastily(table="casino").click("pass")
    player = hastily()
    assert twice(player, player.press, key) == player.session.record()
    assert (player.scene, player.table.bets) == ("CasinoTableScene", {"pass": 500})


def test_the_click_that_skips_a_roll_does_nothing_more(hastily):
    player = hastily(table="fiver", dice="3-4")
    player.type("10 ")
    twice(player, player.click, (1000, 680))
    assert player.sees("Keep playing?")
    player = hastily(table="casino", dice="2-2")
    field = player.control("field").box.center
    player.press("space")
    twice(player, player.click, field)
    assert not (player.rolling or player.table.bets)


@pytest.mark.parametrize("key", ["space", "enter"])
def test_presses_meant_for_the_roll_do_not_answer_its_question(hastily, key):
    player = hastily(table="casino", dice="2-2,2-2")
    player.click("pass")
    player.roll()
    player.click("Menu", "Cash out", "Play it out")
    player.hasty = True
    while player.rolling:
        player.frame(0.05)
    for _ in range(10):
        player.press(key)
        player.frame(0.25)
    assert player.sees("Played out") and not player.table.over
    player.frame(1)
    player.press("enter")
    assert player.table.over


def test_chips_stack_and_space_skips_and_rolls_at_any_speed(hastily):
    player = hastily(table="casino", dice="2-2,2-3,2-3")
    player.hasty = True
    player.click(*["pass"] * 4)
    player.press(*["space"] * 6)
    assert (player.table.bets, player.session.game.tally.rolls) == ({"pass": 2000}, 3)


def test_different_keys_go_through_menus_at_any_speed(hastily):
    player = hastily(dice="3-4,3-4")
    player.hasty = True
    player.type("1\n10 ")
    player.press("space", "y")
    player.type("20 ")
    assert player.table.balance == 13000
