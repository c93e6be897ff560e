import pygame
import pytest

from game.rules.bets import When
from game.rules.house import HOUSES
from game.rules.money import LIMIT
from game.rules.moves import Stake
from game.ui.boards.casino.layout import picker_of
from tools.screenshots.setups import BUSY_DICE, busiest_table


def by_mouse(player, name):
    player.click(name)


def by_keyboard(player, name):
    player.walk_to(name)
    player.press("enter")


def by_gamepad(player, name):
    player.pad_choose(name)


@pytest.mark.parametrize("table", ["casino", "crapless"])
@pytest.mark.parametrize("reach", [by_mouse, by_keyboard, by_gamepad])
def test_every_bet_can_be_reached(play, table, reach):
    """Two hands, each with its own point, so that a don't come bet can travel to every number."""
    dice = f"{BUSY_DICE},3-4,2-2,3-3"
    player = play(table=table, bankroll=LIMIT, dice=dice, settings={"speed": "Instant"}, blind=True)
    bets, placed = HOUSES[table].bets, set()
    for _ in range(10):
        for name, bet in sorted(bets.items(), key=lambda row: row[1].flat is not None):
            if name in placed and name not in ("dont-come", "dont-pass", "pass"):
                continue
            picker = picker_of(name)
            if player.app.scene.board.picker != picker:
                if player.app.scene.board.picker:
                    reach(player, "Close")
                if picker:
                    reach(player, picker)
            before = player.table.bets
            reach(player, name)
            if bet.comes_down is When.NEVER and name not in before and player.table.point:
                assert player.sees("set an exact amount here to make a put")
                player.app.scene.cursor.do(Stake(name, 500))
            changed = {each for each in player.table.bets if player.table.bets[each] != before.get(each)}
            assert all(name in (each, bets[each].flat) for each in changed)
            if name in player.table.bets:
                placed.add(name)
            elif bet.opens is When.NEVER:
                assert player.sees("reached only through")
        player.roll()
    assert placed == set(bets)


@pytest.mark.parametrize("size", [(961, 547), (1366, 768), (700, 1300), (2561, 1083), (640, 360)], ids=str)
def test_the_corners_of_every_spot_are_hit_at_odd_sizes(play, size):
    player = play(table="casino")
    player.resize(size)
    for control in player.app.scene.controls:
        box = control.box.grown(-3)
        for corner in ((box.x, box.y), (box.right, box.bottom)):
            player.post(pygame.MOUSEMOTION, pos=player.pixel(corner))
            player.app.input.feed(pygame.event.get(pygame.MOUSEMOTION)[0])
            assert player.app.scene.pointed.id == control.id


