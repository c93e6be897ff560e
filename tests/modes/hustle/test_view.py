"""What a front end is given agrees with what the engine does."""

from dataclasses import replace

import pytest

from game.modes.hustle.engine.apply import apply
from game.modes.hustle.engine.effects import Stat
from game.modes.hustle.engine.legality import check, legal_moves
from game.modes.hustle.engine.pieces import Face
from game.modes.hustle.engine.run import start
from game.modes.hustle.engine.wares import Offer
from game.modes.hustle.figures import short
from game.modes.hustle.view.board import held_charms, numbers
from game.modes.hustle.view.choices import choices
from game.modes.hustle.view.events import ScoreEventKind, events
from game.modes.hustle.view.run_summary import summarize_run
from game.modes.hustle.view.shop import offers
from game.modes.hustle.view.teaching import hint
from tests.modes.hustle.runs import EDITION, anything, landed, play, setup_of, shop, steps, table


@pytest.mark.parametrize("seed", range(10))
def test_in_any_run_the_previews_and_the_events_are_true(seed):
    for step in anything(seed):
        before, after, told = step.before, step.after, events(step)
        assert after.cash >= 0
        assert after.total >= before.total
        assert sum(one.ways for one in numbers(after)) == 36
        assert all(event.text.endswith((".", "!")) for event in told)
        if before.phase == "choose":
            offered = {choice.move: choice for choice in choices(before)}
            assert list(offered) == legal_moves(before)
            choice = offered[step.move]
            assert (choice.pot, choice.heat, choice.score) == (
                after.table.pot,
                after.table.heat,
                after.table.score,
            )
            assert choice.clears == (after.outcome == "cleared")
            assert len(choice.headline) <= 18
        if step.throw:
            assert (told[-1].pot, told[-1].heat, told[-1].score) == (
                after.table.pot,
                after.table.heat,
                after.table.score,
            )
            assert sum(event.amount for event in told if event.gauge == "cash") == after.cash - before.cash
        if before.phase == "shop" and hasattr(step.move, "offer"):
            assert offers(before)[step.move.offer - 1].refusal is check(before, step.move) is None


def test_a_pay_is_itemized_in_the_order_of_firing():
    run = table("diamond", "chili", "beer", boss="judge", painted={(1, 3): Face(3, "gold")}, point=6, pot=5)
    told = events(apply(landed(run, 3, 4), choices(landed(run, 3, 4))[-1].move))
    assert [event.text for event in told[:11]] == [
        "You nudge the right die to make gold 3 and 3: 6.",
        "Seven-out dodged.",
        "The 6 adds 5, pot 10.",
        "Point made: Heat 2.",
        "Chili: +4 Heat, Heat 6.",
        "Beer Mug: +100, pot 110.",
        "Pot 110 × Heat 6 is 660.",
        "The Judge: ×0.5 makes 330.",
        "Gold Face: ×2 makes 660.",
        "Diamond: ×2 makes 1,320.",
        "Paid 1,320. Score 1,320.",
    ]
    assert [event.source.place for event in told if event.source] == [2, 3, 0, 1, 1]
    assert [event.kind for event in told[11:]] == [
        ScoreEventKind.CLEARED,
        ScoreEventKind.EARNED,
        ScoreEventKind.EARNED,
        ScoreEventKind.EARNED,
    ]


def test_a_choice_says_what_it_would_bring():
    offered = choices(landed(table(point=6, pot=40, heat=2, target=400), 4, 3))
    assert [(one.title, one.headline, one.detail) for one in offered[:3]] == [
        ("Take the 7", "loses 40", "seven-out, Heat 1"),
        ("5 + 3", "pot +5", "next 6 pays 150"),
        ("3 + 3", "pays 135", "makes the point, Heat 3"),
    ]


def test_a_growing_pot_is_shown_with_what_the_charms_would_make_of_it():
    kept = choices(landed(table("clover", point=5, pot=40, heat=2, target=4000), 4, 4))[0]
    paid = play(table("clover", point=5, pot=40, heat=2, target=4000), "44, 14").table.score
    assert kept.detail == f"next 5 pays {paid}" and paid > 55 * 3


def test_a_charm_that_grows_shows_what_the_next_throw_would_get():
    run = table(
        "black-cat", "mirror", "hourglass", "diamond", counts={Stat.DODGES: 4}, pot_age=2, target=5000
    )
    cat, mirror, glass, diamond = held_charms(run)
    fired = {event.source.place: event.label for event in events([*steps(run, "34")][-1]) if event.source}
    assert [cat.badge, mirror.badge, glass.badge, diamond.badge] == [fired[1], fired[2], fired[3], ""]
    assert "Black Cat" in mirror.sentence


def test_the_first_table_teaches_each_idea_once_and_names_no_word_before_explaining_it():
    first = start(setup_of())
    script = "31, 44, 34 nudge 1 up, 22, 33, 34, 34"
    taught = [one for run in (first, *(step.after for step in steps(first, script))) if (one := hint(run))]
    assert [one.id for one in taught] == [
        "goal",
        "pot",
        "point",
        "grow",
        "dodge",
        "made",
        "heat",
        "take",
        "natural",
        "shop",
    ]
    for word, lesson in {"pot": "pot", "point": "point", "seven-out": "dodge", "Heat": "heat"}.items():
        assert next(one.id for one in taught if word in one.text) == lesson
    assert hint(replace(first, stage=3)) is None


def test_the_story_has_the_best_throw_and_what_was_unlocked():
    run = play(replace(table("diamond", throws=4, target=200), lives=1), "34, 31, 22, 44")
    told = summarize_run(run, unlocked=["owl"])
    assert (told.title, told.best_text) == ("Out of lives", "2 + 2 paid 120 at table 1.")
    assert told.text == "The Kid cleared 0 tables, and fell in The Pool Hall, 20 short."
    assert [one.piece.name for one in told.unlocked] == ["Owl"]


def test_a_huge_number_stays_short_and_never_reads_higher_than_it_is():
    for power in range(90):
        for number in (10**power, 10**power * 7 // 3, 10 ** (power + 1) - 1):
            text = short(number)
            read = float(text.replace(",", "").replace("M", "e6").replace("B", "e9").replace("T", "e12"))
            assert len(text) <= 7
            assert number * 0.99 <= read <= float(number)


def test_a_charm_reads_the_same_on_sale_as_it_does_once_held():
    for charm in EDITION.charms.values():
        run = replace(shop(), offers=(Offer(charm, 1),))
        assert offers(run)[0].badge == held_charms(play(run, "buy 1"))[0].badge or charm.id == "top-hat"


def test_a_newcomer_is_told_to_buy_a_charm_only_with_the_money_for_one():
    assert [bool(hint(shop(cash=cash))) for cash in (3, 7)] == [False, True]
