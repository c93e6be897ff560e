from dataclasses import replace
from itertools import pairwise

import pytest

from game.modes.hustle.editions.edition_2_shop import HAZARDS, TRICKS
from game.modes.hustle.engine.edition import HardDoor
from game.modes.hustle.engine.run import upcoming
from game.modes.hustle.view.choices import choices, distinct_choices
from game.modes.hustle.view.shop import offers, route
from game.ui.boards.hustle import layout
from tests.ui.scenes.hustle.records import POINTS, moves
from tools.screenshots.hustle_player import BIG_BUILD, act, jump_to, rig, run_of, sit


def test_the_first_throw_is_three_inputs_from_a_newcomers_title(play):
    player = play(new=True, dice="4-2")
    player.click("The Hustle", "Start")
    assert player.sees("Throw the dice!")
    player.roll()
    assert moves(player) == ["roll 4 2"]
    assert player.sees("Every total adds to the pot")


def test_each_choice_says_what_it_brings_and_brings_it(play):
    player = play(table="hustle", dice="4-2,4-1")
    for _ in range(3):
        act(player)
    offered = {choice.move.line: choice for choice in choices(run_of(player))}
    assert player.sees(*(choice.headline for choice in offered.values()))
    player.press("d")
    player.settle()
    assert moves(player)[-1] == "nudge 1 up"
    assert run_of(player).table.score == offered["nudge 1 up"].pay > 0
    player.press("h")
    assert player.sees(f"How {offered['nudge 1 up'].pay} was made", "Point made", "Pot × Heat")


def test_nothing_gives_the_throw_away_before_it_lands(play):
    player = play(table="hustle", dice="5-6,2-2")
    player.press("space")
    first = player.text()
    player.wait(0.8)
    assert player.rolling and player.text() == first and not player.sees("Keep the")
    player.settle()
    assert player.sees("Keep the 11")


def test_space_does_not_take_a_seven_that_could_be_dodged(play):
    player = play(table="hustle", dice="4-2,3-4")
    for _ in range(3):
        act(player)
    player.press("space")
    assert moves(player)[-1] == "roll 3 4" and player.sees("or press Enter to take the 7")
    player.press("enter")
    assert moves(player)[-1] == "keep"


@pytest.mark.parametrize("drum", [lambda player: player.press("space"), lambda player: player.click("Go")])
def test_drumming_on_the_main_button_is_held_back_once_and_not_for_ever(play, drum):
    player = play(table="hustle", dice="4-2,4-4")
    player.roll()
    player.hasty = True
    for expected in (["roll 4 2"], ["roll 4 2"], ["roll 4 2", "keep"]):
        drum(player)
        assert moves(player) == expected
        player.frame(0.25)


@pytest.mark.parametrize(("habit", "last"), [("space", "keep"), ("enter", "roll 3 4")])
def test_drumming_takes_a_seven_only_by_a_key_that_did_not_throw_it(play, habit, last):
    player = play(table="hustle", dice="4-2,3-4")
    for _ in range(3):
        player.press(habit)
        player.settle()
    player.hasty = True
    for key in (habit, habit, "enter", "enter"):
        player.frame(0.25)
        player.press(key)
    assert moves(player)[-1] == last


def test_a_charms_note_gives_way_to_play_by_the_keys(play):
    player = play(table="hustle", dice=POINTS)
    jump_to(player, 3, BIG_BUILD)
    sentence = run_of(player).build.charms[0].sentence
    player.hover("charm-1")
    assert player.sees(sentence)
    player.roll()
    assert not player.sees(sentence)


def test_a_gamepad_plays_a_table_and_shops(play):
    player = play(table="hustle", dice="4-2,4-1," + POINTS)
    for button in "XXX":
        player.pad(button)
        player.settle()
        player.frame(2)
    player.pad_choose("nudge 1 up")
    player.settle()
    while run_of(player).phase in ("throw", "choose"):
        player.pad("A")
        player.settle()
        player.frame(2)
    player.pad_choose("Take")
    player.settle()
    player.pad("A")
    ware = next(ware for ware in offers(run_of(player)) if not ware.refusal)
    player.pad_choose(f"offer-{ware.number}", "Next")
    assert moves(player)[-2:] == [f"buy {ware.number}", "next"]
    assert player.sees(run_of(player).boss.name)


@pytest.mark.parametrize("edition", ["1", "2"])
def test_nudges_with_the_same_result_share_a_card_and_all_cards_sit_in_one_row(play, edition):
    player = sit(play, "4-2,4-1", edition=edition)
    for _ in range(3):
        act(player)
    cards = [control for control in player.app.scene.controls if control.box.y == layout.KEEP.y]
    assert [card.id for card in sorted(cards, key=lambda card: card.box.x)] == [
        "nudge 1 down",
        "Go",
        "nudge 1 up",
    ]
    assert player.sees("Nudge to 4", "Keep the 5", "Nudge to 6")


