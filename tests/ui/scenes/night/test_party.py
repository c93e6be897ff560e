import threading
from functools import partial
from itertools import product

import pygame
import pytest

from game.rules.house import HOUSES
from game.ui.boards.night.felt import SeatStack, draw_stack, stacks_of
from game.ui.boards.night.layout import layout, spot_of
from game.ui.boards.night.players import plate_of, stations
from tools.screenshots.night import FRIENDS, bet, seat_friends, view_of


def bets(player):
    return [dict(seat.table.bets) for seat in view_of(player).seats]


def test_four_friends_are_seated_in_a_few_clicks_and_remembered(play):
    player = play(blind=True)
    seat_friends(player)
    player.press("enter", "enter")
    seated = [(seat.name, seat.face, seat.color) for seat in view_of(player).seats]
    assert tuple(name for name, _, _ in seated[:4]) == FRIENDS
    assert len({color for _, _, color in seated}) == len({face for _, face, _ in seated}) == 7
    player = play(blind=True)
    player.click("Craps Night", "Sit in")
    assert [seat.computer for seat in view_of(player).seats] == [False] + [True] * 7
    assert any(bets(player))
    player = play(blind=True)
    player.press("4", "1", "enter")
    assert [(seat.name, seat.face, seat.color) for seat in view_of(player).seats] == seated


@pytest.mark.parametrize(
    ("name", "reason"), [("ann", "at the table already"), (" ", "name"), ("x" * 45, "40")]
)
def test_a_bad_name_gets_a_message_and_starts_nothing(play, name, reason):
    player = play(blind=True)
    seat_friends(player, ("Ann", name))
    player.click("Start")
    assert player.scene == "SeatingScene" and player.sees(reason) and not player.store.unfinished()


def test_any_name_stays_text_and_fits_its_plate(party):
    names = ("Mary Ann #1", "'); DROP TABLE--", "W" * 40, "Дима 龍")
    player = party(names=("A", "B", "C", "D"))
    player.press("escape", "t", "4", "1")
    for number, name in enumerate(names, 1):
        player.click(f"name-{number}")
        player.post(pygame.TEXTINPUT, text=name)
    player.click("Start")
    assert tuple(seat.name for seat in view_of(player).seats) == names
    plates = [player.control(f"seat-{number}").box for number in range(1, 5)]
    written = [label.rect for label in player.labels() if 196 < label.rect.centery < 238]
    assert len(written) == 8
    assert all(any(box.x <= rect.x and rect.right <= box.right for box in plates) for rect in written)


def test_one_mouse_bets_for_whoever_is_picked_and_undoes_only_their_bets(party):
    player = party(dice="3-4")
    bet(player, "pass", "seat-3", "chip-2500", "dont-pass")
    player.press("tab")
    bet(player, "field", "seat-1", "field", "seat-4", "Undo")
    assert bets(player) == [{"pass": 500, "field": 500}, {}, {"dont-pass": 2500}, {}]
    player.roll()
    assert [seat.last_net for seat in view_of(player).seats] == [0, 0, -2500, 0]
    assert player.sees("−$25")


def test_nothing_gives_a_roll_away_and_eight_are_paid_as_fast_as_one(play):
    def frames_of_a_winning_roll(player):
        player.press("space")
        while not player.rolling:
            player.frame(0)
        player.wait(1, 0.05)
        assert not player.sees("+$5 ") and not player.sees("winner")
        frames = 0
        while player.rolling:
            player.frame(0.05)
            frames += 1
        return frames

    alone = play(table="casino", dice="3-4", blind=True)
    alone.click("pass")
    lone_frames = frames_of_a_winning_roll(alone)
    player = play(dice="3-4", blind=True)
    player.click("Craps Night", "Sit in")
    bet(player, "pass")
    assert frames_of_a_winning_roll(player) <= lone_frames + 1
    assert player.sees("+$5 ")


def test_a_bet_is_not_shown_until_it_is_on_the_disk(party):
    player, disk = party(), threading.Event()
    bet(player, "pass")
    player.store.database.in_background(lambda: disk.wait(10))
    player.click("pass")
    player.wait(1)
    assert player.sees("$995") and not player.sees("$990")
    disk.set()
    player.settle()
    assert player.sees("$990")


def test_people_join_buy_in_pass_the_dice_hand_over_and_leave(party):
    player = party(dice="2-2")
    bet(player, "Pass dice")
    assert view_of(player).shooter == 2
    player.click("Join", "A new player")
    player.type("Em\n")
    bet(player, "Join", "A computer player", "Granny", "My seat", "Buy in again")
    player.type("abc\n")
    assert player.scene == "KeypadScene"
    player.type("250\n")
    bet(player, "seat-2", "My seat", "Hand to a system", "dont-pass", "seat-3", "My seat", "Leave the table")
    seats = {seat.name: seat for seat in view_of(player).seats}
    assert list(seats) == ["Ann", "Bob", "Dee", "Em", "Granny"]
    assert seats["Em"].table.balance == 125_000 and seats["Bob"].table.bets == {"dont-pass": 500}
    bet(player, "seat-2", "My seat", "Take my seat back", "field")
    assert bets(player)[1] == {"dont-pass": 500, "field": 500}


