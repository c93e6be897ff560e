from game.session.night import ladder
from tools.screenshots.night import WON_HEAT, advance, bet, play_round, view_of


def to_my_turn(player, seat=1):
    while not view_of(player).seat(seat).has_turn:
        advance(player)


def test_the_first_round_teaches_itself_and_leads_to_the_next(play):
    player = play(seed=WON_HEAT, blind=True)
    player.click("Craps Night", "The ladder")
    assert player.sees("The Kid", "Not won yet")
    player.click("Play")
    assert player.sees("The coach says", "RANK", "16 rolls left")
    play_round(player)
    assert player.sees("Goes on", "Coach", "On to the semi-final")
    player.click("Again")
    assert player.sees("semi-final", "16 rolls left")


def test_a_round_on_the_ladder_is_kept_in_the_record(play):
    player = play(blind=True)
    player.click("Craps Night", "The ladder", "Play")
    play_round(player)
    player.click("Again")
    (result,) = ladder(player.store).results
    assert player.sees(f"Your last rounds: {result.place}", f"Played 1, passed {result.went_on:d}")


def test_rivals_bet_by_themselves_and_hurrying_never_ends_your_turn(play):
    player = play(seed=WON_HEAT, blind=True)
    player.click("Craps Night", "The ladder", "Play")
    to_my_turn(player)
    for _ in range(10):
        player.frame(0.3)
        player.roll()
    assert view_of(player).seat(1).has_turn and player.sees("END TURN", "To bet")
    advance(player)
    for _ in range(5):
        player.frame(1.1)
        player.settle()
    assert view_of(player).can_roll and view_of(player).tournament.rolls_left == 4


def test_a_friends_secret_bet_leaves_the_screen_with_their_turn(play):
    player = play(seed=WON_HEAT, blind=True)
    player.click("Craps Night", "Tournament", "Add a person", "Start")
    to_my_turn(player)
    bet(player, "Secret", "chip-10000", "field", "field", "field")
    assert player.sees("300", "look away")
    advance(player)
    assert view_of(player).seat(2).has_turn and player.sees("Secret", "not counted")
    player.hover("seat-1")
    assert not player.sees("300")
    player.click("seat-1")
    assert not player.sees("300")
    player.click("seat-2")
    while view_of(player).turn:
        advance(player)
    assert not player.sees("300")
    player.click("Roll")
    player.wait_for_disk()
    assert player.rolling and player.sees("Field $300")


def test_a_tournaments_bets_cannot_be_tried_as_a_system(play):
    player = play(table="tournament", blind=True)
    bet(player, "Start", "pass")
    player.press("l", "s")
    assert player.scene == "LayoutsScene"
