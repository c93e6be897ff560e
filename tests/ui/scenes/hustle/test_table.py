from dataclasses import replace

import pytest

from game.modes.hustle.engine.wares import FacePaint, Offer
from game.modes.hustle.figures import short
from game.modes.hustle.view.board import choices
from game.modes.hustle.view.shop import offers
from tools.screenshots.hustle_player import BIG_BUILD, act, jump_to, play_until, rig, run_of

POINTS = "2-4,3-3," * 60


def moves(player):
    return player.session.record().split("\n\n")[1].splitlines()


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


def test_the_shop_swaps_moves_sells_paints_and_undoes(play):
    player = play(table="hustle")
    jump_to(player, 5, BIG_BUILD, shop=True)
    rig(
        player,
        cash=30,
        offers=(
            *run_of(player).offers[:-1],
            Offer(FacePaint("jade", run_of(player).edition.finishes["jade"]), 4),
        ),
    )
    before = run_of(player)
    player.click("offer-1", "sell-2")
    player.drag("charm-5", "charm-1")
    player.click("charm-2", "Move right", "Sell", "offer-6", "paint 6 2 1")
    build = run_of(player).build
    assert [charm.id for charm in build.charms] == [
        "diamond",
        before.offers[0].ware.id,
        "locomotive",
        "hammer",
    ]
    assert build.dice[1][0].finish == "jade"
    player.click(*["Undo"] * 5)
    assert run_of(player) == before
    player.click("Reroll")
    assert not player.control("Undo").enabled


def test_the_shop_names_what_is_too_dear(play):
    player = play(table="hustle")
    jump_to(player, 3, [], shop=True)
    rig(player, cash=0)
    player.click("offer-1")
    assert player.sees(f"You cannot buy {offers(run_of(player))[0].name}: it costs", "you have $0")


@pytest.mark.parametrize("phase", ["throw", "choose", "shop"])
def test_continue_comes_back_to_the_same_moment(play, phase):
    player = play(table="hustle", seed="again")
    play_until(player, lambda run: run.phase == phase and run.table.last_total)
    before = run_of(player)
    player = play()
    player.click("Continue")
    assert (run_of(player), player.scene) == (before, "ShopScene" if phase == "shop" else "HustleTableScene")


def test_a_lost_run_is_signed_watched_and_handed_to_a_friend(play):
    player = play(blind=True)
    player.click("The Hustle", "Start")
    play_until(player)
    played, code, total = moves(player), player.session.code, run_of(player).total
    player.type("zed")
    assert player.sees(code, short(total), "The seed fits the seal")
    player.click("Title", "History", "Watch")
    while not player.app.scene.playback.finished:
        player.press("s")
    assert player.app.scene.playback.game.run.total == total
    player.click("Back", "Back", "The Hustle")
    assert player.sees("ZED")
    player.click("Enter a code")
    player.type(f"{code.lower()}\n")
    play_until(player, lambda run: run.stage == 2)
    assert moves(player) == played[: len(moves(player))]


def test_a_won_run_may_go_on_without_end(play):
    player = play(table="hustle", dice=POINTS)
    jump_to(player, 12, BIG_BUILD)
    play_until(player, lambda run: run.won)
    player.click("On", "Play on", "Next")
    assert player.scene == "HustleTableScene" and player.sees("Table 13")


def test_huge_numbers_stay_short(play):
    player = play(table="hustle", dice="5-6,2-2")
    rig(player, table=replace(run_of(player).table, pot=10**40, heat=10**30, target=10**90))
    act(player)
    assert player.sees("pays 1.00e70")
    act(player)
    assert player.sees("1.00e70", "1.00e90")


def test_a_locked_shooter_cannot_start_and_an_open_one_is_remembered(play, tmp_path):
    player = play()
    player.click("The Hustle", "Shooter: more")
    assert player.sees("Locked.") and not player.control("The Hustle").enabled
    player.store.earn("hustle", {"feat:sailor": 99, "stake": 1})
    player.click("Back", "The Hustle", "Shooter: more", "Stake: more", "The Hustle")
    player = play()
    player.click("The Hustle", "Start")
    assert (run_of(player).setup.shooter.id, run_of(player).setup.stake) == ("sailor", 2)
