"""These gamepads are SDL's own virtual ones, so the events are those that real ones cause."""

from tools.screenshots.night import bet, plugged_in, press_together, view_of
from tools.virtual_devices import VirtualPad


def take_seats(player, pads):
    for pad in pads:
        press_together(player, {pad: "A"})


def bets(player):
    scene = next(each for each in player.app.stack.scenes if hasattr(each, "night"))
    return [dict(seat.table.bets) for seat in scene.view.seats]


def test_four_pads_go_from_the_title_to_a_roll_and_all_bet_at_once(play):
    player = play(dice="6-5", blind=True)
    with plugged_in(player, 4) as pads:
        ann, bob, cy, dee = pads

        def host(*names):
            for name in names:
                press_together(player, {ann: name})

        for control in ("Craps Night", "With friends"):
            player.walk_to(control, host)
            host("A")
        take_seats(player, pads)
        host("X")
        press_together(player, {bob: "RB", cy: "up", dee: "up"})
        press_together(player, {dee: "up"})
        press_together(player, dict.fromkeys(pads, "A"))
        press_together(player, dict.fromkeys(pads, "A"))
        press_together(player, {ann: "Y", bob: "X", cy: "X"})
        assert bets(player)[:4] == [{"pass": 500}, {"pass": 5000}, {"dont-pass": 1000}, {}]
        assert player.sees("Player 4: You cannot") and not player.rolling
        press_together(player, {ann: "X", dee: "X"})
        player.frame()
        player.settle()
        assert [seat.last_net for seat in view_of(player).seats[:4]] == [500, 5000, -1000, 0]


def test_an_unplugged_pads_seat_waits_with_its_bets_until_it_is_plugged_in_again(play):
    player = play(dice="2-2", blind=True)
    player.click("Craps Night", "With friends", *["Add a person"] * 3, "Start")
    with plugged_in(player, 4) as pads:
        take_seats(player, pads)
        press_together(player, dict.fromkeys(pads, "A"))
        pads.pop(2).unplug()
        player.frame()
        assert player.sees("Unplugged")
        press_together(player, dict.fromkeys(pads, "X"))
        player.frame()
        player.settle()
        assert view_of(player).point == 4 and bets(player)[:4] == [{"pass": 500}] * 4
        pads.append(VirtualPad())
        player.frame()
        for button in ("A", "right", "A"):
            press_together(player, {pads[-1]: button})
        assert bets(player)[2] == {"pass": 500, "pass-odds": 500} and not player.sees("Unplugged")


def test_a_pad_and_the_mouse_bet_on_one_spot_in_one_frame(party):
    player = party(names=("Ann", "Bob"), dice="6-5")
    player.click("chip-2500")
    with plugged_in(player, 1) as (pad,):
        take_seats(player, [pad])
        pad.set_button(0, True)
        bet(player, "pass")
        assert bets(player) == [{"pass": 2500}, {"pass": 500}]
        bet(player, "Undo")
        assert bets(player) == [{}, {"pass": 500}]
        player.roll()
        assert view_of(player).rolls == 0 and player.sees("Ready", "ROLL NOW")
        player.roll()
        assert view_of(player).rolls == 1


def test_one_players_panel_is_not_pressed_by_the_others_who_go_on_betting(party):
    player = party(names=("Ann", "Bob"))
    with plugged_in(player, 2) as (ann, bob):
        take_seats(player, [ann, bob])
        press_together(player, {ann: "B"})
        for button in ("A", "B", "A"):
            press_together(player, {bob: button})
        assert player.scene == "BarPanel" and bets(player) == [{}, {"pass": 1000}]
        press_together(player, {ann: "B"})
        assert player.scene == "NightTableScene"


def test_pads_neither_skip_a_roll_nor_bet_while_the_dice_are_out(party):
    player = party(names=("Ann", "Bob"), dice="6-5")
    with plugged_in(player, 2) as (ann, bob):
        take_seats(player, [ann, bob])
        for _ in range(2):  # The shooter need not wait.
            press_together(player, {ann: "X"})
        press_together(player, {bob: "A"})
        assert player.rolling
        player.settle()
        assert bets(player) == [{}, {}]


def test_a_panel_keeps_its_pad_from_one_step_to_the_next(party):
    player = party(names=("Ann", "Bob"))
    with plugged_in(player, 2) as (ann, bob):
        take_seats(player, [ann, bob])
        for pad, button in ((ann, "B"), (ann, "right"), (ann, "right"), (bob, "A"), (ann, "A")):
            press_together(player, {pad: button})
        assert player.sees("How much more for Ann?")
        for pad, button in ((bob, "A"), (ann, "A"), (ann, "A"), (ann, "X")):
            press_together(player, {pad: button})
        assert [seat.table.balance for seat in view_of(player).seats] == [105_500, 100_000]


def test_one_pad_follows_the_turn_among_friends_who_share_it(play):
    player = play(seed="shared", blind=True)
    player.click("Craps Night", "Tournament", "Add a person", "Start")
    with plugged_in(player, 1) as (pad,):
        take_seats(player, [pad])
        for _ in range(12 + 2):  # The opening rolls, and the two friends' turns.
            player.frame(0.8)
            press_together(player, {pad: "X"})
            player.settle()
        assert view_of(player).tournament.order[:2] == (3, 4)


def test_another_players_press_does_not_let_the_second_half_of_a_double_click_through(party):
    player = party()
    with plugged_in(player, 1) as (pad,):
        bet(player, "pass")
        take_seats(player, [pad])
        player.press("n")
        player.twice(player.control("Across").box.center, 0.1, lambda: press_together(player, {pad: "A"}))
        player.settle()
        assert bets(player)[0]["place-6"] == 600 and bets(player)[1] == {"pass": 500}