def test_a_newcomer_has_a_new_face_and_one_who_comes_back_has_their_own(party):
    player = party()
    face = view_of(player).seat(2).face
    bet(player, "seat-2", "My seat", "Leave the table", "Join", "A new player")
    player.type("Eve\n")
    bet(player, "Join", "Bob")
    faces = {seat.name: seat.face for seat in view_of(player).seats}
    assert faces["Bob"] == face != faces["Eve"]


def test_a_lost_line_bet_that_goes_up_again_is_explained_once(party):
    player = party(dice="3-4,1-1,1-1")
    bet(player, "pass")
    told = []
    for _ in range(3):
        player.roll()
        told.append(player.sees("Ann's line bet lost, and is up again"))
    assert told == [False, True, False]


def test_real_dice_are_entered_back_to_back_and_taken_back(party):
    player = party("Dice")
    bet(player, "pass")
    player.press("2", "2")
    while not player.rolling:
        player.frame(0)
    player.press("3", "1")
    player.settle()
    assert (view_of(player).rolls, view_of(player).seats[0].profit) == (2, 500)
    bet(player, "Undo roll")
    assert (view_of(player).point, view_of(player).seats[0].profit) == (4, 0)


def test_the_timer_waits_for_a_first_move_and_then_rolls(party):
    player = party("Timer: more")
    player.wait(12, 1)
    bet(player, "pass")
    player.wait(9, 1)
    assert view_of(player).rolls == 0 and player.sees("ROLL · 1")
    player.wait(1, 1)
    player.settle()
    assert view_of(player).rolls == 1


def test_a_night_is_continued_ended_listed_and_watched(party, play):
    player = party(dice="6-5,2-2")
    bet(player, "seat-2", "chip-2500", "pass")
    player.roll()
    player = play(blind=True)
    player.click("Craps Night", "Continue")
    player.settle()
    assert view_of(player).seats[1].profit == 2500
    player.press("escape")
    player.click("End the night", "End the night")
    player.settle()
    assert player.scene == "NightEndScene" and player.sees("Bob wins the night", "BIGGEST WIN")
    player.click("Title", "History")
    assert player.sees("1st Bob +$25.00")
    player.click("Watch")
    player.wait(6, 0.5)
    assert player.sees("The end", "+$25")


@pytest.mark.parametrize("table", ["casino", "crapless"])
def test_every_bet_has_a_spot_and_every_seat_its_own_place_in_it(table):
    house = HOUSES[table]
    spots = layout(house)
    assert {spot_of(house, name) for name in house.bets} == set(spots)
    for spot in spots.values():
        slots = [spot.slot(seat, 8) for seat in range(1, 9)]
        assert all(
            spot.box.holds(slot.center) and sum(each.holds(slot.center) for each in slots) == 1
            for slot in slots
        )


@pytest.mark.parametrize("table", ["casino", "crapless"])
def test_no_seats_chips_cover_a_nameplate_and_an_off_button_lies_in_its_own_spot(play, table):
    canvas, nameplates = play().app.display.canvas, plate_of(stations(1)[0])
    for (name, spot), seat in product(layout(HOUSES[table]).items(), range(1, 9)):
        for large in (False, True):
            stack = SeatStack("100+250", off=True)
            placed = canvas.capture(partial(draw_stack, canvas, spot, spot.slot(seat, 8), 0, stack, large))
            for sprite, x, y, _ in placed:
                inked = sprite.surface.get_bounding_rect().move(x, y)
                assert inked.top >= nameplates.bottom - 2, (name, seat)  # The plate's rim.
                if sprite.words and sprite.words[0] == "OFF":
                    assert spot.box.holds(inked.center), (name, seat)


def test_a_lay_bet_that_is_called_off_leaves_the_players_money_in_sight(party):
    player = party(names=(*FRIENDS, "Eve"))
    bet(player, "lay-5")
    player.click("lay-5", button=2)
    player.settle()
    assert player.sees("OFF") and "$995" in [label.text for label in player.labels()]


def test_odds_lie_with_their_come_bet_and_come_off_first(party):
    player = party(dice="2-2,3-3")
    player.roll()
    bet(player, "come")
    player.roll()
    bet(player, "come-6")
    assert stacks_of(view_of(player).seats[0].table)["come-6"].label == "5+5"
    player.click("come-6", button=3)
    player.settle()
    assert bets(player)[0] == {"come-6": 500}


def test_a_night_that_is_played_out_asks_again_once_the_dice_have_landed(party):
    player = party(dice="2-2,3-1")
    bet(player, "pass")
    player.roll()
    player.press("escape")
    bet(player, "End the night", "Play it out")
    player.roll()
    assert player.sees("Played out")
    bet(player, "End the night")
    assert player.sees("Ann wins the night")


@pytest.mark.parametrize("table", ["party", "tournament"])
def test_the_table_flag_leads_to_the_seating(play, table):
    player = play(table=table, blind=True)
    player.click("Start")
    assert player.session.mode.name == table and view_of(player).seats[0].name == "Player 1"
