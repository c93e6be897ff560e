from game.modes.casino.controller import NO_LINE_BET
from game.session.my_table import USUAL, TableSetup
from game.systems.visit import Visit
from game.ui.scenes.rules import RulesPage
from game.ui.scenes.systems.rehearsal import RehearsalScene
from tests.systems.helpers import shipped

FULL_FELT = {"full_felt": True}


def set_up(play, **options):
    player = play(**options)
    player.click("Casino", "Change table")
    return player


def test_enter_goes_from_field_to_field_and_only_then_sits_down(play):
    player = set_up(play)
    for typed, next_focus in (("15\n", "Maximum"), ("2,000\n", "Bankroll"), ("$600\n", "Sit down")):
        player.type(typed)
        assert (player.scene, player.app.scene.focused.id) == ("CasinoSetupScene", next_focus)
    player.press("enter")
    house = player.table.house
    assert (house.minimum, house.maximum, player.table.balance) == (1500, 200000, 60000)


def test_a_bad_amount_keeps_its_field_and_limits_that_clash_are_named(play):
    player = set_up(play)
    player.type("1.005\n")
    assert player.sees("is ambiguous") and player.app.scene.focused.id == "Minimum"
    player.type("9000\n")
    player.click("Sit down")
    assert player.sees("The maximum, $5,000.00, is under the minimum, $9,000.00.")
    assert player.app.settings.my_table == USUAL


def test_my_table_is_set_once_and_survives_a_restart(play):
    player = set_up(play)
    player.click("table-15", "House rules", "2 in the field", "Hard ways", "Placing the 4 and 10")
    assert player.sees("2.78% of Field", "1.67% of Place 4")
    player.click("Done")
    assert player.sees("$15.00 to $5,000.00", "Triple 2 in the field")
    player.press("escape")
    chosen = {"minimum": "15", "payouts": "dollars", "field-2": "3", "hard-ways": "off", "auto-buy": "yes"}
    player = play()
    player.click("Casino", "Sit down")
    assert player.table.house == TableSetup(options=chosen).house


def test_a_15_dollar_table_starts_with_the_5_dollar_chip_and_presses_by_6(play):
    player = play(table="casino", table_options={"minimum": "15"}, dice="2-2,4-2", settings=FULL_FELT)
    player.click("pass")
    player.roll()
    player.click("Inside")
    assert sum(player.table.bets.values()) == 1500 + 6600
    player.roll()
    player.click("More", "By a unit")
    assert player.table.bets["place-6"] == 2400


def test_a_new_players_line_stays_up_and_a_missing_one_is_mentioned_once(play):
    player = play(table="casino", dice="5-6,1-1,1-1")
    player.click("pass", "place-6")
    player.roll()
    assert player.table.bets["pass"] == 500 and not player.sees(NO_LINE_BET)
    player.roll()
    assert player.sees(NO_LINE_BET)
    player.roll()
    assert not player.sees(NO_LINE_BET)


def test_the_felt_prints_the_house_rules(play):
    options = {"field-2": "3", "auto-buy": "yes"}
    assert play(table="casino", table_options=options, settings=FULL_FELT).sees("PAYS TRIPLE", "AUTO BUY")
    assert not play(table="casino", settings=FULL_FELT).sees("PAYS TRIPLE")


def test_the_list_of_bets_has_the_edges_of_the_table_being_played(play):
    player = play(table="casino", table_options={"field-2": "3"}, settings=FULL_FELT)
    player.press("f1")
    player.click(RulesPage.BETS.value)
    pages = player.sees("2.78%")
    player.click("Next")
    assert pages or player.sees("2.78%")


def test_a_second_rehearsal_does_not_get_the_seed_again(play):
    player, seeds = play(seed="lucky"), []
    for _ in range(2):
        scene = RehearsalScene(player.app.scene.services, shipped("pass-line"), Visit())
        seeds.append(scene.session.header.seed)
    assert seeds[0] == "lucky" != seeds[1]