@pytest.mark.parametrize(("bumper", "move"), [("LB", "nudge 1 down"), ("RB", "nudge 1 up")])
def test_a_bumper_nudges(play, bumper, move):
    player = sit(play, "4-2")
    player.pad("X")
    player.settle()
    player.pad(bumper)
    assert moves(player)[-1] == move


def test_every_choice_of_a_crowded_row_has_a_card_and_a_key(play):
    player = sit(play, "2-2,6-6,3-3")
    jump_to(player, 9, ("third-die", "snake", "rocket"), chips={})
    for _ in range(5):
        player.click("Go")
        player.settle()
        player.frame(2)
    groups = distinct_choices(run_of(player))
    cards = [control for control in player.app.scene.controls if control.box.y == layout.KEEP.y]
    assert player.sees("Spare", "Swap") and len(cards) == len(groups) > 3
    assert len({card.key for card in cards}) == len(cards)
    assert all(a.box.right < b.box.x for a, b in pairwise(sorted(cards, key=lambda card: card.box.x)))


def with_trick(play, id, dice):
    """At a seven, with the point on 6 and one trick."""
    player = sit(play, f"4-2,2-5,{dice}")
    tricks = tuple(trick for trick in TRICKS if trick.id == id)
    rig(
        player,
        build=replace(run_of(player).build, tricks=tricks),
        table=replace(run_of(player).table, nudges=0),
    )
    for _ in range(3):
        player.roll()
        player.frame(2)
    return player


def test_a_trick_is_taken_out_put_back_and_used(play):
    player = with_trick(play, "flip", "1-1")
    player.press("space", "1")
    assert player.sees("Left die to 5", "Right die to 2")
    player.press("space", "escape")
    assert moves(player)[-1] == "roll 2 5" and player.sees("Take the 7")
    player.click("pocket-1", "trick 1 2")
    player.frame(3)
    assert run_of(player).dice[:2] == (2, 2) and not run_of(player).build.tricks
    assert [pose.face[0] for pose in player.app.scene.board.dice.poses()] == [2, 2]


def test_a_second_toss_throws_one_die_and_leaves_the_other(play):
    player = with_trick(play, "rethrow", "6-4")
    player.press("1", "d")
    player.settle()
    held = player.app.scene.board.dice.poses()[0]
    player.press("space")
    player.frame(0.3)
    assert player.app.stack.visible[0].board.dice.poses()[0] == held
    player.settle()
    assert run_of(player).table.score > 0 and run_of(player).dice[:2] == (2, 4)


def test_the_house_is_seen_to_nudge_the_dice_off_the_point(play):
    player = sit(play, "4-2,4-2")
    jump_to(player, 12, [])
    assert player.app.stack.music == "the-house" and player.sees("Its nudges")
    for _ in range(2):
        act(player)
    player.press("space")
    board, totals = player.app.stack.visible[0].board, []
    player.frame(1.25)
    while player.rolling:
        totals.append(sum(pose.face[0] for pose in board.dice.poses()))
        player.frame(0.1)
    assert totals[0] == 6 and totals[-1] == sum(run_of(player).dice[:2]) != 6


def test_the_route_lists_the_bosses_when_it_is_pointed_at(play):
    player = sit(play)
    player.hover("Route")
    assert player.sees(*(stop.boss.sentence for stop in route(run_of(player)) if stop.boss))


def test_huge_numbers_stay_short(play):
    player = play(table="hustle", dice="5-6,2-2")
    rig(player, table=replace(run_of(player).table, pot=10**40, heat=10**30, target=10**90))
    act(player)
    assert player.sees("pays 1.00e70")
    act(player)
    assert player.sees("1.00e70", "1.00e90")


def test_y_takes_out_a_trick(play):
    player = with_trick(play, "flip", "1-1")
    player.pad("down", "Y", "RB")
    assert moves(player)[-1] == "trick 1 2"


def test_a_chips_payout_says_what_share_it_is(play):
    player, seen = sit(play, "5-4,4-4"), ""
    jump_to(player, 3, [], chips={8: 1}, dice=run_of(player).build.dice)
    share = run_of(player).edition.chip_share[8]
    for _ in range(3):
        player.roll()
        player.frame(2)
    player.press("space")
    while player.rolling:
        seen += player.text()
        player.frame(0.1)
    player.press("h")
    assert f"{share}% of " in seen and player.sees(f"{share}% of Pot × Heat")


@pytest.mark.parametrize("hazard", HAZARDS, ids=lambda hazard: hazard.id)
def test_a_payout_under_a_hazard_can_be_explained(play, hazard):
    player = sit(play, "4-4,1-2,4-4")
    jump_to(player, 11, [], shop=True, dice=run_of(player).build.dice)
    player.session.game.run = upcoming(run_of(player), HardDoor(hazard, TRICKS[0]))
    rig(player)
    for _ in range(6):
        player.click("Go")
        player.settle()
        player.frame(2)
    player.press("h")
    assert player.sees(f"How {run_of(player).table.score:,} was made")