@pytest.mark.parametrize("table", ["casino", "crapless"])
def test_with_every_bet_up_each_amount_is_on_screen(play, table):
    player = play(table=table, bankroll=LIMIT, dice=BUSY_DICE)
    busiest_table(player, 1700)
    unread = dict(player.table.bets)
    assert len(unread) >= len(HOUSES[table].bets) - 2
    for picker in (None, "hop-", "horn-high-"):
        if picker:
            player.click(picker)
        board = player.app.scene.board
        for label in player.labels():
            for name, stake in list(unread.items()):
                there = board.shown(name) and board.spots[name].box.holds(label.rect.center)
                if there and label.text == str(stake // 100):
                    del unread[name]
        player.press("escape")
        if not picker:
            player.press("escape")
    assert not unread


def test_chips_are_chosen_placed_taken_and_dragged(play):
    player = play(table="casino")
    player.press("3")
    player.click("field", "field")
    player.post(pygame.MOUSEWHEEL, y=1)
    player.click("field", button=3)
    assert player.table.bets == {"field": 4500}
    player.drag("field", "big-6")
    assert player.table.bets == {"big-6": 4500}
    player.drag("big-6", "come")
    assert player.sees("Come is open only while a point is on")
    assert player.table.bets == {"big-6": 4500}
    player.drag("big-6", (100, 690))
    assert not player.table.bets


def test_a_chip_is_topped_up_rounded_and_stopped(play):
    player = play(table="casino", bankroll=30000)
    player.click("$1.00", "pass")
    assert player.sees("Topped up to the minimum, $5.00.")
    player.click("$5.00", "place-6")
    assert player.sees("Made it $6.00")
    player.click("$500.00", "field")
    assert player.sees("Stopped at $289.00")
    assert player.table.rail == 0


def test_an_exact_amount_is_typed_for_the_spot_pointed_at(play):
    player = play(table="casino")
    player.hover("buy-4")
    player.type("t2\n")
    assert player.sees("You cannot wager $2.00: the minimum is $5.00.")
    player.type("20.50\n")
    assert (player.scene, player.table.bets) == ("CasinoTableScene", {"buy-4": 2050})
    player.click("field", "Amount", "buy-4", "On")
    assert (player.table.calls, player.table.bets["buy-4"]) == ({"buy-4": "on"}, 2050)


@pytest.mark.parametrize(
    ("key", "bets"),
    [
        ("a", {"place-5": 5, "place-6": 6, "place-8": 6, "place-9": 5, "place-10": 5}),
        ("i", {"place-5": 5, "place-6": 6, "place-8": 6, "place-9": 5}),
        ("u", {"place-5": 5, "place-9": 5, "place-10": 5}),
        ("f", {"pass-odds": 15}),
        ("d", {"pass": 10}),
        ("r", {"field": 5}),
    ],
)
def test_a_shortcut_is_one_key_and_one_undo(play, key, bets):
    player = play(table="casino", dice="2-2")
    player.click("pass", "field")
    player.roll()
    player.press(key)
    assert player.table.bets == {"pass": 500, **{name: 100 * stake for name, stake in bets.items()}}
    player.press("z", "z")
    assert player.table.bets == {"pass": 500}
    assert player.sees("nothing to undo")


def test_a_shortcut_that_cannot_be_paid_for_places_nothing(play):
    player = play(table="casino", bankroll=2000)
    player.press("a")
    assert not player.table.bets
    assert player.sees("You cannot wager $32.00 on those 6 bets: you have $20.00 on the rail.")


def test_press_clear_and_off(play):
    player = play(table="casino", dice="2-2,3-3")
    player.click("pass", "place-6", "place-8")
    player.roll()
    player.roll()
    player.press("p", "o")
    assert player.table.bets["place-6"] == 1200
    assert player.text().split().count("OFF") == 2
    player.click("place-8", button=2)
    assert player.table.calls == {"place-6": "off"}
    player.press("c")
    assert player.table.bets == {"pass": 500}


def test_a_layout_is_saved_and_put_down_with_one_key_in_a_later_game(play):
    player = play(table="casino")
    player.press("8")
    assert player.sees("Layout 2 is empty")
    player.click("pass", "hard-4", "More", "Layouts", "Save 2", "Done")
    player = play(table="crapless")
    player.press("8")
    assert player.table.bets == {"pass": 500, "hard-4": 500}


@pytest.mark.parametrize(
    ("settings", "left"), [({}, set()), ({"keep_line": True}, {"pass"}), ({"keep_winners": True}, {"eleven"})]
)
def test_bets_are_kept_up_only_if_asked(play, settings, left):
    player = play(table="casino", dice="5-6", settings={"line_stays": False, **settings})
    player.click("pass", "eleven", "two")
    player.roll()
    assert set(player.table.bets) == left


def test_pointing_tells_what_wins_what_it_pays_and_why_it_is_closed(play):
    player = play(table="casino")
    player.click("place-6", "place-6")
    assert player.sees("Wins on 6 before a 7.", "$12.00 pays $14.00 at 7:6.", "1.52%", "$0.18")
    player.hover("pass-odds")
    assert player.sees("Closed: Pass odds is open only while a point is on.")
    dimmed = {label.text for label in player.labels() if label.alpha < 255}
    assert "COME" in dimmed and "FIELD" not in dimmed


def test_the_strip_follows_the_chips_and_lights_the_bets(play):
    player = play(table="casino")
    player.click("pass", "hard-8")
    assert player.sees("8 14% +$45.00 −$5.00", "11 6% +$5.00")
    player.hover("total-7")
    assert player.app.scene.board.lit == {"pass", "hard-8"}
    player.press("e")
    assert player.sees("5.56%")


@pytest.mark.parametrize("coach", [True, False])
def test_the_coach_remarks_once_unless_turned_off(play, coach):
    player = play(table="casino", settings={"coach": coach})
    player.click("big-6")
    assert player.sees("Coach", "Big 6 has a house edge") == coach
    player.click("Clear", "big-6")
    assert not player.sees("Coach")


def test_each_roll_has_a_receipt_that_can_be_reopened(play):
    player = play(table="casino", dice="1-1,2-2")
    player.click("pass", "field")
    player.roll()
    assert player.sees("1 + 1 = 2", "Net +$5.00", "Field", "2:1", "+$10.00", "−$5.00")
    player.roll()
    player.press("h", "left")
    assert player.sees("Roll 1 of 2", "Pass line", "lost", "Net +$5.00")


def test_cashing_out_offers_to_play_a_locked_bet_out(play):
    player = play(table="casino", dice="2-2,2-2")
    player.click("pass")
    player.roll()
    player.click("Menu", "Cash out")
    assert player.sees("$5.00 on Pass line is locked")
    player.click("Play it out")
    player.settle()
    player.click("Cash out")
    assert player.sees("You cashed out", "$1,005.00", "the house edge")


def test_other_buttons_do_nothing_in_mid_drag(play):
    player = play(table="casino")
    player.click("field")
    x, y = player.pixel("field")
    player.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    player.post(pygame.MOUSEMOTION, pos=(x + 20, y))
    player.post(pygame.MOUSEBUTTONDOWN, pos=(x + 20, y), button=3)
    player.frame()
    assert player.table.bets == {"field": 500}


def test_a_click_outside_a_picker_only_closes_it(play):
    player = play(table="casino")
    player.click("hop-", "field")
    assert (player.app.scene.board.picker, player.table.bets) == (None, {})


@pytest.mark.parametrize("key", ["r", "7"])
def test_repeat_and_layouts_make_no_put_bet(play, key):
    player = play(table="casino", dice="1-1,2-2", settings={"layouts": {"1": {"pass": 500, "field": 500}}})
    player.click("pass", "field")
    player.roll()
    player.roll()
    player.press(key)
    assert player.table.bets == {"field": 500}
