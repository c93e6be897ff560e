"""What the window and the terminal are given to show of edition 2."""

from dataclasses import replace

import pytest

from game.chatter.banter import TableMoment
from game.modes.hustle import help_pages as pages
from game.modes.hustle.engine.pieces import Face
from game.modes.hustle.engine.wares import FacePaint, Offer
from game.modes.hustle.view import board, choices, shop
from game.modes.hustle.view.earnings import charm_earnings
from game.modes.hustle.view.events import ScoreEventKind, events
from game.modes.hustle.view.voices import Voices, table_moment
from game.modes.hustle.view.wager import rungs, wager
from tests.modes.hustle.runs import SECOND, any_second_run, landed, play, second, steps


def test_the_wager_says_what_is_at_stake():
    run = play(second("cash-register", target=8, cash=2), "34")
    assert [tuple(rung)[:3] for rung in rungs(run)] == [
        (8, 8, True),
        (11, 16, True),
        (15, 32, False),
        (20, 64, False),
        (28, 128, False),
    ]
    view = wager(run)
    assert (view.ride_text, view.throws_text, view.risk_text) == (
        "Score 12 more for $15.",
        "You get 2 extra throws: 13 in all.",
        "Fall short: get only $1.",
    )
    assert "$13" in view.take_text and play(run, "take").cash == 13


def test_choices_with_one_result_share_a_card():
    groups = choices.distinct_choices(landed(second(), 3, 5))
    assert [(group[0].total, len(group)) for group in groups] == [(8, 1), (7, 2), (9, 2)]
    assert [group[0].total for group in choices.distinct_choices(landed(second("cherries"), 3, 4))] == [
        7,
        6,
        6,
        8,
        8,
    ]


def test_space_does_not_throw_away_a_pot_that_a_trick_could_save():
    run = landed(play(second(tricks=["flip"], nudges=0), "22, 45"), 2, 5)
    assert not choices.space_keeps(run)
    uses = [(use.title, use.detail) for use in choices.pockets(run)[0].uses]
    assert uses == [("Left die to 5", "10: pot +15"), ("Right die to 2", "4: pays 80")]


def test_the_felt_follows_a_charm_that_changes_the_rules():
    run = play(second("black-sheep", "horn"), "45")
    assert board.caption(run) == "Make 2, 3, 7, 11 or 12 to collect"
    assert [number.total for number in board.numbers(run) if number.meaning == "seven-out"] == [9]


def test_the_shop_shows_what_charms_added_and_what_an_offer_would_have():
    run = play(second("owl", "cash-register", "rocket", target=100), "45, 45, take")
    owl = SECOND.charms["owl"].effects[0].amount
    assert [one.short_text for one in charm_earnings(run)] == [f"+{2 * owl * 2}", "+$3", "+0"]
    run = replace(run, offers=tuple(Offer(SECOND.charms[id], 1) for id in ("clover", "hammer", "coffee")))
    assert [view.gain_text for view in shop.offers(run)] == [
        "+125% on your last table",
        "+0% on your last table",
        "",
    ]


def test_with_full_slots_an_offer_shows_its_gain_for_each_swap():
    run = play(second("owl", "rocket", "cherries", "snake", "beer", target=100), "45, 45, take")
    (view,) = shop.offers(replace(run, offers=(Offer(SECOND.charms["clover"], 1),)))
    assert view.swaps[0].gain < 0 and [swap.gain for swap in view.swaps[1:]] == [125] * 4 and view.gain == 125


def test_an_offers_gain_leaves_out_the_nudges_that_it_would_forbid():
    run = play(second(target=40), "45, 34 nudge 2 up, 45, take")
    (view,) = shop.offers(replace(run, offers=(Offer(SECOND.charms["devil"], 1),)))
    assert view.gain < 0


def test_a_face_shows_the_gain_of_an_average_side_and_warns_of_a_finish_that_it_would_replace():
    run = play(second(target=30, painted={(2, 1): Face(1, "wild")}), "45, 45, take")
    (view,) = shop.offers(replace(run, offers=(Offer(FacePaint("gold", SECOND.finishes["gold"]), 1),)))
    assert view.gain == round(100 * 2 / 11)  # Two of the eleven bare sides came up on the payout.
    assert [(one.move.line, one.warning) for one in view.targets if one.warning] == [
        ("paint 1 2 1", "loses wild")
    ]


def test_the_pot_shows_its_throws_only_where_they_count():
    runs = second("turtle"), second("candle"), second(obstacle="clockmaker"), second("owl")
    assert [board.pot_title(play(run, "22, 45")) for run in runs] == ["Pot · 2 throws"] * 3 + ["Pot"]


def test_a_boss_asks_if_you_are_going_for_broke():
    *_, step = steps(second(obstacle="judge", target=2), "34, ride")
    assert Voices().after(step).words == "Oh, you're going for broke, huh?"


def test_the_house_is_seen_to_nudge():
    *_, step, _ = steps(second(obstacle="the-house"), "33, 33")
    assert [(event.kind, event.amount) for event in events(step)] == [
        (ScoreEventKind.LANDED, 6),
        (ScoreEventKind.HOUSE_NUDGED, 7),
    ]
    assert table_moment(step) is TableMoment.HOUSE_NUDGED


@pytest.mark.parametrize("seed", range(3))
def test_every_state_can_be_shown_and_a_choice_brings_what_it_said(seed):
    voices, endings = Voices(ideas_learned=lambda: 0), {"cleared", "busted", "lost"}
    for step in any_second_run(seed):
        run = step.after
        assert sum(event.kind.value in endings for event in events(step)) == step.ends_table
        for choice in choices.choices(step.before):
            assert choice.move != step.move or choice.throw.after == step.throw.after
        voices.after(step)
        if not run.over:
            shown = pages.options(run) + pages.wager_answers(run) + pages.door_choices(run)
            assert shown or run.phase in ("throw", "shop")
            assert board.caption(run) and (not step.ends_table or len(pages.shop(run)) >= 8)
