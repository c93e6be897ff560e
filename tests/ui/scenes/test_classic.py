import pygame
import pytest

from game.rules.table import Ending


def test_a_newcomer_reaches_a_win_by_mouse(play):
    player = play(new=True, dice="3-4")
    player.click("Classic")
    assert player.sees("How to play", "7 or 11 wins")
    player.click("Let's play", "Back Alley", "$100.00", "$5.00", "$5.00", "Roll")
    player.settle()
    assert player.sees("You rolled 3 + 4 = 7.", "$110.00", "Keep playing?")
    player.click("No")
    assert player.sees("You cashed out", "$110.00", "+$10.00", "Started with $100.00")


def test_the_rules_come_once_and_then_on_f1(play):
    player = play(new=True)
    player.press("enter", "enter")
    assert player.scene == "ClassicMenuScene"
    player = play(new=True)
    player.press("enter", "enter", "f1")
    assert player.sees("How to play")
    player.press("f1")
    assert player.scene == "ClassicTableScene"


def by_mouse(player, wager):
    player.click("Wager keypad", *wager, "OK", "Roll")
    player.settle()


def by_keyboard(player, wager):
    player.type(f"{wager}\n")
    player.roll()


def by_gamepad(player, wager):
    player.pad("A")
    player.pad_choose(*wager)
    player.pad("X", "X")
    player.settle()


@pytest.mark.parametrize("wager_and_roll", [by_mouse, by_keyboard, by_gamepad])
@pytest.mark.parametrize(
    ("wager", "ending", "words"),
    [
        ("100", Ending.BUSTED, ("Sorry, you busted!", "$0.00")),
        ("97.5", Ending.NOT_ENOUGH, ("You do not have enough money to continue playing.", "$2.50")),
    ],
)
def test_going_broke_ends_without_a_question(play, wager_and_roll, wager, ending, words):
    player = play(table="fiver", dice="1-1")
    wager_and_roll(player, wager)
    assert (player.scene, player.table.ending) == ("GameOverScene", ending)
    assert player.sees(*words)


def test_a_whole_game_by_keyboard(play):
    player = play(dice="3-1,5-6,2-2,6-6")
    player.press("enter", "left", "enter")
    player.type("$250\n")
    player.roll()
    assert player.sees("3 + 1 = 4", "The point is 4.", "4 wins", "7 loses", "$250.00")
    player.roll()
    player.roll()
    player.type("Y")
    player.roll()
    player.type("n")
    assert player.sees("You cashed out", "$1,000.00", "4 rolls")
    player.press("enter")
    assert (player.scene, player.table.house.name, player.table.bets) == ("ClassicTableScene", "grand", {})


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("130", "You cannot wager $130.00: you have $100.00."),
        ("4.99", "You cannot wager $4.99: the minimum is $5.00."),
        ("-5", "is negative"),
        ("1.005", "is ambiguous"),
        ("ten", "is not an amount"),
        ("0" * 30 + "5", "is not an amount"),
        ("", "Enter an amount"),
    ],
)
@pytest.mark.parametrize("key", ["enter", "space"])
def test_a_bad_wager_is_named_and_asked_for_again(play, typed, message, key):
    player = play(table="fiver")
    player.type(typed)
    player.press(key)
    assert player.sees(message if typed or key == "enter" else "put up a wager first")
    assert (player.scene, player.table.bets, player.table.balance) == ("ClassicTableScene", {}, 10000)
    player.type("20\n")
    assert player.table.bets == {"pass": 2000}


@pytest.mark.parametrize("text", ["\x00", "\u200b", "\u0301", "🎲", "Ж", "9" * 100_000])
def test_odd_text_does_no_harm(play, text):
    player = play(table="fiver")
    player.post(pygame.TEXTINPUT, text=text)
    player.press("enter")
    assert not player.table.bets


def test_the_wager_changes_until_the_come_out(play):
    player = play(table="fiver", dice="2-2")
    player.type("20\n130\n")
    assert player.sees("You cannot wager $130.00: you have $100.00.")
    assert player.table.bets == {"pass": 2000}
    player.click("Take back")
    assert not player.table.bets
    player.type("10\n30\n")
    player.roll()
    player.click("$5.00", "Take back", "pass")
    player.type("5")
    assert player.sees("The wager is fixed once the point is on.")
    player.press("enter")
    assert (player.table.bets, player.rolling) == ({"pass": 3000}, False)


def test_back_alley_asks_before_every_roll(play):
    player = play(table="alley", dice="2-2,5-5,3-1")
    player.type("50\n10 ")
    player.settle()
    player.roll()
    player.type("5.50 ")
    player.settle()
    assert player.table.balance == 6550


def test_the_question_takes_only_y_or_n(play):
    player = play(table="fiver", dice="3-4,3-4,3-4")
    player.type("10 ")
    player.settle()
    for other in "x7 ":
        player.type(other)
        assert player.sees("Answer Y or N", "Keep playing?")
    player.type("y")
    assert player.app.scene.field.text == "$10.00"
    player.roll()
    player.type("y25")
    player.roll()
    assert player.table.balance == 14500


def test_chatter_is_shown_and_up_big_stays_into_the_next_wager(play):
    player = play(table="alley", bankroll=10000, dice="3-4,3-4,3-4")
    for wager in ("100", "200", "400"):
        player.type(f"{wager}\n")
        assert wager != "100" or player.sees("Oh, you're going for broke, huh?")
        player.roll()
        player.type("y")
    up_big = "You're up big. Now's the time to cash in your chips!"
    assert player.sees(up_big, "What is your wager?")
    player.type("1\n")
    assert player.sees(up_big, "Aw c'mon, take a chance!")


def test_a_bad_bankroll_is_asked_for_again(play):
    player = play(table="alley")
    player.type("0\n")
    assert player.sees("You cannot start with $0.00")
    player.type("$1,000\n")
    assert player.table.balance == 100000


@pytest.mark.parametrize(
    "again", [lambda p: p.press("space"), lambda p: p.press("enter"), lambda p: p.click((1180, 680))]
)
def test_one_press_too_many_does_not_skip_the_end(play, again):
    player = play(table="fiver", dice="1-2")
    player.hasty = True
    player.type("100 ")
    for _ in range(3):
        again(player)
    assert player.sees("Sorry, you busted!", "You rolled 1 + 2 = 3.")


def test_enter_stays_with_the_field_after_a_click(play):
    player = play(table="fiver")
    player.click("$5.00")
    player.press("enter")
    assert player.table.bets == {"pass": 500}
    player.click("Wager keypad", "2", "5")
    player.press("enter")
    assert player.table.bets == {"pass": 2500}


@pytest.mark.parametrize(
    ("clipboard", "wager"), [(lambda: " $1,000.00\r\n", {"pass": 100000}), (b"\xff".decode, {})]
)
def test_an_amount_can_be_pasted(play, monkeypatch, clipboard, wager):
    player = play(table="grand")
    monkeypatch.setattr(pygame.scrap, "get_text", clipboard)
    player.post(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_CTRL)
    player.press("enter")
    assert player.table.bets == wager
