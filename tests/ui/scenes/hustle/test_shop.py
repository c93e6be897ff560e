import pytest

from game.modes.hustle.editions import LATEST
from game.modes.hustle.editions.edition_2_shop import TRICKS, UPGRADES
from game.modes.hustle.engine.wares import CharmLevel, FacePaint, Offer
from game.modes.hustle.view.earnings import charm_earnings
from game.modes.hustle.view.shop import doors, offers
from tests.ui.scenes.hustle.records import POINTS, moves
from tools.screenshots.hustle_player import BIG_BUILD, heat_up, jump_to, play_until, rig, run_of, sit


def after_a_table(play, stage=4):
    player = sit(play, POINTS)
    jump_to(player, stage, BIG_BUILD)
    heat_up(player, 50)
    play_until(player, lambda run: player.scene == "ShopScene")
    return player


@pytest.mark.parametrize("edition", ["1", "2"])
def test_the_shop_swaps_moves_sells_paints_and_undoes(play, edition):
    player = sit(play, edition=edition)
    jump_to(player, 5, BIG_BUILD, shop=True)
    jade = Offer(FacePaint("jade", run_of(player).edition.finishes["jade"]), 4)
    rig(player, cash=30, offers=(*run_of(player).offers[:-1], jade))
    before = run_of(player)
    player.click("offer-1", "sell-2")
    player.drag("charm-5", "charm-1")
    player.click("charm-2", "Move right", "Sell", "offer-6", "paint 6 2 1")
    build = run_of(player).build
    assert [charm.id for charm in build.charms] == [
        "clover",
        before.offers[0].ware.id,
        "locomotive",
        "hammer",
    ]
    assert build.dice[1][0].finish == "jade"
    player.click(*["Undo"] * 5)
    assert run_of(player) == before
    player.click("Reroll")
    assert not player.control("Undo").enabled


def test_the_shop_names_what_is_too_expensive(play):
    player = sit(play)
    jump_to(player, 3, [], shop=True)
    rig(player, cash=0)
    player.click("offer-1")
    assert player.sees(f"You cannot buy {offers(run_of(player))[0].name}: it costs", "you have $0")


def test_the_shop_shows_what_charms_earned_and_what_offers_would_have_added(play):
    player = after_a_table(play)
    earned, gains = (
        charm_earnings(run_of(player)),
        [each.gain for each in offers(run_of(player)) if each.gain],
    )
    assert gains and player.sees(*(each.short_text for each in earned), *(f"{gain:+,}%" for gain in gains))
    player.hover("charm-3")
    assert earned[2].last_table > 0 and player.sees(earned[2].text)


def test_a_level_a_trick_and_a_sixth_slot_are_bought_and_shown(play):
    player = sit(play)
    jump_to(player, 5, BIG_BUILD, shop=True)
    wares = CharmLevel(LATEST.charms["cherries"].next_level), TRICKS[0], UPGRADES[0], LATEST.charms["owl"]
    rig(player, cash=50, offers=(*(Offer(ware, 5) for ware in wares), None, None))
    player.press("1", "2", "3", "4")
    player.hover("charm-1")
    assert player.sees("Cherries, level 2")
    player.hover("pocket-1")
    assert player.sees(TRICKS[0].sentence) and player.control("charm-6").label == "Owl"


def test_the_hard_door_names_its_prize_and_the_next_shop_gives_it(play):
    player = after_a_table(play)
    door = doors(run_of(player))[1]
    player.press("n")
    assert player.sees(door.hazard.sentence, door.prize.name, door.prize.sentence)
    player.pad_choose("door-2")
    assert moves(player)[-1] == door.move.line and player.sees(door.hazard.name, door.hazard.sentence)
    heat_up(player, 500)
    play_until(player, lambda run: player.scene == "ShopScene")
    assert player.sees("YOUR PRIZE", "Free", door.prize.name)
    player.press("n")
    assert player.sees("Leave your prize?") and run_of(player).phase == "shop"


def test_a_challenges_own_charm_is_not_for_sale(play):
    player = play()
    player.store.earn("hustle", {"cleared": 12})
    player.click("The Hustle", "Challenges", "wrong-way")
    jump_to(player, 3, ["black-sheep"], shop=True)
    player.click("charm-1")
    assert player.sees("Not for sale") and not player.control("Sell").enabled


def test_every_charms_sentence_is_large_enough_to_read_on_its_card(play):
    player, wares = after_a_table(play), [*LATEST.charms.values(), *TRICKS, *UPGRADES]
    for first in range(0, len(wares), 6):
        rig(player, offers=tuple(Offer(ware, 5) for ware in (wares + wares)[first : first + 6]))
        assert not [label.text for label in player.labels() if label.text.endswith("…")]
        assert all(label.size >= 16 for label in player.labels() if 400 < label.rect.y < 570)
