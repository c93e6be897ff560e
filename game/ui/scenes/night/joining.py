"""The panel from which somebody joins a night that has begun."""

from dataclasses import replace
from functools import partial

from game.modes.night.cast import CAST
from game.modes.night.commands import SeatGuests
from game.modes.night.guests import Guest, with_free_look
from game.modes.night.moves import same_name
from game.session.night import computer_guest, friends, new_guest
from game.ui.scenes.night.bar_panel import BarPanel, PanelItem
from game.ui.scenes.night.names import NameScene
from game.ui.scenes.night.seat_controls import SharedTable

_MOST_FRIENDS = 10


def open_join_panel(table: SharedTable) -> None:
    """Offer a new player, the friends who are remembered, and the computer players."""
    services = table.services
    seated = [Guest(seat.name, seat.face, seat.color) for seat in table.view.seats]
    faces, newcomer = {guest.face for guest in seated}, new_guest(seated)

    def is_seated(name: str) -> bool:
        return any(same_name(name, guest.name) for guest in seated)

    def seat_named(name: str) -> None:
        table.submit(SeatGuests((replace(newcomer, name=name),)))

    def seat_friend(friend: Guest) -> None:
        table.do(SeatGuests((with_free_look(friend, seated),)))

    def computers() -> list[PanelItem]:
        return [
            PanelItem(each.name, partial(table.do, SeatGuests((computer_guest(seated, face),))))
            for face, each in CAST.items()
            if face not in faces and not is_seated(each.name)
        ]

    away = [friend for friend in friends(services.player.settings) if not is_seated(friend.name)]
    items = [
        PanelItem("A new player", lambda: table.open(NameScene(services, newcomer.name, seat_named)), "n"),
        PanelItem("A computer player", lambda: table.open(BarPanel(services, "The cast", computers)), "c"),
        *(
            PanelItem(friend.name, partial(seat_friend, friend), id=f"friend-{index}")
            for index, friend in enumerate(away[:_MOST_FRIENDS])
        ),
    ]
    table.open(BarPanel(services, "Who joins?", lambda: items))
