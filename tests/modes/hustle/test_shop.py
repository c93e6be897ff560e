"""The shop, and what a run is dealt."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from game.modes.hustle.engine.edition import ShopVisit, boss_at, target_at
from game.modes.hustle.engine.effects import Stat
from game.modes.hustle.engine.legality import check
from game.modes.hustle.engine.moves import Buy, Paint, Reorder, Reroll, Sell
from game.modes.hustle.engine.pieces import Face
from game.modes.hustle.engine.wares import FacePaint, NumberChip, Offer
from game.modes.hustle.view.board import numbers
from game.modes.hustle.view.shop import next_table, offers
from tests.modes.hustle.runs import EDITION, play, setup_of, shop, table

FIVE = ("cherries", "snake", "anchor", "magnet", "diamond")


def ids(run):
    return [charm.id for charm in run.build.charms]


def offering(ware, **more):
    return replace(shop(**more), offers=(Offer(ware, 3),))


def test_buying_selling_and_reordering():
    run = shop("cherries", "diamond")
    first = run.offers[0]
    run = play(run, "buy 1, move 3 1, sell 3")
    assert (ids(run), run.cash, run.offers[0]) == ([first.ware.id, "cherries"], 50 - first.price + 3, None)


def test_each_reroll_costs_more_until_the_next_shop():
    run = play(shop(), "reroll, reroll")
    assert (run.cash, run.offers != shop().offers, play(run, "next").rerolls) == (45, True, 0)


def test_a_chip_raises_a_number_for_the_run():
    run = play(offering(NumberChip(6, 5, 20)), "buy 1")
    assert next((one.worth, one.chips) for one in numbers(run) if one.total == 6) == (25, 1)
    assert play(run, "next, 33").table.pot == 25


def test_new_pips_show_in_the_odds_and_keep_a_finish():
    run = play(
        offering(FacePaint("plain", EDITION.finishes["plain"], 6), painted={(1, 1): Face(1, "gold")}),
        "paint 1 1 1",
    )
    assert run.build.dice[0][0] == Face(6, "gold")
    assert [one.ways for one in numbers(run)] == [0, 1, 2, 3, 4, 6, 6, 5, 4, 3, 2]


@pytest.mark.parametrize(
    ("run", "move", "code"),
    [
        (shop(*FIVE), Buy(1), "slots-full"),
        (shop(cash=2), Buy(1), "short"),
        (shop(cash=1), Reroll(), "short"),
        (shop(), Buy(7), "no-such-offer"),
        (shop(), Buy(0), "no-such-offer"),
        (play(shop(), "buy 1"), Buy(1), "sold-out"),
        (shop(), Buy(6), "needs-side"),
        (shop(), Paint(1, 1, 1), "not-a-face"),
        (shop(), Paint(6, 1, 7), "no-such-side"),
        (offering(FacePaint("plain", EDITION.finishes["plain"], 2)), Paint(1, 1, 2), "nothing-to-do"),
        (shop("snake"), Sell(2), "empty-slot"),
        (shop("snake"), Reorder(1, 1), "nothing-to-do"),
    ],
)
def test_the_shop_refuses(run, move, code):
    assert check(run, move).code == code


def test_a_ware_says_why_it_cannot_be_bought_and_a_face_where_it_can_go():
    charm, *_, chip, _ = offers(shop(*FIVE))
    assert (charm.refusal.code, chip.refusal) == ("slots-full", None)
    (face,) = offers(offering(FacePaint("plain", EDITION.finishes["plain"], 2)))
    assert {(target.before.pips, target.after.pips) for target in face.targets} == {
        (n, 2) for n in (1, 3, 4, 5, 6)
    }


def test_the_boss_is_announced_a_shop_ahead():
    run = shop()
    assert next_table(run).boss is play(run, "next").boss is next_table(table()).room_boss is not None


def test_only_open_charms_that_are_not_held_are_offered():
    seen = Counter(
        offer.ware.id
        for visit in range(150)
        for offer in EDITION.offers(ShopVisit(setup_of(unlocked=["owl"]), str(visit), table(*FIVE).build))
        if offer.ware.kind == "charm"
    )
    assert seen.keys() == EDITION.charms.keys() - {*EDITION.locked, *FIVE} | {"owl"}
    assert seen["chili"] > seen["locomotive"]


def test_the_key_decides_the_offers_and_the_play_does_not():
    other_way = replace(play(table(target=1, counts={Stat.LIVES_LOST: 1}), "31, 22"), cash=50)
    assert shop().offers == other_way.offers != shop(key="another").offers


def test_no_boss_comes_twice_until_all_have_come():
    bosses = [boss_at(setup_of(), stage) for stage in range(1, 25)]
    assert set(bosses[::2]) == {None}
    assert {boss.id for boss in bosses[1::2]} == EDITION.bosses.keys()


def test_targets_rise_without_end_and_with_the_stake():
    targets = [target_at(setup_of(), stage) for stage in range(1, 61)]
    assert all(lower < higher for lower, higher in pairwise(targets))
    assert targets[-1] > 2**64
    assert target_at(setup_of(stake=2), 12) > targets[11]


def test_the_twelfth_table_wins_and_the_run_goes_on():
    run = replace(table(target=1, counts={Stat.CLEARED: 11}), stage=12)
    assert not run.won
    run = play(run, "34, next")
    assert (run.won, run.stage, run.room.id, run.phase) == (True, 13, "pool-hall", "throw")
