"""A real dealer's habits, through real events."""

import pytest

from game.rules.house import house_for


@pytest.fixture
def table(play):
    def sit(dice, **settings):
        return play(table="casino", dice=dice, settings={"speed": "Instant", **settings})

    return sit


def bets(player):
    return {name: stake // 100 for name, stake in player.table.bets.items()}


def test_bets_off_leaves_the_line_and_its_odds_working(table):
    player = table("2-2,1-3")
    player.press("3")
    player.click("pass")
    player.roll()
    player.click("Full odds", "place-4", "hard-4", "Bets off")
    player.roll()
    assert player.table.balance == 117500 and player.sees("+$175.00 this game")


def test_o_on_the_come_out_or_twice_leaves_the_defaults_and_working_is_its_own_call(table):
    player = table("2-2,2-2,3-3")
    player.click("place-6", "hard-8")
    player.press("o")
    player.roll()
    assert player.table.calls == {"hard-8": "off"}
    player.press("o")
    player.roll()
    player.press("o")
    assert player.table.calls == {} and player.table.point is None
    player.click("Call working")
    assert player.sees("Stop working")
    player.roll()
    assert player.table.balance == 100700


def test_press_raises_only_what_won_and_in_four_ways(table):
    player = table("2-2,5-6,3-3")
    player.roll()
    player.click("place-6", "place-6", "place-6", "place-8", "horn")
    player.roll()
    player.press("p")
    assert bets(player) == {"place-6": 18, "place-8": 6, "horn": 12}
    player.roll()
    for press, stake in (("By a unit", 24), ("By half", 30), ("In full", 36), ("Parlay", 36)):
        player.click("More", press)
        assert bets(player) == {"place-6": stake, "place-8": 6}
        player.click("Undo")
    player.click("More", "Your press: less", "Done", "Press")
    assert bets(player)["place-6"] == 30


def test_one_key_regresses_and_a_layout_lowers(table):
    player = table("2-2", layouts={"1": {"place-6": 1200, "place-8": 6000}})
    player.press("3", "i", "7")
    assert bets(player) == {"place-5": 25, "place-6": 12, "place-8": 60, "place-9": 25}
    player.press("g")
    assert bets(player) == {"place-5": 5, "place-6": 6, "place-8": 6, "place-9": 5}


def test_a_click_on_a_come_bet_adds_odds_and_an_equal_one_goes_off_and_on(table):
    player = table("2-2,4-5,4-5")
    player.roll()
    player.click("come-5")
    assert not bets(player)
    player.click("come")
    player.roll()
    player.click("come-9", "come")
    assert (before := bets(player)) == {"come-9": 5, "come-odds-9": 6, "come": 5}
    player.roll()
    assert bets(player) == before and player.table.balance == 101400 and player.sees("Off and on")
    assert player.session.record().endswith("roll 4 5\nbet come-odds-9 6\nbet come 5\n")
    player.click("Amount", "come-5")
    player.type("10\n")
    assert bets(player)["come-5"] == 10


def test_a_dragged_stack_arrives_in_units_and_repeat_brings_back_only_it(table):
    player = table("2-2,3-4")
    player.click("place-6", "place-6", "place-6")
    player.roll()
    player.drag("place-6", "place-10")
    assert bets(player) == {"place-10": 15}
    player.roll()
    player.press("r", "r")
    assert bets(player) == {"place-10": 15}


def test_the_ending_counts_the_players_own_rounds_and_names_what_is_given_up(table):
    player = table("1-1,1-2,2-2,3-4,3-3")
    for bet, rolls in (("dont-pass", 1), ("dont-pass", 1), ("dont-pass", 2), ("pass", 1)):
        player.click(bet)
        for _ in range(rolls):
            player.roll()
    player.click("Menu", "Cash out", "Give it up and leave")
    player.wait(3, 1)
    assert player.sees("ROUNDS WON 3", "ROUNDS LOST 0", "$5.00 was given up on leaving")


def test_a_favorite_multiple_stands_beside_full_odds_and_is_kept(table):
    player = table("3-3")
    player.click("More", "Your odds: more", "Done")
    player = table("3-3")
    player.click("pass")
    player.roll()
    player.click("3× odds")
    assert bets(player) == {"pass": 5, "pass-odds": 15}


def test_the_hops_of_a_total_stand_in_a_row(table):
    player = table("3-3")
    player.click("hop-")
    hops = [each for each in player.app.scene.controls if each.id.startswith("hop-")]
    rows = {(each.box.y, int(each.id[4]) + int(each.id[6])) for each in hops}
    assert [total for _, total in sorted(rows)] == list(range(4, 11))


def test_the_shooters_figures_wait_for_the_dice(play):
    player = play(table="casino", dice="2-2,2-2,3-3,3-4")
    player.click("pass")
    player.roll()
    player.press("space")
    assert player.sees("This shooter: 1 roll · 0 points") and not player.sees("this game")
    player.settle()
    assert player.sees("This shooter: 2 rolls · 1 point", "+$5.00 this game")
    player.roll()
    player.roll()
    assert player.sees("Last shooter: 4 rolls · 1 point", "The seed's dice, after the script")


@pytest.mark.parametrize(("stored", "payouts"), [({}, "dollars"), ({"odds": "3-4-5"}, "cents")])
def test_only_a_first_set_up_offers_whole_dollars_and_a_layout_stays_as_stored(play, stored, payouts):
    layouts = {"1": {"field": 1050}}
    player = play(settings={"house": stored, "layouts": layouts})
    player.click("Casino", "Sit down")
    player.press("7")
    assert player.table.house == house_for("casino", {"payouts": payouts})
    assert player.table.bets == {"field": 1000 if payouts == "dollars" else 1050}
    assert player.store.get("layouts") == layouts
